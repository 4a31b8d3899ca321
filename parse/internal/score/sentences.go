package score

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// isSpeedInSentence detects a time or a rate in a sentence, or a change of something that is watched as closely.
func (f *facts) isSpeedInSentence() bool {
	traits, d := f.sheet.Traits, f.drafts[0]
	if traits.Wording == "" || d.Measure.Nearness == roles.Beside && isSpeed(d) {
		return traits.Wording != ""
	}
	words, unit := vocab.Words(traits.Wording), d.Measure.Unit
	scored := unit == "" && slices.ContainsFunc(words, vocab.NamesScore) && !slices.Contains(words, "size")
	if traits.Directed {
		// What is named only after bare figures is another thing.
		if before, _, found := strings.Cut(traits.Wording, traits.Lead); found && unit == "" {
			words = vocab.Words(before + traits.Lead)
		}
		return vocab.NamesGauge(words, unit) || (scored || unit == "%" && vocab.NamesWatchedShare(words)) && vocab.SpeaksOfChange(words)
	}
	parsed, _ := vocab.ParseUnit(unit)
	return f.lists[0].areOpposed() && !traits.Guessed && (unit == "%" || scored || parsed.Quantity == bench.Size && vocab.SpeaksOfMemoryUse(words))
}

// tellsMeasuredChange detects "the build went from 32 s to 22 s", which is a result however round its figures are.
func (f *facts) tellsMeasuredChange() bool {
	t := f.sheet.Traits
	if t.Wording == "" || !t.Directed || !f.isSpeedInSentence() || f.changesSetting() || f.Outshone && !isSpeed(f.drafts[0]) {
		return false
	}
	words := vocab.Words(t.Wording)
	if vocab.TellsOfMeasuring(words) {
		return true
	}
	// Few settings are rates, estimates or of many digits, so a gain in such figures needs no name, and no more than an arrow.
	looksMeasured := f.drafts[0].Measure.Quantity == bench.Rate || f.isEstimate() || isPrecise(f.drafts[0])
	if !looksMeasured || vocab.Supposes(words) || vocab.SpeaksOfRange(words) {
		return false
	}
	isPlain := !f.mayBeChosen() && slices.ContainsFunc([]string{"->", "=>", "→", "changed from", "changes from"}, func(joint string) bool { return strings.Contains(t.Wording, joint) })
	return f.improves() && (isPlain || vocab.TellsOfChange(words)) || f.drafts[0].Measure.Quantity == bench.Rate && vocab.SpeaksOfChange(words)
}

// digitsOf gives the first figure of each side as typed, without its point.
func digitsOf(d *roles.Draft) []float64 {
	var all []float64
	for _, s := range d.Sides {
		if p := s.Points[0]; len(p.Runs) > 0 {
			all = append(all, math.Round(p.Runs[0].Value/p.Step))
		}
	}
	return all
}

// isPrecise detects a figure of three digits or more that ends in no zero, beside none that is round.
func isPrecise(d *roles.Draft) bool {
	digits := digitsOf(d)
	return !slices.ContainsFunc(digits, func(n float64) bool { return n > 100 && math.Mod(n, 100) == 0 }) &&
		slices.ContainsFunc(digits, func(n float64) bool { return n > 100 && math.Mod(n, 10) != 0 && !cells.IsRound(n) })
}

// looksChosen detects figures such as 30 and 5, or 250 and 100, which are as likely settings as results.
func looksChosen(d *roles.Draft) bool {
	digits := digitsOf(d)
	return len(digits) > 0 && !slices.ContainsFunc(digits, func(n float64) bool {
		for n > 100 && math.Mod(n, 10) == 0 {
			n /= 10
		}
		return n > 2 && math.Mod(n, 5) != 0 || n > 100
	})
}

// mayBeChosen detects whole figures that the sentence or their looks give for settings, with no estimate or stated change to say otherwise.
func (f *facts) mayBeChosen() bool {
	d, words := f.drafts[0], vocab.Words(f.sheet.Traits.Wording)
	if f.isEstimate() || f.Arithmetic.InProse {
		return false
	}
	isWhole := d.First().Step >= 1
	// A rate in bits is mostly that of a line or a bus.
	isRating := isWhole && strings.HasSuffix(d.Measure.Unit, "bps") && !slices.Contains(words, "throughput")
	return isWhole && vocab.TellsOfChoice(words) && vocab.Merit(words) == 0 || (looksChosen(d) || isRound(d) && f.sheet.Traits.Directed || isRating) && !vocab.TellsOfTrial(words)
}

func (f *facts) improves() bool {
	d := f.drafts[0]
	return d.Measure.Better != bench.Unknown && span(d) > 1 && !f.Worsens()
}

// isEstimate detects a first figure that is typed as "~12 s" or "about 12 s".
func (f *facts) isEstimate() bool {
	lead := strings.Fields(f.sheet.Traits.Lead)
	return slices.ContainsFunc(lead[max(0, len(lead)-3):], func(word string) bool { return strings.Contains(word, "~") || vocab.IsEstimate(word) })
}

// goesAsTold is 1 for a measured change in a sentence that is for the better, or is a loss of which the sentence complains.
// It is a half for like clauses whose sides are no baseline and change.
func (f *facts) goesAsTold() float64 {
	const farApart, unrelated = 40, 1000
	t, d, l := f.sheet.Traits, f.drafts[0], f.lists[0]
	if t.Wording == "" || d.Measure.Better == bench.Unknown || t.Unused > 0 || f.Restated || f.Wary {
		return 0
	}
	words := vocab.Words(t.Wording)
	if f.mayBeChosen() || slices.Contains(vocab.Words(t.Lead), "not") {
		return 0
	}
	holds := f.improves() || f.Worsens() && vocab.Complains(words) && vocab.Merit(words) <= 0
	switch {
	case t.Directed:
		return is(holds && f.tellsMeasuredChange())
	case t.Guessed || t.Recalled || !f.isSpeedInSentence() || f.changesSetting() || vocab.Supposes(words):
		return 0
	case l.areOpposed() || l.areSwitched():
		return is(holds && span(d) < unrelated)
	case t.Twinned && span(d) > 1 && share(l.short, vocab.IsVersion) == 1:
		return 1
	}
	return is(t.Twinned && span(d) > 1 && span(d) < farApart) / 2
}

// mayRunBackwards detects "without the patch it goes from 9 s to 12 s" and "on master it takes 12 s instead of 9 s".
func (f *facts) mayRunBackwards() bool {
	t := f.sheet.Traits
	if !t.Directed {
		return false
	}
	words := vocab.Words(t.Wording)
	before, _, _ := strings.Cut(t.Wording, t.Lead)
	return vocab.SpeaksOfUndoing(words) || (slices.Contains(words, "instead") || slices.Contains(words, "rather")) && vocab.TellsOfBaseline(before+t.Lead)
}

// changesSetting detects "raise the timeout from 5 s to 30 s", by the words that lead up to the figures.
func (f *facts) changesSetting() bool {
	t := f.sheet.Traits
	// The transfers a second of a link are a rating.
	if t.Wording == "" || f.drafts[0].Measure.Unit == "GT/s" {
		return t.Wording != ""
	}
	round, words := isRound(f.drafts[0]) && !f.isEstimate(), vocab.Words(t.Wording)
	lead := vocab.Words(roles.WithoutSettings(strings.ReplaceAll(t.Lead, `"`, " ")))
	return vocab.LeadsToSetting(lead, round) || vocab.OpensWithOrder(words) ||
		round && (vocab.OrdersChange(words) || slices.ContainsFunc(strings.Fields(t.Lead), isConstant) || vocab.LeadsToSetting(vocab.Words(strings.Join(f.drafts[0].Workload, " ")), round))
}

// worsensUnremarked detects "this cuts the log traffic from 2 GB/s to 1 GB/s", where less of a rate is the aim.
func (f *facts) worsensUnremarked() bool {
	d, t := f.drafts[0], f.sheet.Traits
	fell := d.Sides[1-min(1, d.Baseline)].Level() < d.Sides[d.Baseline].Level()
	worse := d.Measure.Better == bench.Higher && fell || d.Measure.Unit == "%" && !fell && d.Measure.Better != bench.Higher
	words := vocab.Words(t.Wording)
	praisedRise := d.Measure.Better == bench.Lower && !fell && vocab.Merit(words) > 0
	return t.Wording != "" && (t.Directed || d.Sides[0].Label == grid.After) && (worse && (!vocab.Complains(words) || vocab.Merit(words) > 0) || praisedRise)
}

// isPlainChange detects "from 32 s to 22 s" in a text with no table, whose sentences are then no side remarks.
func (f *facts) isPlainChange() bool {
	t, d := f.sheet.Traits, f.drafts[0]
	words := vocab.Words(t.Wording)
	timed := d.Measure.Nearness == roles.Beside && isSpeed(d)
	// Where nobody picked the text, only a time or a rate is taken for its point.
	if !f.Alone || !t.Directed || t.Unused > 0 || f.Wary && !timed {
		return false
	}
	return f.tellsMeasuredChange() || timed && !f.changesSetting() && !vocab.Supposes(words) && vocab.SpeaksOfChange(words)
}

// tellsCountedChange detects "the pack shrinks from 6824090 to 6622627 bytes".
func (f *facts) tellsCountedChange() bool {
	t := f.sheet.Traits
	words := vocab.Words(t.Wording)
	return t.Wording != "" && t.Directed && !f.Outshone && !f.isSpeedInSentence() && !isRound(f.drafts[0]) && !f.changesSetting() &&
		!vocab.IsVersion(t.Lead) && vocab.SpeaksOfChange(words) && !vocab.Supposes(words)
}

// mayTellTimesOfDay detects "13:30" in a sentence, where the text tells of no measuring.
func (f *facts) mayTellTimesOfDay() bool {
	const lastHour = 23
	t, seconds := f.sheet.Traits, int(f.drafts[0].Sides[0].Level())
	return t.Wording != "" && f.drafts[0].First().Step >= 1 && seconds/60 <= lastHour && strings.Contains(t.Wording, fmt.Sprintf("%d:%02d", seconds/60, seconds%60)) &&
		!vocab.TellsOfMeasuring(vocab.Words(t.Wording)) && !f.speaksOfSpeed()
}

// isConstant detects a name such as MAX_WAIT.
func isConstant(word string) bool {
	return strings.Contains(word, "_") && word == strings.ToUpper(word) && vocab.HasLetter(word) && !strings.HasPrefix(word, "CONFIG_")
}
