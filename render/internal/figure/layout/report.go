// Package layout flows the parts of a report onto pages, or down one tall image.
package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/style"
)

// Report is a report as a list of sections, before it is put on pages.
type Report struct {
	Title, Description string
	// Method goes in the footer.
	Method   string
	Sections []*Section
	// Experiments counts those of the report.
	Experiments int
}

// A Section is an entry of the contents. Its parts are made on demand, as a PNG may not reach it.
type Section struct {
	Title string
	Level int
	Parts func() []Part
	// Members index its experiments.
	Members []int
	// page is where it starts, once the report is paged.
	page int
}

// Paged draws the report on numbered pages.
func (r Report) Paged() drawing.Document {
	document := drawing.Document{Title: r.Title, Description: r.Description}
	pages := r.flowed().draw()
	for i, page := range pages {
		page.Top = canvas.PageHeight - r.footerHeight()
		r.drawFooter(page, fmt.Sprintf("Page %d of %d", i+1, len(pages)))
		document.Pages = append(document.Pages, page.Finish(canvas.PageHeight))
	}
	return document
}

// PagesOfExperiments gives each the page of its own section, else of its first row, else where its family starts, else the first.
func (r Report) PagesOfExperiments() []int {
	f, pages := r.flowed(), make([]int, r.Experiments)
	for _, s := range r.Sections {
		if len(s.Members) == 1 {
			pages[s.Members[0]] = s.page
		}
	}
	for _, p := range f.placed {
		for _, member := range p.Members {
			if p.from <= member.Row && member.Row < p.to {
				pages[member.Experiment] = cmp.Or(pages[member.Experiment], p.page+1)
			}
		}
	}
	for _, s := range r.Sections {
		for _, member := range s.Members {
			pages[member] = cmp.Or(pages[member], s.page)
		}
	}
	for i, page := range pages {
		pages[i] = max(page, 1)
	}
	return pages
}

// Strip lays the report out on one page, no taller than it needs to be or than the limit.
func (r Report) Strip(limit float64) drawing.Document {
	const noticeHeight = 30
	f := flow{bottom: limit - r.footerHeight() - PartGap - noticeHeight}
	f.newPage()
	sections, missing := r.Sections, ""
	if limit != Unbounded {
		sections = slices.DeleteFunc(slices.Clone(sections), func(s *Section) bool { return s.Level > 0 })
	}
	if len(sections) < len(r.Sections) {
		missing = "the detail of each workload"
	}
	if !f.fill(sections) {
		missing = "the rest of the report"
	}
	if missing != "" {
		f.put(Paragraphs([]string{"This image leaves out " + missing + ". See the PDF or the SVG."}), 0, 1)
	}
	page := f.draw()[0]
	page.Top = f.y
	r.drawFooter(page, "")
	return drawing.Document{Title: r.Title, Description: r.Description, Pages: []drawing.Page{page.Finish(f.y + r.footerHeight())}}
}

const footerLeading, footerMargin = 9, 22

func (r Report) footerLines() []string {
	const pageNumberWidth = 66
	return style.Tiny.Wrap(r.Method, canvas.FullWidth-pageNumberWidth, 4)
}

func (r Report) footerHeight() float64 {
	return footerMargin + footerLeading*float64(len(r.footerLines()))
}

func (r Report) drawFooter(c *canvas.Canvas, pageNumber string) {
	c.Line(canvas.Left, 0, canvas.Right, 0, style.Stroke(style.Rule, 0.5))
	for i, line := range r.footerLines() {
		c.Text(canvas.Left, 9+footerLeading*float64(i), line, style.Tiny.In(style.Muted))
	}
	c.Text(canvas.Right, 9, pageNumber, style.Tiny.In(style.Muted).Aligned(drawing.Right))
}

// PageLabelWidth is the room that DrawPageLabel needs.
const PageLabelWidth = 34

// DrawPageLabel says at the right margin where a section starts. An image has no pages.
func (s *Section) DrawPageLabel(c *canvas.Canvas, y float64) {
	if s.page > 0 {
		c.Text(canvas.Right, y, "p. "+strconv.Itoa(s.page), style.Small.In(style.Slate).Aligned(drawing.Right))
	}
}
