package figure

import (
	"slices"

	"github.com/benchsig/benchsig/internal/sweep"
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/changeplot"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/figure/sweepplot"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// contentsEntry is a family in the table of contents.
type contentsEntry struct {
	family
	section *layout.Section
}

// contentsSection lists the families below the answer, in as much detail as the first page has room for.
func contentsSection(opening banner, report *content.Report, entries []contentsEntry, side []*layout.Section) *layout.Section {
	return &layout.Section{Title: "Summary", Parts: func() []layout.Part {
		const roomForNotes = 120
		banner, notes := opening.part(), layout.Paragraphs(phrase.Notes(report.Notes))
		notes.Follows = false
		var more []contentsLine
		if len(side) > 0 {
			more = append(more, contentsLine{title: "Side metrics", section: side[0]})
		}
		room := layout.PageRoom - layout.HeightOf([]layout.Part{banner, contentsList(more)}) - layout.PartGap - min(layout.HeightOf([]layout.Part{notes})+layout.PartGap, roomForNotes)
		contents := contentsPlots(report, entries, room)
		if contents == nil {
			more = append(contentsLines(entries), more...)
		}
		return slices.Concat([]layout.Part{banner}, contents, []layout.Part{contentsList(more), notes}, overview(report))
	}}
}

// contentsPlots plots every comparison, else each family's findings, else its first. It is nil where none of that fits.
func contentsPlots(report *content.Report, entries []contentsEntry, room float64) []layout.Part {
	const lowestRow = 15
	for _, rowsOf := range []func(contentsEntry) []changeplot.Row{contentsEntry.allRows, contentsEntry.findingRows, contentsEntry.leadRow} {
		plot := changeplot.Plot{Settings: report.Settings, Against: phrase.SharedBaseline(report.MainExperiments())}
		for i := 0; i < len(entries) && float64(len(plot.Rows))*lowestRow <= room; i++ {
			if rows := rowsOf(entries[i]); len(rows) > 0 {
				plot.Rows = append(append(plot.Rows, entries[i].heading(plot.Against)), rows...)
			}
		}
		if float64(len(plot.Rows))*lowestRow > room {
			continue
		}
		if plots := plot.Parts(); layout.HeightOf(plots) <= room {
			return plots
		}
	}
	return nil
}

// heading names the sides that neither the rows nor the title of the plot do.
func (e contentsEntry) heading(baselineInTitle string) changeplot.Row {
	against := ""
	if pairings := changeplot.PairingsOf(e.Family, e.report.Settings, content.Verdicts{}); len(pairings) == 1 && len(e.Experiments) > 1 {
		against = pairings[0].Title()
	} else if baseline := phrase.SharedBaseline(e.Experiments); baseline != baselineInTitle {
		against = "against " + baseline
	}
	return changeplot.Row{Heading: phrase.Clean(words.Joined(": ", e.Caution.Mark, e.Title)), Subheading: phrase.Clean(words.Joined(" · ", e.Measure(), against)), Section: e.section}
}

// allRows has a row for each comparison, named by what tells it from the others.
func (e contentsEntry) allRows() []changeplot.Row {
	var rows []changeplot.Row
	pairings := changeplot.PairingsOf(e.Family, e.report.Settings, e.report.VerdictsOf(e.report.MainExperiments()))
	for _, c := range pairings {
		for _, row := range c.Rows {
			if row.Member = nil; row.Label == "" {
				row.Label = phrase.Clean(c.Candidate)
			} else if len(pairings) > 1 {
				row.Sublabel = phrase.Brief(c.Candidate)
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// findingRows has a row for each comparison that the family's headline names, and for its means.
func (e contentsEntry) findingRows() []changeplot.Row {
	findings := e.report.HeadlineOf(e.Family.Family).Findings
	var rows []changeplot.Row
	for _, f := range findings {
		x := &e.report.Experiments[f.Experiment]
		for _, row := range changeplot.RowsOf(x, e.report.Settings, e.report.VerdictsOf(e.report.MainExperiments())) {
			if row.Candidate == f.Candidate {
				row.Label = phrase.Clean(f.Subject)
				rows = append(rows, row)
			}
		}
	}
	for _, mean := range e.Overall[:min(len(e.Overall), mostMeans)] {
		row := changeplot.MeanRow(mean, phrase.Clean(mean.Candidate))
		if row.Detail = ""; findings[0].Role == verdict.Mean {
			rows = slices.Insert(rows, 0, row)
		} else {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return []changeplot.Row{{Label: phrase.Clean(findings[0].Subject), Wording: phrase.Clean(findings[0].Text)}}
	}
	return rows
}

func (e contentsEntry) leadRow() []changeplot.Row { return e.findingRows()[:1] }

// contentsLine is a section with the finding that leads it.
type contentsLine struct {
	title   string
	finding verdict.Finding
	section *layout.Section
}

func contentsLines(entries []contentsEntry) []contentsLine {
	lines := make([]contentsLine, len(entries))
	for i, e := range entries {
		lines[i] = contentsLine{phrase.Clean(e.Title), e.report.HeadlineOf(e.Family.Family).Findings[0], e.section}
	}
	return lines
}

// contentsList sets each title, finding and page in a row, of one line where there are many.
func contentsList(lines []contentsLine) layout.Part {
	const many, titleWidth, gap, spacing = 24, 215, 10, 3
	limit := 2
	if len(lines) > many {
		limit = 1
	}
	var p layout.Part
	titles, findings := make([]style.Passage, len(lines)), make([]style.Passage, len(lines))
	for i, line := range lines {
		pen := style.Small
		if line.finding.Outcome == verdict.Significant {
			pen = style.Small.Bolded().In(style.Tone(line.finding.Outcome, line.finding.Effect))
		}
		width := canvas.FullWidth - titleWidth - gap - layout.PageLabelWidth
		titles[i], findings[i] = style.Small.Passage(line.title, titleWidth, limit), pen.Passage(phrase.Clean(line.finding.String()), width, limit)
		if news := phrase.Clean(line.finding.Text); pen.Width(phrase.Clean(line.finding.String())) > width {
			// The subject gives way, and never the news.
			findings[i] = pen.Passage(news, width, 2)
			if limit > 1 && line.finding.Subject != "" {
				findings[i] = append(pen.Passage(phrase.Clean(line.finding.Subject)+":", width, 1), findings[i]...)
			}
		}
		p.Rows = append(p.Rows, max(titles[i].Height(), findings[i].Height())+spacing)
	}
	p.Draw = func(c *canvas.Canvas, from, to int) {
		y := 0.0
		for i := from; i < to; i++ {
			if i%2 == 0 {
				c.Rectangle(canvas.Left-2, y, canvas.Right+2, y+p.Rows[i], style.Wash)
			}
			middle := y + p.Rows[i]/2
			c.Beside(canvas.Left, middle, titles[i])
			c.Beside(canvas.Left+titleWidth+gap, middle, findings[i])
			lines[i].section.DrawPageLabel(c, middle)
			y += p.Rows[i]
		}
	}
	return p
}

// overview draws lone experiments as the workloads of one table, where they measure the same thing.
// It keeps doubtful readings out of a plot of sure ones.
func overview(report *content.Report) []layout.Part {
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
	all.looks = style.LooksOf(all.Experiments...)
	return append([]layout.Part{sweepplot.Part(all.Family, all.looks, report.Settings)}, changeplot.Rankings(changeplot.PairingsOf(all.Family, report.Settings, content.Verdicts{}), report.Settings)...)
}
