package roles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/memo"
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
	// amount is the figure that the passage itself gives in the unit, or 0.
	amount float64
}

// isOfOtherAmount detects "under 50,000 requests per second" above figures near 7, which are no such rate.
func (m mention) isOfOtherAmount(level float64) bool {
	const farOff = 300
	return m.amount > 0 && level > 0 && m.word == "" && m.amount > farOff*level
}

// findMention reads the last sentence, which leads in to the figures, and failing that the whole passage.
func (r *Remark) findMention() mention {
	if r.Kind == outline.Command {
		return mention{}
	}
	last := mentionIn(r.Label, r.Kind)
	if last.unit != "" || last.mixed || r.Label == r.Text || r.Leads && last.word == "" && namesGauge(r.Label) {
		return last
	}
	if whole := mentionIn(r.Text, r.Kind); last.word == "" || whole.unit != "" && whole.quantity == last.quantity {
		return whole
	}
	return last
}

func mentionIn(text string, kind outline.Kind) mention {
	text = withoutBracketLegend(WithoutSettings(text))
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
	said.mixed, said.amount = !named && vocab.NamesMeasure(words), amountOf(text, " per second")
	unit, rest, ok := vocab.CutUnit(text)
	if ok && vocab.IsPower(unit.Name) && strings.Contains(text, " per "+unit.Name) {
		return mention{word: "per " + unit.Name, better: bench.Higher}
	}
	// A benchmark may as well try for more "faults per second".
	if ok && unit.Better == bench.Unknown && named && strings.HasSuffix(unit.Base, "/s") && strings.Contains(unit.Name, measure.Word) {
		return mention{unit: withMagnitude(text, unit.Name)}
	}
	isAnnounced := ok && !named && strings.HasSuffix(strings.TrimRight(text, ":."), " in "+unit.Name)
	if !ok || unit.Better == bench.Unknown && (named || kind == outline.Sentence && !isAnnounced) || unit.Quantity == bench.Count && len(words) > 4 {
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
	return mention{unit: withMagnitude(text, unit.Name), word: said.word, quantity: unit.Quantity, better: unit.Better, amount: amountOf(text, unit.Name)}
}

// amountOf finds a whole figure right before a unit, or before one word more.
func amountOf(text, unit string) float64 {
	before, _, named := strings.Cut(text, unit)
	if !named {
		return 0
	}
	words := strings.Fields(before)
	for _, word := range slices.Backward(words[max(0, len(words)-2):]) {
		if amount, err := strconv.Atoi(strings.ReplaceAll(word, ",", "")); err == nil {
			return float64(amount)
		}
	}
	return 0
}

// lengthOfRun finds "duration 15" and "runtime of 60s", which say how long each run was made to last.
var lengthOfRun = memo.Regexp(`(?i)\b(?:duration|runtime)(?: of)? \d{1,3}(?: ?(?:s|secs?|seconds|mins?|minutes))?([,:;)]|\.? |\.?$)`)

// WithoutSettings drops words such as "delay_ms=0" and "--duration", whose unit is not that of the results.
func WithoutSettings(text string) string {
	if strings.Contains(text, "uration ") || strings.Contains(text, "untime ") {
		text = lengthOfRun().ReplaceAllString(text, "$1")
	}
	if !strings.Contains(text, "=") && !strings.Contains(text, " -") {
		return text
	}
	return strings.Join(slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		_, value, _ := strings.Cut(word, "=")
		return vocab.HasDigit(value) || len(word) > 1 && word[0] == '-'
	}), " ")
}

// withoutLoad drops the corner of a table whose rows are sizes, or amounts of a setting where the lead-in names another metric or unit.
func withoutLoad(near []*Remark, p *Point) []*Remark {
	if len(near) == 0 || near[0].Style != outline.CaptionStyle || !vocab.HasDigit(p.at(grid.Rows)) {
		return near
	}
	announcesOtherUnit := func(r *Remark) bool {
		unit := r.says().unit
		return unit != "" && unit != near[0].says().unit && strings.Contains(r.Text, " in "+unit)
	}
	if !vocab.HasLetter(p.at(grid.Rows)) && (near[0].says().quantity == bench.Size || vocab.IsOnlyUnit(near[0].Text) && slices.ContainsFunc(near[1:], announcesOtherUnit)) {
		return near[1:]
	}
	if own := near[0].says().better; slices.ContainsFunc(near[1:], func(r *Remark) bool {
		return (r.says().unit != "" || r.says().word != "" && !vocab.HasLetter(p.at(grid.Rows))) && r.says().better != own
	}) {
		return near[1:]
	}
	return near
}

// withMagnitude keeps the "million" of "in millions of packets per second" with its unit.
func withMagnitude(text, unit string) string {
	before, _, _ := strings.Cut(text, unit)
	before = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(before)), " of"), "s")
	if prefix, named := magnitudes[before[strings.LastIndexAny(before, " ([")+1:]]; named {
		if _, known := vocab.ParseUnit(prefix + unit); known {
			return prefix + unit
		}
	}
	return unit
}

var magnitudes = map[string]string{"thousand": "k", "million": "M", "billion": "G"}

// withoutBracketLegend drops "(rows/s in parentheses)", which is not about the main figures.
func withoutBracketLegend(text string) string {
	for _, end := range []string{" in parentheses)", " in brackets)"} {
		if before, after, ok := strings.Cut(text, end); ok && strings.Contains(before, "(") {
			return before[:strings.LastIndexByte(before, '(')] + after
		}
	}
	return text
}
