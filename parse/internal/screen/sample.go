package screen

import (
	"iter"

	"github.com/benchsig/benchsig/parse/internal/lines"
)

// sample is what some lines of a paragraph show.
type sample struct {
	lines int
	// rows counts the lines with figures that are no prose, and the next four the rows of a kind.
	rows, timed, measured, bare, wordy int
	// noise counts the lines of logs, traces and code, and checks those that give the outcome of a test.
	noise, checks int
	// These count figures as line does: precise those in rows, and the others those in prose too.
	figures, speeds, set, percents, precise int
	// own are the signs in it, and near those in it or in the lines that lead up to it.
	own, near signs
	// long is set if its paragraph has more lines than a benchmark prints without a break.
	long bool
}

const (
	sampleSize = 32
	// A table is alike throughout, and results beside a log are at one of its ends, so the middle needs few samples.
	sampleStep = 8 * sampleSize
)

// samples yields the lines of a paragraph that are looked at.
func samples(text []lines.Line) iter.Seq[[]lines.Line] {
	return func(yield func([]lines.Line) bool) {
		if len(text) <= 2*sampleSize {
			yield(text)
			return
		}
		for start := 0; start < len(text)-sampleSize; start += min(max(start, sampleSize), sampleStep) {
			if !yield(text[start : start+sampleSize]) {
				return
			}
		}
		yield(text[len(text)-sampleSize:])
	}
}

func sampleOf(text []lines.Line) (s sample) {
	s.lines = len(text)
	// The lines with figures come first, since with too few the words do not matter.
	var done [2 * sampleSize]bool
	for i := range text {
		if done[i] = mayHoldFigure(text[i].Text); done[i] {
			s.add(readWithWrappedUnit(text, i))
		}
	}
	if s.rows == 0 && s.speeds == 0 && s.figures < 2 {
		return s
	}
	for i := range text {
		if !done[i] {
			s.add(readLine(text[i].Text))
		}
	}
	return s
}

// readWithWrappedUnit gives the last figure of a line of prose the unit that a wrap has moved to the next.
func readWithWrappedUnit(text []lines.Line, i int) line {
	own := text[i].Text
	l := readLine(own)
	if l.grammar == 0 || l.aligned || i+1 == len(text) || !isDigit(own[len(own)-1]) || !isLetter(text[i+1].Text[0]) {
		return l
	}
	if unit := wordAt(text[i+1].Text, 0); signsOf(unit).has(speedUnit) {
		return readLine(own + " " + unit)
	}
	return l
}

func (s *sample) add(l line) {
	s.own |= l.signs
	s.noise += count(l.noise)
	s.checks += count(l.check)
	s.figures += l.figures
	s.speeds += l.speeds
	s.set += l.set
	s.percents += l.percents
	if l.figures == 0 || l.isProse() {
		return
	}
	s.rows++
	s.precise += l.precise
	s.timed += count(l.isTimed())
	s.measured += count(l.isMeasured())
	s.bare += count(l.isBare())
	s.wordy += count(l.words > longestLabel-1 && !l.aligned)
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
