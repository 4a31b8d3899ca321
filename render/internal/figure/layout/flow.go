package layout

import (
	"math"
	"slices"

	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
)

// The room on a page, in points.
const (
	topMargin           = 32.0
	PartGap, sectionGap = 12.0, 26.0
	// PageRoom is the height of a page between its margin and a footer of two lines.
	PageRoom = canvas.PageHeight - topMargin - footerMargin - 2*footerLeading - PartGap - 1
	// Unbounded is the limit of a strip that holds everything.
	Unbounded = math.MaxFloat64
)

// flow places parts on pages, from top to bottom, and draws them once every page is known.
type flow struct {
	pages     []*canvas.Canvas
	y, bottom float64
	placed    []placement
	// plotted is set once the page holds more than notes.
	plotted bool
}

// placement is some rows of a part, at y on the page with that index.
type placement struct {
	Part
	from, to, page int
	y              float64
}

func (f *flow) newPage() {
	f.pages = append(f.pages, &canvas.Canvas{})
	f.y, f.plotted = topMargin, false
}

func (f *flow) put(p Part, from, to int) {
	f.placed = append(f.placed, placement{p, from, to, len(f.pages) - 1, f.y})
	f.y, f.plotted = f.y+p.Height(from, to)+PartGap, f.plotted || !p.prose
}

func (f *flow) draw() []*canvas.Canvas {
	for _, p := range f.placed {
		f.pages[p.page].Top = p.y
		p.Draw(f.pages[p.page], p.from, p.to)
	}
	return f.pages
}

// open starts a section below what is on the page.
func (f *flow) open(s *Section) {
	if f.y > topMargin {
		f.y += sectionGap - PartGap
	}
	page := f.pages[len(f.pages)-1]
	page.Bookmarks = append(page.Bookmarks, drawing.Bookmark{Title: s.Title, Level: s.Level, Y: f.y - PartGap})
}

// spread puts a part on as many pages as it needs, with room below its end for what follows it.
// It moves a small part to the next page whole, and leaves no stub of a large one.
func (f *flow) spread(p Part, following float64) {
	const small, stub, rowsAlong = 220, 60, 5
	whole := p.Head > 0 && p.Height(0, len(p.Rows)) < small
	for from := 0; from < len(p.Rows); {
		to := p.fitting(from, f.bottom-f.y)
		if to == len(p.Rows) && p.fitting(from, f.bottom-f.y-following) < to && (f.y > topMargin || to-from > rowsAlong) {
			to = max(from, to-rowsAlong)
		}
		breaks := to < len(p.Rows)
		if breaks && f.y > topMargin && (whole || Sum(p.Rows[from:to]) < stub) {
			f.newPage()
			continue
		}
		to = max(to, from+1)
		f.put(p, from, to)
		if from = to; from < len(p.Rows) {
			f.newPage()
		}
	}
}

// flowed places the report on pages. A section starts a page unless all of it fits on the last,
// or it will break anyway and has room to start, or the last holds only notes.
func (r Report) flowed() *flow {
	const roomToStart, fewNotes = 400, 300
	f := &flow{bottom: canvas.PageHeight - r.footerHeight() - PartGap}
	f.newPage()
	for _, s := range r.Sections {
		parts := slices.DeleteFunc(s.Parts(), func(p Part) bool { return len(p.Rows) == 0 })
		height, room := HeightOf(parts), f.bottom-f.y-sectionGap
		if f.y > topMargin && height > room && (f.plotted && height <= PageRoom || room < roomToStart) {
			f.newPage()
		}
		f.open(s)
		s.page = len(f.pages)
		for i, p := range parts {
			following := 0.0
			if i > 0 && i+1 < len(parts) && parts[i+1].Follows {
				following = min(HeightOf(parts[i+1:i+2]), fewNotes) + PartGap
			}
			f.spread(p, following)
		}
	}
	return f
}

// fill puts sections on the page until it is full, and reports whether all fit.
// It starts on one that will be cut short only if there is a page's room for it.
func (f *flow) fill(sections []*Section) bool {
	for _, s := range sections {
		parts := s.Parts()
		if f.y+sectionGap+min(HeightOf(parts), PageRoom) > f.bottom {
			return false
		}
		f.open(s)
		for _, p := range parts {
			to := p.fitting(0, f.bottom-f.y)
			if to > 0 {
				f.put(p, 0, to)
			}
			if to < len(p.Rows) {
				return false
			}
		}
	}
	return true
}
