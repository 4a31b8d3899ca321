package screen

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Digests gives, for each depth of quoting that may have results, a digest of each line that they rest on.
// A quotation is often cut and its headings lost, so of that only the lines with digits count.
func (f Finding) Digests() map[int][]uint64 {
	digests := map[int][]uint64{}
	graded := slices.DeleteFunc(slices.Clone(f.paragraphs), func(p paragraph) bool { return p.grade == idle })
	for len(graded) > 0 {
		part, heading := graded[0].part, ""
		for text := range lines.Paragraphs(f.parts[part]) {
			if p := graded[0]; text[0].Number == p.First {
				if p.depth == 0 {
					digests[0] = append(digests[0], Digest(heading))
				}
				digests[p.depth] = appendDigests(digests[p.depth], text)
				if graded = graded[1:]; len(graded) == 0 || graded[0].part != part {
					break
				}
			}
			heading = text[len(text)-1].Text
		}
	}
	return digests
}

func appendDigests(digests []uint64, text []lines.Line) []uint64 {
	// To bound the memory, one digest stands for all of a very long paragraph.
	const longest = 4096
	var whole uint64
	for _, line := range text {
		switch {
		case len(text) > longest:
			whole = whole*prime + Digest(line.Text)
		case line.Depth == 0 || vocab.HasDigit(line.Text):
			digests = append(digests, Digest(line.Text))
		}
	}
	if len(text) > longest {
		return append(digests, whole)
	}
	return digests
}

// These are the constants of FNV-1a.
const basis, prime = 14695981039346656037, 1099511628211

// Digest sums up a text apart from its spaces and the two bytes of a no-break space, which mailers change as they quote.
func Digest(text string) uint64 {
	sum := uint64(basis)
	for i := range len(text) {
		if b := text[i]; b > ' ' && b != 0xc2 && b != 0xa0 {
			sum = (sum ^ uint64(b)) * prime
		}
	}
	return sum
}
