package screen

import "github.com/benchsig/benchsig/parse/internal/memo"

// knownLines spares the lines that a list repeats, in quotations, logs and new versions of a patch: half of all.
var knownLines memo.Numbers[packedLine]

func readLine(text string) line {
	// A line has at most one word or figure in two bytes, so these counts fit.
	if len(text) > 2*mostCounted {
		return readNewLine(text)
	}
	return knownLines.Get(text, func(text string) packedLine { return readNewLine(text).packed() }).unpacked()
}

// packedLine has, from its lowest bits, the eight counts of a line, its three flags and its signs.
type packedLine uint64

const (
	countBits   = 6
	mostCounted = 1<<countBits - 1
	flagsAt     = 8 * countBits
	signsAt     = flagsAt + 3
)

func (l line) packed() (p packedLine) {
	for i, n := range [...]int{l.figures, l.speeds, l.set, l.precise, l.sizes, l.percents, l.words, l.grammar} {
		p |= packedLine(n) << (i * countBits)
	}
	flags := count(l.aligned) | count(l.noise)<<1 | count(l.check)<<2
	return p | packedLine(flags)<<flagsAt | packedLine(l.signs)<<signsAt
}

func (p packedLine) unpacked() line {
	counted := func(i int) int { return int(p>>(i*countBits)) & mostCounted }
	flagged := func(i int) bool { return p>>(flagsAt+i)&1 != 0 }
	return line{
		figures: counted(0), speeds: counted(1), set: counted(2), precise: counted(3), sizes: counted(4), percents: counted(5),
		words: counted(6), grammar: counted(7), aligned: flagged(0), noise: flagged(1), check: flagged(2), signs: signs(p >> signsAt),
	}
}
