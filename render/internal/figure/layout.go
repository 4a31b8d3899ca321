package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/benchsig/benchsig/render/internal/drawing"
)

// The page is A4.
const (
	pageWidth, pageHeight = 595.28, 841.89
	left, right           = 42.0, pageWidth - 42
	fullWidth             = right - left
	topMargin             = 32.0
	partGap, sectionGap   = 12.0, 26.0
	// pageRoom is the height of a page between its margin and a footer of two lines.
	pageRoom  = pageHeight - topMargin - footerMargin - 2*footerLeading - partGap - 1
	unbounded = math.MaxFloat64
)

// A part is rows between a head and a foot. It can break across pages between
// rows, and then the head and foot are drawn on each.
type part struct {
	head, foot float64
	rows       []float64
	// draw paints the head, rows[from:to] and the foot, downwards from y = 0.
	draw func(c *canvas, from, to int)
	// prose marks notes. Those that follow the part before them take its end along to a new page.
	prose, follows bool
	members        []shownAt
}

// shownAt is an experiment with the row of a part that shows it.
type shownAt struct{ experiment, row int }

// block returns a part that cannot break.
func block(height float64, draw func(c *canvas)) part {
	return part{rows: []float64{height}, draw: func(c *canvas, _, _ int) { draw(c) }}
}

func (p part) height(from, to int) float64 { return p.head + sum(p.rows[from:to]) + p.foot }

// fitting returns the end of the rows that fit in some room, starting at from.
func (p part) fitting(from int, room float64) int {
	room -= p.head + p.foot
	for to := from; to < len(p.rows); to++ {
		if room -= p.rows[to]; room < 0 {
			return to
		}
	}
	return len(p.rows)
}

func sum(values []float64) float64 {
	total := 0.0
	for _, v := range values {
		total += v
	}
	return total
}

// A section is an entry of the outline. Its parts are made on demand, as a PNG may not reach it.
type section struct {
	title string
	level int
	parts func() []part
	// members index its experiments.
	members []int
	// page is where it starts, once the report is paged.
	page int
}

func heightOf(parts []part) float64 {
	height := 0.0
	for _, p := range parts {
		if len(p.rows) > 0 {
			height += p.height(0, len(p.rows)) + partGap
		}
	}
	return height - partGap
}

// flow places parts on pages, from top to bottom, and draws them once every page is known.
type flow struct {
	pages     []*canvas
	y, bottom float64
	placed    []placement
	// plotted is set once the page holds more than notes.
	plotted bool
}

// placement is some rows of a part, at y on the page with that index.
type placement struct {
	part
	from, to, page int
	y              float64
}

func (f *flow) newPage() {
	f.pages = append(f.pages, &canvas{})
	f.y, f.plotted = topMargin, false
}

func (f *flow) put(p part, from, to int) {
	f.placed = append(f.placed, placement{p, from, to, len(f.pages) - 1, f.y})
	f.y, f.plotted = f.y+p.height(from, to)+partGap, f.plotted || !p.prose
}

func (f *flow) draw() []*canvas {
	for _, p := range f.placed {
		f.pages[p.page].top = p.y
		p.draw(f.pages[p.page], p.from, p.to)
	}
	return f.pages
}

// open starts a section below what is on the page.
func (f *flow) open(s *section) {
	if f.y > topMargin {
		f.y += sectionGap - partGap
	}
	page := f.pages[len(f.pages)-1]
	page.bookmarks = append(page.bookmarks, drawing.Bookmark{Title: s.title, Level: s.level, Y: f.y - partGap})
}

// spread puts a part on as many pages as it needs, with room below its end for what follows it.
// It moves a small part to the next page whole, and leaves no stub of a large one.
func (f *flow) spread(p part, following float64) {
	const small, stub, rowsAlong = 220, 60, 5
	whole := p.head > 0 && p.height(0, len(p.rows)) < small
	for from := 0; from < len(p.rows); {
		to := p.fitting(from, f.bottom-f.y)
		if to == len(p.rows) && p.fitting(from, f.bottom-f.y-following) < to && (f.y > topMargin || to-from > rowsAlong) {
			to = max(from, to-rowsAlong)
		}
		breaks := to < len(p.rows)
		if breaks && f.y > topMargin && (whole || sum(p.rows[from:to]) < stub) {
			f.newPage()
			continue
		}
		to = max(to, from+1)
		f.put(p, from, to)
		if from = to; from < len(p.rows) {
			f.newPage()
		}
	}
}

// flowed places the outline on pages. A section starts a page unless all of it fits on the last,
// or it will break anyway and has room to start, or the last holds only notes.
func (o outline) flowed() *flow {
	const roomToStart, fewNotes = 400, 300
	f := &flow{bottom: pageHeight - o.footerHeight() - partGap}
	f.newPage()
	for _, s := range o.sections {
		parts := slices.DeleteFunc(s.parts(), func(p part) bool { return len(p.rows) == 0 })
		height, room := heightOf(parts), f.bottom-f.y-sectionGap
		if f.y > topMargin && height > room && (f.plotted && height <= pageRoom || room < roomToStart) {
			f.newPage()
		}
		f.open(s)
		s.page = len(f.pages)
		for i, p := range parts {
			following := 0.0
			if i > 0 && i+1 < len(parts) && parts[i+1].follows {
				following = min(heightOf(parts[i+1:i+2]), fewNotes) + partGap
			}
			f.spread(p, following)
		}
	}
	return f
}

// paged draws the outline on numbered pages.
func (o outline) paged() drawing.Document {
	document := drawing.Document{Title: o.title, Description: o.description}
	pages := o.flowed().draw()
	for i, page := range pages {
		page.top = pageHeight - o.footerHeight()
		o.drawFooter(page, fmt.Sprintf("Page %d of %d", i+1, len(pages)))
		document.Pages = append(document.Pages, page.finish(pageHeight))
	}
	return document
}

// pagesOfExperiments gives each the page of its own section, else of its first row, else where its family starts.
func (o outline) pagesOfExperiments() []int {
	f, pages := o.flowed(), make([]int, o.experiments)
	for _, s := range o.sections {
		if len(s.members) == 1 {
			pages[s.members[0]] = s.page
		}
	}
	for _, p := range f.placed {
		for _, member := range p.members {
			if p.from <= member.row && member.row < p.to {
				pages[member.experiment] = cmp.Or(pages[member.experiment], p.page+1)
			}
		}
	}
	for _, s := range o.sections {
		for _, member := range s.members {
			pages[member] = cmp.Or(pages[member], s.page)
		}
	}
	return pages
}

// strip lays the outline out on one page, no taller than it needs to be or than the limit.
func (o outline) strip(limit float64) drawing.Document {
	const noticeHeight = 30
	f := flow{bottom: limit - o.footerHeight() - partGap - noticeHeight}
	f.newPage()
	sections, missing := o.sections, ""
	if limit != unbounded {
		sections = slices.DeleteFunc(slices.Clone(sections), func(s *section) bool { return s.level > 0 })
	}
	if len(sections) < len(o.sections) {
		missing = "the detail of each workload"
	}
	if !f.fill(sections) {
		missing = "the rest of the report"
	}
	if missing != "" {
		f.put(paragraphs([]string{"This image leaves out " + missing + ". See the PDF or the SVG."}), 0, 1)
	}
	page := f.draw()[0]
	page.top = f.y
	o.drawFooter(page, "")
	return drawing.Document{Title: o.title, Description: o.description, Pages: []drawing.Page{page.finish(f.y + o.footerHeight())}}
}

// fill puts sections on the page until it is full, and reports whether all fit.
// It starts on one that will be cut short only if there is a page's room for it.
func (f *flow) fill(sections []*section) bool {
	for _, s := range sections {
		parts := s.parts()
		if f.y+sectionGap+min(heightOf(parts), pageRoom) > f.bottom {
			return false
		}
		f.open(s)
		for _, p := range parts {
			to := p.fitting(0, f.bottom-f.y)
			if to > 0 {
				f.put(p, 0, to)
			}
			if to < len(p.rows) {
				return false
			}
		}
	}
	return true
}

const footerLeading, footerMargin = 9, 22

func (o outline) footerLines() []string {
	const pageNumberWidth = 66
	return tiny.Wrap(o.method, fullWidth-pageNumberWidth, 4)
}

func (o outline) footerHeight() float64 {
	return footerMargin + footerLeading*float64(len(o.footerLines()))
}

func (o outline) drawFooter(c *canvas, pageNumber string) {
	c.line(left, 0, right, 0, stroke(rule, 0.5))
	for i, line := range o.footerLines() {
		c.text(left, 9+footerLeading*float64(i), line, tiny.in(muted))
	}
	c.text(right, 9, pageNumber, tiny.in(muted).aligned(drawing.Right))
}
