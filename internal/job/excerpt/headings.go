package excerpt

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/benchsig/benchsig/bench"
)

const (
	// reach is how many lines above a figure its heading is looked for.
	reach = 300
	// headingWidth is how much of each of those lines is searched.
	headingWidth = 300
	// maxNames bounds the names that are looked for above one series.
	maxNames = 4
)

// addHeadings finds the lines that tell whose figures the excerpts of one passage hold:
// for each name of a series, the nearest line with it, from its first figure up.
func (t numbered) addHeadings(excerpts []Excerpt, study *bench.Study) {
	heads, done := map[int][]SeriesID{}, map[SeriesID]bool{}
	finder := finder{numbered: t, folded: map[int]string{}, searched: map[string]search{}}
	for _, each := range excerpts {
		// The last line with words and no figures heads a series whose label was not posted as such.
		lead := 0
		for _, line := range each.Lines {
			if !line.Read && strings.ContainsFunc(line.Text, unicode.IsLetter) {
				lead = line.Number
			}
			for _, figure := range line.Figures {
				if done[figure.Of] {
					continue
				}
				done[figure.Of] = true
				for _, number := range finder.headings(namesOf(study, figure.Of), line.Number, lead) {
					heads[number] = append(heads[number], figure.Of)
				}
			}
		}
	}
	at := 0
	for _, number := range slices.Sorted(maps.Keys(heads)) {
		for number >= excerpts[at].Lines[0].Number+len(excerpts[at].Lines) {
			at++
		}
		if each := &excerpts[at]; number >= each.Lines[0].Number {
			each.Lines[number-each.Lines[0].Number].Heads = heads[number]
		} else {
			each.Headings = append(each.Headings, Line{Number: number, Text: t.text(number), Heads: heads[number]})
		}
	}
}

// namesOf returns the parts of a series' label and of its workload, in lower case.
// A workload that is a bare number would be found anywhere.
func namesOf(study *bench.Study, id SeriesID) []string {
	experiment := &study.Experiments[id.Experiment]
	names := strings.Split(strings.ToLower(experiment.Series[id.Series].Label), ", ")
	for part := range strings.SplitSeq(strings.ToLower(experiment.Workload), ", ") {
		if strings.ContainsFunc(part, unicode.IsLetter) {
			names = append(names, part)
		}
	}
	return names[:min(len(names), maxNames)]
}

// finder looks for names above lines, which must be asked for from the top down.
type finder struct {
	numbered
	folded   map[int]string
	searched map[string]search
}

// search says that the lines before next were searched for a name, and which was the last with it.
type search struct{ next, found int }

// headings returns the lines above the given one that hold the names which it lacks.
// If no line has the first name, lead stands in.
func (f finder) headings(names []string, line, lead int) []int {
	var numbers []int
	for i, name := range names {
		number := f.nearest(name, line)
		if i == 0 && number == 0 {
			number = lead
		}
		if number > 0 && number < line && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// nearest returns the last line up to the given one that holds name, or 0.
func (f finder) nearest(name string, line int) int {
	s := f.searched[name]
	for number := line; number >= max(s.next, line-reach, f.first); number-- {
		if holdsWord(f.fold(number), name) {
			s.found = number
			break
		}
	}
	s.next = line + 1
	f.searched[name] = s
	return s.found
}

func (f finder) fold(number int) string {
	folded, ok := f.folded[number]
	if !ok {
		text := f.lines[number-f.first]
		folded = strings.ToLower(strings.Join(strings.Fields(text[:min(len(text), headingWidth)]), " "))
		f.folded[number] = folded
	}
	return folded
}

// holdsWord reports whether text holds word, other than as part of a longer one.
func holdsWord(text, word string) bool {
	for from := 0; word != ""; {
		at := strings.Index(text[from:], word)
		if at < 0 {
			break
		}
		// A point joins, as in "0.5" and "v2.1".
		before, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(text[:from+at], "."))
		after, _ := utf8.DecodeRuneInString(strings.TrimPrefix(text[from+at+len(word):], "."))
		if !inWord(before) && !inWord(after) {
			return true
		}
		from += at + 1
	}
	return false
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
