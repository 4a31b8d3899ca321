package browse

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/job/excerpt"
)

// source is the lines that a group takes from the body or from one attachment. They are
// in the page once; the script copies to each comparison the ones that name its series.
type source struct {
	// Name is empty for the body.
	Name  string
	Lines []line
	Cut   bool
}

type line struct {
	Number int
	// Of lists the series with figures on the line, and Heads those that it names.
	Of, Heads string
	// AfterGap is set if lines are left out above it.
	AfterGap bool
	Pieces   []piece
}

// piece is a stretch of a line, which is a figure if Of lists any series.
type piece struct {
	Text, Of        string
	Unsure, LeftOut bool
}

func seriesName(id excerpt.SeriesID) string { return fmt.Sprintf("%d.%d", id.Experiment, id.Series) }

func seriesNames(ids []excerpt.SeriesID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = seriesName(id)
	}
	return strings.Join(slices.Compact(names), " ")
}

// marks holds where the figures of a message stand.
type marks struct {
	// byLine is indexed by excerpt, and then by line.
	byLine [][][]excerpt.Mark
	// posted holds a figure of each series as it was written.
	posted map[excerpt.SeriesID]postedFigure
}

type postedFigure struct {
	text string
	// asIs means that the text is a plain number in the experiment's unit.
	asIs bool
}

func marksOf(excerpts []excerpt.Excerpt) marks {
	m := marks{make([][][]excerpt.Mark, len(excerpts)), map[excerpt.SeriesID]postedFigure{}}
	for i, each := range excerpts {
		for _, l := range each.Lines {
			found := l.Marks()
			m.byLine[i] = append(m.byLine[i], found)
			for _, mark := range found {
				// Of converted figures that look alike, any might have the wrong unit.
				if !mark.Unsure || !mark.Converted {
					text := l.Text[mark.Start:mark.End]
					value, err := strconv.ParseFloat(text, 64)
					m.posted[mark.Of] = postedFigure{text, err == nil && value == mark.Value}
				}
			}
		}
	}
	return m
}

// addExcerpt adds the message's excerpt with the given index to its group.
func (b *rowBuilder) addExcerpt(index int) {
	each := &b.Excerpts[index]
	g, name := b.group(each.Group), visible(each.Source)
	if len(g.Sources) == 0 || g.Sources[len(g.Sources)-1].Name != name {
		g.Sources = append(g.Sources, &source{Name: name})
	}
	s := g.Sources[len(g.Sources)-1]
	s.Cut = each.Cut
	for _, heading := range each.Headings {
		s.add(heading, []piece{{Text: visible(heading.Text)}})
	}
	for i, l := range each.Lines {
		s.add(l, b.pieces(l.Text, b.marks.byLine[index][i]))
	}
}

func (s *source) add(l excerpt.Line, pieces []piece) {
	of := make([]excerpt.SeriesID, len(l.Figures))
	for i, figure := range l.Figures {
		of[i] = figure.Of
	}
	afterGap := len(s.Lines) > 0 && s.Lines[len(s.Lines)-1].Number+1 < l.Number
	s.Lines = append(s.Lines, line{l.Number, seriesNames(of), seriesNames(l.Heads), afterGap, pieces})
}

// pieces cuts a text at its marks. Marks that overlap make one piece.
func (b *rowBuilder) pieces(text string, marks []excerpt.Mark) []piece {
	var pieces []piece
	end := 0
	for len(marks) > 0 {
		start := marks[0].Start
		pieces = append(pieces, piece{Text: visible(text[end:start])})
		figure, of := piece{LeftOut: true}, []excerpt.SeriesID{}
		for end = marks[0].End; len(marks) > 0 && marks[0].Start < end; marks = marks[1:] {
			end, of = max(end, marks[0].End), append(of, marks[0].Of)
			figure.Unsure = figure.Unsure || marks[0].Unsure
			figure.LeftOut = figure.LeftOut && b.isLeftOut(marks[0].Figure)
		}
		figure.Text, figure.Of = visible(text[start:end]), seriesNames(of)
		pieces = append(pieces, figure)
	}
	return append(pieces, piece{Text: visible(text[end:])})
}

func (b *rowBuilder) isLeftOut(figure excerpt.Figure) bool {
	if b.OneSided {
		return false
	}
	runs := b.Report.Experiments[figure.Of.Experiment].Series[figure.Of.Series].Runs
	return len(runs) > 0 && runs[figure.Run].Status != bench.Kept
}
