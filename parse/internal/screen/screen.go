// Package screen takes a quick look at a message that nobody picked, and says which of its paragraphs may hold
// results. Nearly all figures on a list are versions, sizes, addresses and logs, and to weigh them costs a
// hundred times as much. A paragraph is graded by its figures and by the signs near them: see rules.go.
package screen

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
)

// Finding is what may be results in the parts of a message.
type Finding struct {
	parts      []bench.Source
	paragraphs []paragraph
}

// Look screens a body and its attachments. Where a flag vouches for figures, they need no further sign.
func Look(parts []bench.Source, vouched bool) Finding {
	f := Finding{parts: parts}
	var given signs
	if vouched {
		given = sides | benchmark
	}
	for i := range parts {
		f.lookAt(i, given)
	}
	f.settle()
	return f
}

// paragraph is one with figures.
type paragraph struct {
	lines.Range
	part, depth int
	// grade is the best of its samples, and named has the sides that lead up to those with a grade.
	grade grade
	named signs
	rows  int
}

// reach is how many lines above a paragraph lead up to it. A paragraph of rows counts as one.
const reach = 4

// leadIn is the last few lines. Their signs are looked up only if figures follow.
type leadIn struct {
	// A line has lost its text once its signs are known.
	lines [reach]lines.Line
	known [reach]signs
	next  int
}

func (l *leadIn) push(line lines.Line, known signs) {
	l.lines[l.next], l.known[l.next], l.next = line, known, (l.next+1)%reach
}

func (l *leadIn) signs(depth int) (all signs) {
	for i, line := range l.lines {
		if line.Depth != depth {
			continue
		}
		if !line.Blank() {
			if line, l.lines[i].Text = lines.Alone(line), ""; line.Aside == "" {
				l.known[i] = readLine(line.Text).signs
			}
		}
		all |= l.known[i]
	}
	return all
}

func (f *Finding) lookAt(part int, given signs) {
	var above leadIn
	above.push(lines.Line{Text: f.parts[part].Name}, 0)
	for text := range lines.Paragraphs(f.parts[part]) {
		p := paragraph{Range: lines.Range{First: text[0].Number, Last: text[len(text)-1].Number}, part: part, depth: text[0].Depth}
		var own signs
		size := 0
		for some := range samples(text) {
			s := sampleOf(some)
			if size += len(some); s.figures == 0 {
				continue
			}
			s.near, s.long = s.own|above.signs(p.depth)|given, len(some) < len(text)
			if g := s.rule().grade; g != idle {
				p.grade, p.named = max(p.grade, g), p.named|s.near&sides
			}
			if p.rows, own = p.rows+s.rows, own|s.own; s.long && s.figures > sampleSize {
				// So much prose with figures is a log.
				p.rows = max(p.rows, size)
			}
		}
		if p.rows > 0 || p.grade != idle {
			f.paragraphs = append(f.paragraphs, p)
		}
		if 2*p.rows >= size {
			above.push(lines.Line{Depth: p.depth}, own)
			continue
		}
		for _, line := range text[max(0, len(text)-reach):] {
			above.push(line, 0)
		}
	}
}

// voice is what is said at one depth of quoting. No comparison spans two.
type voice struct {
	named   signs
	figures int
	results bool
}

func (v voice) hasResults() bool { return v.results || v.figures > 1 || v.named&sides == sides }

// settle leaves a grade only to the paragraphs of the voices that may have results.
func (f *Finding) settle() {
	voices := map[int]voice{}
	for _, p := range f.paragraphs {
		if v := voices[p.depth]; p.grade != idle {
			voices[p.depth] = voice{v.named | p.named, v.figures + count(p.grade == oneFigure), v.results || p.grade == results}
		}
	}
	for i := range f.paragraphs {
		p := &f.paragraphs[i]
		// A short side may be compared with one that has no name.
		v := voices[p.depth]
		if unopposed := p.grade == oneSide && v.named&sides != sides && p.rows > 3*fewRows; unopposed || !v.hasResults() {
			p.grade = idle
		}
	}
}

// Any reports whether any part may hold results.
func (f Finding) Any() bool {
	return slices.ContainsFunc(f.paragraphs, func(p paragraph) bool { return p.grade != idle })
}

// Passes reports whether a part may hold results.
func (f Finding) Passes(part int) bool {
	return slices.ContainsFunc(f.paragraphs, func(p paragraph) bool { return p.part == part && p.grade != idle })
}

// Idle is what the lines of a paragraph whose figures are no results are set aside as.
const Idle = "no sign of results"

// SetAside spares the reader the rows of a part that are no results. Prose, headings and what a tool printed stay.
func (f Finding) SetAside(part int, text []lines.Line, tools []found.Block) {
	at := 0
	for _, p := range f.paragraphs {
		if p.part != part || p.grade != idle || p.rows <= fewRows {
			continue
		}
		for ; at < len(text) && text[at].Number <= p.Last; at++ {
			for len(tools) > 0 && tools[0].Last < at {
				tools = tools[1:]
			}
			if line := &text[at]; line.Number >= p.First && line.Aside == "" && (len(tools) == 0 || at < tools[0].First) {
				line.Aside = Idle
			}
		}
	}
}
