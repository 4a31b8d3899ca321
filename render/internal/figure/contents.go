package figure

import (
	"slices"
	"strconv"

	"github.com/benchsig/benchsig/internal/sweep"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// entry is a family in the table of contents.
type entry struct {
	family
	section *section
}

// contentsSection lists the families below the answer, in as much detail as the first page has room for.
func contentsSection(opening banner, report *content.Report, entries []entry, side []*section) *section {
	return &section{title: "Summary", parts: func() []part {
		const roomForNotes = 120
		banner, notes := opening.part(), paragraphs(noteTexts(report.Notes))
		notes.follows = false
		var more []contentsLine
		if len(side) > 0 {
			more = append(more, contentsLine{title: "Side metrics", section: side[0]})
		}
		room := pageRoom - heightOf([]part{banner, contentsList(more)}) - partGap - min(heightOf([]part{notes})+partGap, roomForNotes)
		contents := contentsPlots(report, entries, room)
		if contents == nil {
			more = append(contentsLines(entries), more...)
		}
		return slices.Concat([]part{banner}, contents, []part{contentsList(more), notes}, overview(report))
	}}
}

// contentsPlots plots every comparison, else each family's findings, else its first. It is nil where none of that fits.
func contentsPlots(report *content.Report, entries []entry, room float64) []part {
	const lowestRow = 15
	for _, rowsOf := range []func(entry) []changeRow{entry.allRows, entry.findingRows, entry.leadRow} {
		plot := changePlot{settings: report.Settings, against: sharedBaseline(report.MainExperiments())}
		for i := 0; i < len(entries) && float64(len(plot.rows))*lowestRow <= room; i++ {
			if rows := rowsOf(entries[i]); len(rows) > 0 {
				plot.rows = append(append(plot.rows, entries[i].heading()), rows...)
			}
		}
		if float64(len(plot.rows))*lowestRow > room {
			continue
		}
		if plots := plot.parts(); heightOf(plots) <= room {
			return plots
		}
	}
	return nil
}

func (e entry) heading() changeRow {
	against := ""
	if baseline := sharedBaseline(e.Experiments); baseline != "" {
		against = "against " + baseline
	}
	return changeRow{heading: clean(words.Joined(": ", e.Caution.Mark, e.Title)), subheading: clean(words.Joined(" · ", e.Measure(), against)), section: e.section}
}

// allRows has a row for each comparison, named by what tells it from the others.
func (e entry) allRows() []changeRow {
	var rows []changeRow
	contests := e.contests(e.report.VerdictsOf(e.report.MainExperiments()))
	for _, c := range contests {
		for i, row := range c.rows {
			if row.member = nil; row.label == "" {
				row.label = clean(c.candidate)
			} else if len(contests) > 1 || i == 0 {
				row.sublabel = brief(c.candidate)
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// findingRows has a row for each comparison that the family's headline names, and for its means.
func (e entry) findingRows() []changeRow {
	findings := e.report.HeadlineOf(e.Family.Family).Findings
	var rows []changeRow
	for _, f := range findings {
		x := &e.report.Experiments[f.Experiment]
		for _, row := range changeRows(x, e.report.Settings, e.report.VerdictsOf(e.report.MainExperiments())) {
			if row.Candidate == f.Candidate {
				row.label = clean(f.Subject)
				rows = append(rows, row)
			}
		}
	}
	for _, mean := range e.Overall[:min(len(e.Overall), mostMeans)] {
		row := overallRow(mean, clean(mean.Candidate))
		if row.detail = ""; findings[0].Role == verdict.Mean {
			rows = slices.Insert(rows, 0, row)
		} else {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return []changeRow{{label: clean(findings[0].Subject), verdict: clean(findings[0].Text)}}
	}
	return rows
}

func (e entry) leadRow() []changeRow { return e.findingRows()[:1] }

// contentsLine is a section with the finding that leads it.
type contentsLine struct {
	title   string
	finding verdict.Finding
	section *section
}

func contentsLines(entries []entry) []contentsLine {
	lines := make([]contentsLine, len(entries))
	for i, e := range entries {
		lines[i] = contentsLine{clean(e.Title), e.report.HeadlineOf(e.Family.Family).Findings[0], e.section}
	}
	return lines
}

// contentsList sets each title, finding and page in a row, of one line where there are many.
func contentsList(lines []contentsLine) part {
	const many, titleWidth, gap, spacing = 24, 215, 10, 3
	limit := 2
	if len(lines) > many {
		limit = 1
	}
	var p part
	titles, findings := make([]passage, len(lines)), make([]passage, len(lines))
	for i, line := range lines {
		pen := small
		if line.finding.Outcome == verdict.Significant {
			pen = small.bold().in(tone(line.finding.Outcome, line.finding.Effect))
		}
		width := fullWidth - titleWidth - gap - pageLabelWidth
		titles[i], findings[i] = small.wrap(line.title, titleWidth, limit), pen.wrap(clean(line.finding.String()), width, limit)
		if news := clean(line.finding.Text); pen.Width(clean(line.finding.String())) > width {
			// The subject gives way, and never the news.
			findings[i] = pen.wrap(news, width, 2)
			if limit > 1 && line.finding.Subject != "" {
				findings[i] = append(pen.wrap(clean(line.finding.Subject)+":", width, 1), findings[i]...)
			}
		}
		p.rows = append(p.rows, max(titles[i].height(), findings[i].height())+spacing)
	}
	p.draw = func(c *canvas, from, to int) {
		y := 0.0
		for i := from; i < to; i++ {
			if i%2 == 0 {
				c.rectangle(left-2, y, right+2, y+p.rows[i], wash)
			}
			middle := y + p.rows[i]/2
			c.beside(left, middle, titles[i])
			c.beside(left+titleWidth+gap, middle, findings[i])
			c.pageLabel(middle, lines[i].section)
			y += p.rows[i]
		}
	}
	return p
}

const pageLabelWidth = 34

// pageLabel says at the right margin where a section starts. An image has no pages.
func (c *canvas) pageLabel(y float64, s *section) {
	if s.page > 0 {
		c.text(right, y, "p. "+strconv.Itoa(s.page), small.in(slate).aligned(drawing.Right))
	}
}

// overview draws lone experiments as the workloads of one table, where they measure the same thing.
// It keeps doubtful readings out of a plot of sure ones.
func overview(report *content.Report) []part {
	all := family{Family: content.Family{Family: verdict.Family{Overall: report.Overall}}, report: report}
	hasSure := slices.ContainsFunc(report.Main, func(f content.Family) bool { return content.Mark(f.Experiments...) == "" })
	for _, f := range report.Main {
		e := f.Experiments[0]
		if hasSure && len(f.Experiments) == 1 && content.Mark(e) != "" {
			continue
		}
		all.Members, all.Experiments = append(all.Members, f.Members[0]), append(all.Experiments, e)
		if first := all.Experiments[0]; len(f.Experiments) > 1 || e.Metric != first.Metric || e.Better != first.Better {
			return nil
		}
	}
	if len(all.Experiments) < sweep.LeastSteps {
		return nil
	}
	all.wardrobe = newWardrobe(all.Experiments...)
	return append([]part{all.sweep()}, all.rankings(all.contests(content.Verdicts{}))...)
}
