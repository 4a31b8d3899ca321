package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// mention is what a passage says of the figures' metric.
type mention struct {
	unit, word string
	quantity   bench.Quantity
	better     bench.Direction
	// mixed marks a passage that speaks of metrics of both directions.
	mixed bool
}

// findMention reads the last sentence, which leads in to the figures, and failing that the whole passage.
func (r *Remark) findMention() mention {
	if r.Kind == outline.Command {
		return mention{}
	}
	last := mentionIn(r.Label, r.Kind)
	if last.unit != "" || last.mixed {
		return last
	}
	if whole := mentionIn(r.Text, r.Kind); last.word == "" || whole.unit != "" && whole.quantity == last.quantity {
		return whole
	}
	return last
}

func mentionIn(text string, kind outline.Kind) mention {
	text = WithoutSettings(text)
	words := vocab.Words(text)
	var said mention
	if _, agree := vocab.MeasureIn(words); !agree && vocab.NamesMeasure(words) && slices.Contains(words, "and") && !strings.Contains(text, "(") {
		return mention{mixed: true}
	}
	if kind == outline.Sentence || len(words) > 2*longestName {
		words = vocab.WithoutIdleWords(words)
	}
	if vocab.SpeaksOfCodeSize(words) && !vocab.NamesMeasure(words) {
		return mention{word: "size", quantity: bench.Size, better: bench.Lower}
	}
	measure, named := vocab.MeasureIn(words)
	if named {
		said = mention{word: measure.Word, quantity: measure.Quantity, better: measure.Better}
	}
	said.mixed = !named && vocab.NamesMeasure(words)
	unit, rest, ok := vocab.CutUnit(text)
	// A benchmark may as well try for more "faults per second".
	if ok && unit.Better == bench.Unknown && named && strings.HasSuffix(unit.Base, "/s") && strings.Contains(unit.Name, measure.Word) {
		return mention{unit: unit.Name}
	}
	if !ok || unit.Better == bench.Unknown && (named || kind == outline.Sentence) || unit.Quantity == bench.Count && len(words) > 4 {
		return said
	}
	if other, _, ok := vocab.CutUnit(rest); ok && other.Better != bench.Unknown && other.Better != unit.Better {
		return mention{mixed: true}
	}
	if said.better != unit.Better {
		if named && kind == outline.Sentence && !strings.Contains(text, "in "+unit.Name) && !strings.Contains(text, "("+unit.Name) {
			return mention{mixed: true}
		}
		said.word = ""
	}
	return mention{unit: unit.Name, word: said.word, quantity: unit.Quantity, better: unit.Better}
}

// WithoutSettings drops words such as "delay_ms=0" and "--duration", whose unit is not that of the results.
func WithoutSettings(text string) string {
	if !strings.Contains(text, "=") && !strings.Contains(text, " -") {
		return text
	}
	return strings.Join(slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		_, value, _ := strings.Cut(word, "=")
		return vocab.HasDigit(value) || len(word) > 1 && word[0] == '-'
	}), " ")
}

// withoutLoad drops the corner of a table whose rows are an offered load, where the lead-in names another metric.
func withoutLoad(near []*Remark, p *Point) []*Remark {
	if len(near) < 2 || near[0].Style != outline.CaptionStyle || !vocab.HasDigit(p.at(grid.Rows)) {
		return near
	}
	if own := near[0].says().better; slices.ContainsFunc(near[1:], func(r *Remark) bool { return r.says().unit != "" && r.says().better != own }) {
		return near[1:]
	}
	return near
}

// headingOfShares finds "CPU (%)" or "idle, in %" in a table's corner or right above it, or gives nil.
func (c *Context) headingOfShares() *Remark {
	const longest = 4
	for _, r := range c.Near {
		isMarked := strings.HasSuffix(r.Label, "(%)") || strings.HasSuffix(r.Label, "[%]") || strings.HasSuffix(r.Label, " in %")
		isCorner := r.Style == outline.CaptionStyle
		name := strings.TrimRight(r.Label, " ([%])")
		if isMarked && r.Kind < outline.Command && len(r.Words) <= longest && !vocab.IsDerived(name) && (!isCorner || vocab.NamesMetric(name)) {
			return r
		}
		if !isCorner {
			break
		}
	}
	return nil
}
