package screen

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Idle is what the lines of a paragraph whose figures are no results are set aside as.
const Idle = "no sign of results"

// SetAside spares the reader the figures of a part that are no results: idle rows, and all that is far from any
// result. What a tool printed stays, and so does the prose at the top, which says what the text is about.
func (f Finding) SetAside(part int, text []lines.Line, tools []found.Block) {
	const context, gist = 40, 300
	var idleRows, near lines.Ranges
	for _, p := range f.of(part) {
		switch {
		case p.grade != idle:
			near = append(near, lines.Range{First: p.First - context, Last: p.Last + context})
		case p.rows > fewRows:
			idleRows = append(idleRows, p.Range)
		}
	}
	// The body leads up to the attachments.
	if part == 0 && len(f.parts) > 1 {
		near = slices.Insert(near, 0, lines.Range{Last: f.parts[0].FirstLine + 2*context})
	}
	printed := make(lines.Ranges, len(tools))
	for i, block := range tools {
		printed[i] = lines.Range{First: block.First, Last: block.Last}
	}
	for i := range text {
		line := &text[i]
		if line.Aside == "" && !advance(&printed, i) && (advance(&idleRows, line.Number) || !advance(&near, line.Number) && (i > gist || vocab.HasDigit(line.Text))) {
			line.Aside = Idle
		}
	}
}

// Leads gives the paragraphs of a part that may hold results.
func (f Finding) Leads(part int) lines.Ranges {
	leads := lines.Ranges{}
	for _, p := range f.of(part) {
		if mayHoldResults(p) {
			leads = append(leads, p.Range)
		}
	}
	return leads
}

// advance drops the ranges that end before a number, and reports whether the next one has it.
func advance(ranges *lines.Ranges, number int) bool {
	for len(*ranges) > 0 && (*ranges)[0].Last < number {
		*ranges = (*ranges)[1:]
	}
	return len(*ranges) > 0 && (*ranges)[0].First <= number
}
