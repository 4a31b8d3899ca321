package screen

import (
	"slices"
	"sync"

	"github.com/benchsig/benchsig/parse/internal/lines"
)

// settle leaves a grade only to the paragraphs that may be results, given the others at their depth of quoting.
// No comparison spans two depths.
func (f *Finding) settle() {
	if !f.Any() {
		return
	}
	voices := map[int][]*paragraph{}
	for i := range f.paragraphs {
		p := &f.paragraphs[i]
		voices[p.depth] = append(voices[p.depth], p)
	}
	speaksOfBenchmark := sync.OnceValue(f.speaksOfBenchmark)
	for depth, voice := range voices {
		named := pair(voice)
		passes := passes(voice, f.lengths[min(depth, len(f.lengths)-1)], speaksOfBenchmark)
		for i, p := range voice {
			// A short side may be compared with one that has no name, and only the first of like tables may have a sign.
			isSibling := func(earlier *paragraph) bool { return earlier.grade != idle && p.isLike(earlier) }
			switch {
			case !passes:
				p.grade = idle
			case p.grade > oneSide, p.grade == oneSide && (named == sides && p.Last-p.First <= 2*sampleSize || p.rows <= 2*fewRows):
			case p.rows > fewRows && slices.ContainsFunc(before(voice, i), isSibling):
				p.grade = oneSide
			default:
				p.grade = idle
			}
		}
	}
}

// before gives the paragraphs that one may belong with.
func before(voice []*paragraph, i int) []*paragraph {
	const farthest = 16
	return voice[max(0, i-farthest):i]
}

// pair takes for results the like paragraphs that are of two sides, or are rows of times. It gives the sides that are named.
func pair(voice []*paragraph) (named signs) {
	for i, p := range voice {
		if named |= p.named; p.grade == idle {
			continue
		}
		for _, earlier := range before(voice, i) {
			opposed := p.named != 0 && earlier.named != 0 && p.named|earlier.named == sides
			timed := p.grade == unmarked && earlier.grade == unmarked && min(p.timed, earlier.timed) > 2
			if (opposed || timed) && p.isLike(earlier) {
				p.grade, earlier.grade = results, results
			}
		}
	}
	return named
}

func (p *paragraph) isLike(other *paragraph) bool {
	near := func(a, b int) bool { return 4*min(a, b) >= 3*max(a, b)-2 }
	return near(p.rows, other.rows) && near(p.figures, other.figures)
}

func passes(voice []*paragraph, length int, speaksOfBenchmark func() bool) bool {
	var grades [results + 1]int
	rows := 0
	for _, p := range voice {
		grades[p.grade]++
		rows += p.rows * count(p.grade == unmarked)
	}
	const leastShare = 5
	return grades[results] > 0 || grades[oneFigure] > 1 ||
		grades[unmarked] > 0 && (rows*leastShare >= length || speaksOfBenchmark())
}

// speaksOfBenchmark looks through all the words of the body, and so is asked last.
func (f *Finding) speaksOfBenchmark() bool {
	for text := range lines.Paragraphs(f.parts[0]) {
		if len(text) <= sampleSize && slices.ContainsFunc(text, func(l lines.Line) bool { return readLine(l.Text).signs.has(benchmark) }) {
			return true
		}
	}
	return false
}
