package figure

import (
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/drawing"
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

func (b banner) part() part {
	const bar = 3.5
	size, padding, detailPen := 19.0, 8.5, lead
	if b.minor {
		size, padding, detailPen = 11.5, 6, body.in(slate)
	}
	width := fullWidth - bar - 2*11
	headlinePen := heading.sized(size)
	if b.tone != muted {
		headlinePen.color = b.tone
	}
	// A headline that is a little too long shrinks to one line. A longer one has its subject above it.
	natural, least := headlinePen.Width(b.answer()), min(size, 14.5)
	text, headline := b.answer(), passage{}
	if natural*least/size > width && b.candidate != "" {
		text, headline = b.headline, headlinePen.sized(min(size, 12)-1).wrap(b.candidate+":", width, 3)
		natural = headlinePen.Width(text)
	}
	if natural > width {
		headlinePen.Size = max(float64(int(2*size*width/natural))/2, least)
	}
	headline = append(headline, headlinePen.wrap(text, width, 3)...)
	// Below the opening banner, a mark with nothing to explain needs no band.
	if !b.opens && len(b.caution.Reasons) == 0 {
		b.subject, b.caution.Mark = words.Joined(" · ", b.caution.Mark, b.subject), ""
	}
	subject := append(heading.wrap(b.title, width, 2), body.in(slate).wrap(words.Joined(" · ", b.subject, b.role), width, 2)...)
	var detail passage
	for _, text := range b.details {
		detail = append(detail, detailPen.wrap(text, width, 3)...)
	}
	detail = append(detail, detailPen.in(worse).wrap(b.warning, width, 2)...)
	detail = append(detail, body.in(muted).wrap(b.setup, width, 4)...)
	doubts, top := b.doubts(width, min(size-1.5, 12)), 0.0
	if len(doubts) > 0 {
		top = doubts.height() + 1.5*padding
	}
	height := top + 2*padding + subject.height() + headline.height() + detail.height() + 3
	return block(height, func(c *canvas) {
		if top > 0 {
			c.rectangle(left, 0, right, top, faded(palette[1], 0.18))
			c.rectangle(left, 0, left+bar, top, amber)
			c.passage(left+bar+11, 0.75*padding, doubts)
		}
		c.rectangle(left, top, right, height, faded(b.tone, 0.07))
		c.rectangle(left, top, left+bar, height, b.tone)
		y := top + padding
		for _, p := range []passage{subject, headline, detail} {
			c.passage(left+bar+11, y, p)
			y += p.height() + 1.5
		}
	})
}

func (b banner) doubts(width, size float64) passage {
	lines := heading.sized(size).in(amber).wrap(b.caution.Mark, width, 1)
	for _, reason := range b.caution.Reasons[:min(len(b.caution.Reasons), 3)] {
		lines = append(lines, lead.in(ink).wrap(clean(reason), width, 6)...)
	}
	return lines
}

// description gives all but the headline as running text.
func (b banner) description() string {
	details := words.Joined(" ", words.Joined(" ", b.details...), b.warning)
	return words.Joined(". ", b.caution.Mark, b.title, b.subject, details)
}
