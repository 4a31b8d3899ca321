package figure

import (
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
)

// banner opens a section with its answer.
type banner struct {
	caution content.Caution
	// title is that of the whole report, and role says why the headline was picked.
	title, subject, role string
	// The headline is about the candidate, if there is one.
	candidate, headline string
	// featured is the label of that candidate.
	featured string
	// details each start a line, and the warning and the setup follow.
	details        []string
	warning, setup string
	tone           drawing.Color
	// minor makes it small, for a section that adds detail to an answer already given.
	minor bool
	// opens is set on the first banner of a report.
	opens bool
}

func (b banner) answer() string { return words.Joined(": ", b.candidate, b.headline) }

func (b banner) part() layout.Part {
	const bar = 3.5
	size, padding, detailPen := 19.0, 8.5, style.Lead
	if b.minor {
		size, padding, detailPen = 11.5, 6, style.Body.In(style.Slate)
	}
	width := canvas.FullWidth - bar - 2*11
	headlinePen := style.Heading.Sized(size)
	if b.tone != style.Muted {
		headlinePen.Color = b.tone
	}
	// A headline that is a little too long shrinks to one line. A longer one has its subject above it.
	natural, least := headlinePen.Width(b.answer()), min(size, 14.5)
	text, headline := b.answer(), style.Passage{}
	if natural*least/size > width && b.candidate != "" {
		text, headline = b.headline, headlinePen.Sized(min(size, 12)-1).Passage(b.candidate+":", width, 3)
		natural = headlinePen.Width(text)
	}
	if natural > width {
		headlinePen.Size = max(float64(int(2*size*width/natural))/2, least)
	}
	headline = append(headline, headlinePen.Passage(text, width, 3)...)
	// Below the opening banner, a mark with nothing to explain needs no band.
	if !b.opens && len(b.caution.Reasons) == 0 {
		b.subject, b.caution.Mark = words.Joined(" · ", b.caution.Mark, b.subject), ""
	}
	subject := append(style.Heading.Passage(b.title, width, 2), style.Body.In(style.Slate).Passage(words.Joined(" · ", b.subject, b.role), width, 2)...)
	var detail style.Passage
	for _, text := range b.details {
		detail = append(detail, detailPen.Passage(text, width, 3)...)
	}
	detail = append(detail, detailPen.In(style.Worse).Passage(b.warning, width, 2)...)
	detail = append(detail, style.Body.In(style.Muted).Passage(b.setup, width, 4)...)
	doubts, top := b.doubts(width, min(size-1.5, 12)), 0.0
	if len(doubts) > 0 {
		top = doubts.Height() + 1.5*padding
	}
	height := top + 2*padding + subject.Height() + headline.Height() + detail.Height() + 3
	return layout.Block(height, func(c *canvas.Canvas) {
		if top > 0 {
			c.Rectangle(canvas.Left, 0, canvas.Right, top, style.Faded(style.Palette[1], 0.18))
			c.Rectangle(canvas.Left, 0, canvas.Left+bar, top, style.Amber)
			c.Passage(canvas.Left+bar+11, 0.75*padding, doubts)
		}
		c.Rectangle(canvas.Left, top, canvas.Right, height, style.Faded(b.tone, 0.07))
		c.Rectangle(canvas.Left, top, canvas.Left+bar, height, b.tone)
		y := top + padding
		for _, p := range []style.Passage{subject, headline, detail} {
			c.Passage(canvas.Left+bar+11, y, p)
			y += p.Height() + 1.5
		}
	})
}

func (b banner) doubts(width, size float64) style.Passage {
	lines := style.Heading.Sized(size).In(style.Amber).Passage(b.caution.Mark, width, 1)
	for _, reason := range b.caution.Reasons[:min(len(b.caution.Reasons), 3)] {
		lines = append(lines, style.Lead.In(style.Ink).Passage(phrase.Clean(reason), width, 6)...)
	}
	return lines
}

// description gives all but the headline as running text.
func (b banner) description() string {
	details := words.Joined(" ", words.Joined(" ", b.details...), b.warning)
	return words.Joined(". ", b.caution.Mark, b.title, b.subject, details)
}
