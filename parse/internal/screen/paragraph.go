package screen

import "github.com/benchsig/benchsig/parse/internal/lines"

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

// continues detects a further piece of a very long paragraph, which must share the fate of the first.
func (p *paragraph) continues(above paragraph) bool {
	return p.part == above.part && p.depth == above.depth && p.First == above.Last+1
}

// reach is how many lines above a paragraph lead up to it. A paragraph of rows counts as one.
const reach = 4

// leadIn is the last few lines. Their signs are looked up only if figures follow.
type leadIn struct {
	lines [reach]leadLine
	next  uint
}

// leadLine has lost its text once its signs are known.
type leadLine struct {
	text  string
	depth int
	signs signs
}

func (l *leadIn) push(line leadLine) {
	l.lines[l.next%reach] = line
	l.next++
}

func (l *leadIn) signs(depth int) (all signs) {
	for i := range l.lines {
		line := &l.lines[i]
		if line.depth != depth {
			continue
		}
		if line.text != "" {
			line.signs, line.text = readLine(line.text).signs, ""
		}
		all |= line.signs
	}
	return all
}

// lookAt grades the paragraphs of a part, each by itself.
func (f *Finding) lookAt(part int, vouched bool) {
	var given signs
	if vouched {
		given = sides | benchmark
	}
	var above leadIn
	above.push(leadLine{text: f.parts[part].Name})
	for text := range lines.Paragraphs(f.parts[part]) {
		p := paragraph{Range: lines.Range{First: text[0].Number, Last: text[len(text)-1].Number}, part: part, depth: text[0].Depth}
		f.lengths[min(p.depth, len(f.lengths)-1)] += len(text)
		if n := len(f.paragraphs); n > 0 && p.continues(f.paragraphs[n-1]) {
			f.paragraphs[n-1].Last = p.Last
			continue
		}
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
			above.push(leadLine{depth: p.depth, signs: own})
			continue
		}
		for i := max(0, len(text)-reach); i < len(text); i++ {
			above.push(leadLine{text: text[i].Text, depth: p.depth})
		}
	}
}
