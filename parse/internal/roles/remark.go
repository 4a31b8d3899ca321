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
		tokens   lazy[[]region.Token]
		says     lazy[mention]
		lower    lazy[string]
		whole    lazy[[]string]
		cues     lazy[[][]string]
		stated   lazy[bench.Direction]
		runCount lazy[int]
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
func (r *Remark) Mentions(label string) bool {
	start := strings.TrimLeftFunc(label, func(c rune) bool { return !unicode.IsLetter(c) })
	if end := strings.IndexFunc(start, func(c rune) bool { return !unicode.IsLetter(c) }); end >= 0 {
		start = start[:end]
	}
	return strings.Contains(r.lower(), strings.ToLower(start)) && vocab.HasWords(r.whole(), label)
}

// quotesStrayUnit detects a unit in somebody else's prose, which names no metric and leads up to no figures.
func (r *Remark) quotesStrayUnit(depth int) bool {
	return r.Depth > depth && r.Kind == outline.Sentence && !r.Leads && r.says().word == "" && !r.says().mixed
}

// endsVersion detects the 12 of "Linux 6.12 runs".
func endsVersion(text string, n int) bool {
	return strings.Contains(text, fmt.Sprintf(".%d runs", n)) || strings.Contains(text, fmt.Sprintf(".%02d runs", n))
}
