// Package excerpt cuts out the lines that results were read from, so that a
// reading can be checked without opening the message.
package excerpt

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

const (
	// above is how many lines before a figure are shown: headings are there.
	above = 4
	// maxLines bounds the excerpts of one group, and maxWidth one line.
	maxLines = 1000
	maxWidth = 5000
)

// Excerpt is consecutive lines of a body or an attachment.
type Excerpt struct {
	// Group is that of the experiments, or the title of one that has none.
	Group string
	// Source names the attachment or file, and is empty for a body.
	Source string
	Lines  []Line
	// Headings are lines between the excerpt before and this one that head some of the figures.
	Headings []Line
	// Cut is set on the last excerpt of a group whose figures go on beyond it.
	Cut bool
}

// Line is one line of an excerpt.
type Line struct {
	Number int
	Text   string
	// Read is set if a figure was read from the line.
	Read bool
	// Figures are those that were read from it, in the order of the study.
	Figures []Figure
	// Heads lists the series whose figures come further down, and which this line names.
	Heads []SeriesID
}

// SeriesID is the place of a series in its study, and so in the study's report.
type SeriesID struct{ Experiment, Series int }

// Figure is a run, or the summary, of a series.
type Figure struct {
	Of SeriesID
	// Run indexes the runs of the series, and is 0 for a summary.
	Run   int
	Value float64
}

// GroupOf returns the Group of the excerpts for an experiment.
func GroupOf(group, title string) string { return cmp.Or(group, title) }

// passage is what one group takes from one source, by line number.
type passage struct {
	group, source string
	figures       map[int][]Figure
}

// Of returns the excerpts of each group, in the order posted.
func Of(study *bench.Study) []Excerpt {
	texts := map[string]numbered{}
	for _, source := range study.Sources {
		texts[source.Name] = numbered{strings.Split(source.Text, "\n"), source.FirstLine}
	}
	var all []Excerpt
	for _, p := range passagesOf(study) {
		text := texts[p.source]
		excerpts := text.cut(p)
		if len(excerpts) > 0 {
			text.addHeadings(excerpts, study)
		}
		all = append(all, excerpts...)
	}
	return all
}

func passagesOf(study *bench.Study) []*passage {
	var passages []*passage
	known := map[[2]string]*passage{}
	for e, experiment := range study.Experiments {
		group := GroupOf(experiment.Group, experiment.Title)
		for s, series := range experiment.Series {
			p := known[[2]string{group, series.Source}]
			if p == nil {
				p = &passage{group: group, source: series.Source, figures: map[int][]Figure{}}
				known[[2]string{group, series.Source}], passages = p, append(passages, p)
			}
			if summary := series.Summary; summary != nil {
				p.figures[summary.Line] = append(p.figures[summary.Line], Figure{Of: SeriesID{e, s}, Value: summary.Mean})
			}
			for r, run := range series.Runs {
				p.figures[run.Line] = append(p.figures[run.Line], Figure{Of: SeriesID{e, s}, Run: r, Value: run.Value})
			}
		}
	}
	return passages
}

type numbered struct {
	lines []string
	first int
}

func (t numbered) text(number int) string { return shorten(t.lines[number-t.first]) }

// cut returns the lines with figures, and those just above.
func (t numbered) cut(p *passage) []Excerpt {
	var excerpts []Excerpt
	next, shown := t.first, 0
	for _, number := range slices.Sorted(maps.Keys(p.figures)) {
		if number < t.first || number >= t.first+len(t.lines) {
			continue
		}
		if shown >= maxLines {
			excerpts[len(excerpts)-1].Cut = true
			break
		}
		// A gap that is no longer than what is shown above a figure is not worth leaving.
		if len(excerpts) == 0 || number-next > 2*above {
			excerpts, next = append(excerpts, Excerpt{Group: p.group, Source: p.source}), max(next, number-above)
			for next < number && strings.TrimSpace(t.text(next)) == "" {
				next++
			}
		}
		last := &excerpts[len(excerpts)-1]
		for ; next <= number; next++ {
			last.Lines = append(last.Lines, Line{Number: next, Text: t.text(next), Read: next == number, Figures: p.figures[next]})
			shown++
		}
	}
	return excerpts
}

func shorten(line string) string {
	if len(line) <= maxWidth {
		return line
	}
	return strings.ToValidUTF8(line[:maxWidth], "") + " [...]"
}
