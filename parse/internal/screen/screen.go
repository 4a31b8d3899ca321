// Package screen takes a quick look at a message that nobody picked, and says which of its paragraphs may hold
// results. Nearly all figures on a list are versions, sizes, addresses and logs, and to weigh them costs a
// hundred times as much. A paragraph is graded by its figures and by the signs near them: see rules.go.
package screen

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Finding is what may be results in the parts of a message.
type Finding struct {
	parts      []bench.Source
	paragraphs []paragraph
	// lengths counts the lines at each depth of quoting.
	lengths [8]int
}

// Look screens a body and its attachments. Where a flag vouches for figures, they need no further sign.
func Look(parts []bench.Source, vouched bool) Finding {
	f := Finding{parts: parts}
	for i := range parts {
		f.lookAt(i, vouched)
	}
	f.settle()
	return f
}

// StartsWell reports whether a long attachment is a benchmark's output, by the share of results in its start.
// A log has a few times and rates too.
func StartsWell(start bench.Source, vouched bool) bool {
	const leastShare = 10
	f := Finding{parts: []bench.Source{start}}
	f.lookAt(0, vouched)
	graded := 0
	for _, p := range f.paragraphs {
		graded += p.graded
	}
	return graded*leastShare > strings.Count(start.Text, "\n")
}

// paragraph is one with figures.
type paragraph struct {
	lines.Range
	part, depth int
	// grade is the best of its samples, and named has the sides that lead up to those with a grade.
	grade grade
	named signs
	// graded is how many rows have a grade, as the samples suggest.
	rows, graded, timed, figures int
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
			l.known[i], l.lines[i].Text = readLine(line.Text).signs, ""
		}
		all |= l.known[i]
	}
	return all
}

func (f *Finding) lookAt(part int, vouched bool) {
	var given signs
	if vouched {
		given = sides | benchmark
	}
	var above leadIn
	above.push(lines.Line{Text: f.parts[part].Name}, 0)
	for text := range lines.Paragraphs(f.parts[part]) {
		p := paragraph{Range: lines.Range{First: text[0].Number, Last: text[len(text)-1].Number}, part: part, depth: text[0].Depth}
		f.lengths[min(p.depth, len(f.lengths)-1)] += len(text)
		var own signs
		size := 0
		for some := range samples(text) {
			s := sampleOf(some)
			if size += len(some); s.figures == 0 {
				continue
			}
			if s.near, s.long = s.own|given, len(some) < len(text); s.rows > 0 {
				s.near |= above.signs(p.depth)
			}
			if g := s.rule().grade; g != idle {
				p.grade, p.named = max(p.grade, g), p.named|s.near&sides
				p.graded += s.rows
			}
			p.timed, p.figures = p.timed+s.timed, p.figures+s.figures
			if p.rows, own = p.rows+s.rows, own|s.own; s.long && s.figures > sampleSize {
				// So much prose with figures is a log.
				p.rows = max(p.rows, size)
			}
		}
		if p.graded = p.graded * len(text) / size; p.rows > 0 || p.grade != idle {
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

// SetAside spares the reader the figures of a part that are no results: idle rows, and all that is far from any
// result. What a tool printed stays, and so does prose without figures.
func (f Finding) SetAside(part int, text []lines.Line, tools []found.Block) {
	const context = 40
	var idleRows, near lines.Ranges
	for _, p := range f.paragraphs {
		switch {
		case p.part != part:
		case p.grade != idle:
			near = append(near, lines.Range{First: p.First - context, Last: p.Last + context})
		case p.rows > fewRows:
			idleRows = append(idleRows, p.Range)
		}
	}
	// The body leads up to the attachments.
	if part == 0 && len(f.parts) > 1 {
		near = slices.Insert(near, 0, lines.Range{Last: f.parts[0].FirstLine + 2*context})
	}
	printed := make(lines.Ranges, len(tools))
	for i, block := range tools {
		printed[i] = lines.Range{First: block.First, Last: block.Last}
	}
	for i := range text {
		line := &text[i]
		if line.Aside == "" && !advance(&printed, i) && (advance(&idleRows, line.Number) || !advance(&near, line.Number) && vocab.HasDigit(line.Text)) {
			line.Aside = Idle
		}
	}
}

// advance drops the ranges that end before a number, and reports whether the next one has it.
func advance(ranges *lines.Ranges, number int) bool {
	for len(*ranges) > 0 && (*ranges)[0].Last < number {
		*ranges = (*ranges)[1:]
	}
	return len(*ranges) > 0 && (*ranges)[0].First <= number
}
