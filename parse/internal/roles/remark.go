package roles

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Remark is a passage with its words.
type Remark struct {
	*outline.Passage
	Words []string
	// Where places it, for a decision's reason.
	Where string
	// known is worked out once, since every sheet near the passage asks.
	known struct {
		tokens    lazy[[]region.Token]
		says      lazy[mention]
		lower     lazy[string]
		whole     lazy[[]string]
		cues      lazy[[][]string]
		stated    lazy[bench.Direction]
		runCount  lazy[int]
		speeds    lazy[[]*cells.Figure]
		spread    lazy[vocab.Statistic]
		legend    lazy[bench.Direction]
		named     lazy[namedBenchmark]
		ownMetric lazy[bool]
	}
}

// lazy is sync.OnceValue for one goroutine, without its allocations.
type lazy[T any] struct {
	value T
	done  bool
}

func (l *lazy[T]) get(work func() T) T {
	if !l.done {
		l.value, l.done = work(), true
	}
	return l.value
}

func (d *Document) remarkOn(passage *outline.Passage) *Remark {
	if r, ok := d.remarks[passage]; ok {
		return r
	}
	r := &Remark{Passage: passage, Words: vocab.Words(passage.Text), Where: d.where(passage)}
	if d.remarks == nil {
		d.remarks = map[*outline.Passage]*Remark{}
	}
	d.remarks[passage] = r
	return r
}

// tokens gives none for a passage without figures, since only those are asked for.
func (r *Remark) tokens() []region.Token {
	return r.known.tokens.get(func() []region.Token {
		if !vocab.HasDigit(r.Text) {
			return nil
		}
		return region.Tokenize(r.Text, cells.StyleOf(r.Text))
	})
}

// speeds are its times and rates that have two digits or more.
func (r *Remark) speeds() []*cells.Figure {
	return r.known.speeds.get(func() (all []*cells.Figure) {
		for _, token := range r.tokens() {
			if f := token.Figure; f != nil && f.Value >= 30*f.Step && region.IsSpeed(f.Unit) {
				all = append(all, f)
			}
		}
		return all
	})
}

// legend is the direction that any of it gives in so many words.
func (r *Remark) legend() bench.Direction {
	return r.known.legend.get(func() bench.Direction { return vocab.StatedDirection(r.Words) })
}

func (r *Remark) spread() vocab.Statistic {
	return r.known.spread.get(func() vocab.Statistic { return vocab.SpreadNamed(r.Words) })
}

// namedBenchmark is a well-known benchmark with its direction.
type namedBenchmark struct {
	better bench.Direction
	name   string
}

func benchmarkIn(words []string) (b namedBenchmark) {
	b.better, b.name = vocab.DirectionOfBenchmark(words)
	return b
}

func (r *Remark) benchmark() namedBenchmark {
	return r.known.named.get(func() namedBenchmark { return benchmarkIn(r.Words) })
}

func (r *Remark) says() mention { return r.known.says.get(r.findMention) }

func (r *Remark) lower() string {
	return r.known.lower.get(func() string { return strings.ToLower(r.Text) })
}

func (r *Remark) whole() []string {
	return r.known.whole.get(func() []string { return vocab.WholeWords(r.Text) })
}

func (r *Remark) cues() [][]string {
	return r.known.cues.get(func() [][]string { return vocab.BaselineCues(r.Words) })
}

// stated is the direction that its last sentence gives in so many words.
func (r *Remark) stated() bench.Direction {
	return r.known.stated.get(func() bench.Direction { return vocab.StatedDirection(vocab.Words(cmp.Or(r.Label, r.Text))) })
}

func (r *Remark) runCount() int {
	return r.known.runCount.get(func() int {
		if n := vocab.StatedRunCount(r.Words); n > 0 && r.Kind != outline.Command && !endsVersion(r.Text, n) {
			return n
		}
		return vocab.RunCountOption(r.Text)
	})
}

// Mentions reports whether the passage has a label's words, together.
func (r *Remark) Mentions(label string) bool { return r.Uses(NewPhrase(label)) }

// Uses is Mentions for a label that many passages are searched for.
func (r *Remark) Uses(label Phrase) bool {
	return strings.Contains(r.lower(), label.start) && vocab.HasWords(r.whole(), label.text)
}

// Phrase is a label that is ready to be searched for.
type Phrase struct {
	text string
	// start is its first letters, in lower case.
	start string
}

// NewPhrase prepares a label for Uses.
func NewPhrase(label string) Phrase {
	isOther := func(c rune) bool { return !unicode.IsLetter(c) }
	start := strings.TrimLeftFunc(label, isOther)
	if end := strings.IndexFunc(start, isOther); end >= 0 {
		start = start[:end]
	}
	return Phrase{label, strings.ToLower(start)}
}

// quotesStrayUnit detects a unit in somebody else's prose, which names no metric and leads up to no figures.
func (r *Remark) quotesStrayUnit(depth int) bool {
	return r.Depth > depth && r.Kind == outline.Sentence && !r.Leads && r.says().word == "" && !r.says().mixed
}

// endsVersion detects the 12 of "Linux 6.12 runs".
func endsVersion(text string, n int) bool {
	return strings.Contains(text, fmt.Sprintf(".%d runs", n)) || strings.Contains(text, fmt.Sprintf(".%02d runs", n))
}
