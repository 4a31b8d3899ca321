package build

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	assumedSDNote = bench.Note{
		Kind:   notekind.AssumedSD,
		Text:   "The text does not say what its +/- is; it is taken as the standard deviation of the runs.",
		Remedy: "If it is something else, ask for the runs.",
	}
	exactNote = bench.Note{
		Kind: notekind.Exact,
		Text: "The input declares a unit exact, so one run a side is enough.",
	}
	notAnSDNote = bench.Note{
		Kind:   notekind.UnusableSpread,
		Text:   "The text gives an interval, or a standard error without a count, so there is no standard deviation.",
		Remedy: "Ask for the runs, or give their number with --runs.",
	}
)

func secondSummaryNote(second, first *roles.Point) bench.Note {
	return bench.Note{
		Kind:   notekind.SecondSummary,
		Text:   fmt.Sprintf("Line %d has the same labels as line %d, so it is left out.", second.Summary.Line, first.Summary.Line),
		Remedy: "Give it a heading of its own.",
	}
}

// addNotes names what the reading leaves out, and where the author's arithmetic is off.
func (b *builder) addNotes(metrics map[string]bool) {
	notes := &b.group.Notes
	if b.Arithmetic.Held >= b.Arithmetic.Failed || b.Arithmetic.Failed < 3 {
		for _, d := range b.Arithmetic.Disagreements {
			*notes = append(*notes, disagreementNote(d)...)
		}
	}
	*notes = append(*notes, b.Notes...)
	*notes = append(*notes, b.unmatchedNote(metrics)...)
	*notes = append(*notes, settingsNotes(b.Drafts, b.name)...)
	for _, d := range b.Drafts {
		for _, side := range d.LeftOut {
			*notes = append(*notes, bench.Note{
				Kind: notekind.LeftOut, Remedy: "If it is a side, give its runs.",
				Text: fmt.Sprintf("Line %d, %s, is left out: it is one figure among series of runs.", side.Points[0].Line(), strconv.Quote(clip(side.Label))),
			})
		}
	}
	for _, s := range b.Used {
		for _, note := range s.Notes {
			if s.Document.Source != "" {
				note.Text = s.Document.Source + ": " + note.Text
			}
			*notes = append(*notes, note)
		}
	}
}

func disagreementNote(d roles.Disagreement) []bench.Note {
	from, to := d.Draft.Sides[d.Draft.Baseline], d.Draft.Sides[1-d.Draft.Baseline]
	a, b := from.Level(), to.Level()
	if !(a > 0 && b > 0) || from.Figures() > 1 {
		return nil
	}
	actual := fmt.Sprintf("%+.3g%%", 100*(b/a-1))
	if d.Unit == "x" || b > 10*a {
		actual = fmt.Sprintf("%.3gx", b/a)
	}
	return []bench.Note{{
		Kind:   notekind.PercentDisagrees,
		Text:   fmt.Sprintf("Line %d says %s, but its figures give %s; the figures are used.", d.Line, d.Text, actual),
		Remedy: "Ask the author which is right.",
	}}
}

// unmatchedNote lists the figures that only one variant has.
func (b *builder) unmatchedNote(metrics map[string]bool) []bench.Note {
	var names []string
	seen := map[string]bool{}
	for _, d := range b.Lone {
		p := d.First()
		name := fmt.Sprintf("%s (only %s)", cmp.Or(workloadName(d.Workload), fmt.Sprint("line ", p.Line())), clip(d.Sides[0].Label))
		if !seen[name] && !p.Metric.Secondary && (metrics[cmp.Or(p.Metric.Name, p.Metric.Unit)] || p.Metric.Name == "") {
			names, seen[name] = append(names, name), true
		}
	}
	for _, p := range b.Sideless {
		if name := fmt.Sprintf("line %d (no side)", p.Line()); !seen[name] && metrics[cmp.Or(p.Metric.Name, b.group.Experiments[0].Metric)] {
			names, seen[name] = append(names, name), true
		}
	}
	if len(names) == 0 {
		return nil
	}
	// A list that cannot be whole may as well be short.
	const mostListed, examples = 20, 5
	listed := len(names)
	if listed > mostListed {
		listed = examples
	}
	return []bench.Note{{
		Kind:   notekind.Unmatched,
		Text:   fmt.Sprintf("Not compared, for want of a counterpart: %s.", vocab.ListSome(names, listed)),
		Remedy: "Run them on both sides, under the same names.",
	}}
}
