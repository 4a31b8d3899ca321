package browse

import (
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/verdict"
)

// note is a remark that shows as long as one of its comparisons does.
// It has no remedy, since those name flags and are for the terminal.
type note struct {
	Text string
	// For lists the numbers of those comparisons, and is empty if the note always shows.
	For      string
	Doubtful bool
}

func noteOn(text string, comparisons []*comparison) note {
	numbers := make([]string, len(comparisons))
	for i, c := range comparisons {
		numbers[i] = strconv.Itoa(c.Number)
	}
	return note{visible(text), strings.Join(numbers, " "), allDoubtful(comparisons)}
}

func hasOutcome(outcome verdict.Outcome) func(*comparison) bool {
	return func(c *comparison) bool { return c.judged.Outcome == outcome }
}

// subjects says which comparisons a note is about, by its kind.
var subjects = map[string]func(*comparison) bool{
	notekind.FragileChance:     hasOutcome(verdict.Fragile),
	notekind.FragileDrift:      hasOutcome(verdict.Fragile),
	notekind.FragileForks:      hasOutcome(verdict.Fragile),
	notekind.FragileMarks:      hasOutcome(verdict.Fragile),
	notekind.FragileRanks:      hasOutcome(verdict.Fragile),
	notekind.FragileMean:       func(*comparison) bool { return true },
	notekind.Inconclusive:      hasOutcome(verdict.Inconclusive),
	notekind.InconclusiveDrift: hasOutcome(verdict.Inconclusive),
	notekind.InconclusiveMarks: hasOutcome(verdict.Inconclusive),
	notekind.LeastRuns:         hasOutcome(verdict.Untestable),
	notekind.NoiseLimit:        hasOutcome(verdict.Untestable),
	notekind.DriftUnchecked:    func(c *comparison) bool { return c.judged.Outcome != verdict.Untestable },
	notekind.FewRunsForRanks:   func(c *comparison) bool { return c.judged.MannWhitney != nil },
	notekind.UnknownDirection:  func(c *comparison) bool { return c.experiment.Better == bench.Unknown },
	notekind.Sampled:           func(c *comparison) bool { return c.experiment.Sampled },
	notekind.SmallChange:       func(c *comparison) bool { return c.Ratio > 0 && c.Ratio < 1/0.99 },
}

// concerned returns those of the comparisons that a note of this kind is about, or nil if the kind does not tell.
func concerned(kind string, comparisons []*comparison) []*comparison {
	about := subjects[kind]
	if about == nil {
		return nil
	}
	var kept []*comparison
	for _, c := range comparisons {
		if about(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

// narrowed is concerned, with all the comparisons where the kind does not tell.
func narrowed(kind string, comparisons []*comparison) []*comparison {
	if kept := concerned(kind, comparisons); kept != nil {
		return kept
	}
	return comparisons
}

// addExperimentNotes puts a note on its comparison if it has just one, and else under the group.
func (g *group) addExperimentNotes(e *verdict.Experiment, comparisons []*comparison) {
	for _, each := range e.Notes {
		text, about := visible(each.Text), narrowed(each.Kind, comparisons)
		if named := namedIn(each.Text, about); named != nil {
			about = []*comparison{named}
		}
		switch {
		case each.Kind == notekind.Doubtful:
			if !slices.Contains(g.Doubts, text) {
				g.Doubts = append(g.Doubts, text)
			}
		case len(about) == 1:
			about[0].Notes = append(about[0].Notes, text)
		default:
			g.Notes = append(g.Notes, noteOn(strings.TrimPrefix(nameOf(e)+": "+text, ": "), about))
		}
	}
}

// namedIn returns the comparison whose candidate a note opens with, as in "v2: ..." or "v2 is fragile".
func namedIn(text string, comparisons []*comparison) *comparison {
	candidates := make([]string, len(comparisons))
	for i, c := range comparisons {
		candidates[i] = c.judged.Candidate
	}
	if label := notekind.SubjectOf(text, candidates).Label; label != "" {
		return comparisons[slices.Index(candidates, label)]
	}
	return nil
}

// variant is a candidate on one metric, which is what a geometric mean sums up.
type variant struct{ metric, candidate string }

func byVariant(comparisons []*comparison) map[variant][]*comparison {
	variants := map[variant][]*comparison{}
	for _, c := range comparisons {
		v := variant{c.experiment.Metric, c.judged.Candidate}
		variants[v] = append(variants[v], c)
	}
	return variants
}

func familyNotes(family verdict.Family, comparisons []*comparison) []note {
	var notes []note
	variants := byVariant(comparisons)
	for _, overall := range family.Overall {
		text := strings.TrimPrefix(family.Metric+", "+overall.Candidate+": "+overall.Text+".", ", ")
		notes = append(notes, noteOn(text, variants[variant{family.Metric, overall.Candidate}]))
	}
	for _, each := range family.Notes {
		notes = append(notes, noteOn(strings.TrimPrefix(family.Metric+": "+each.Text, ": "), narrowed(each.Kind, comparisons)))
	}
	return notes
}

func reportNotes(report *verdict.Report, comparisons []*comparison) []note {
	var notes []note
	variants, overall := byVariant(comparisons), report.Overall
	for _, each := range report.Notes {
		// The verdicts say this already.
		if each.Kind == notekind.NoSpread {
			continue
		}
		about := concerned(each.Kind, comparisons)
		// These notes word the entries of Overall, in order.
		if each.Kind == notekind.Overall && len(overall) > 0 {
			about, overall = variants[variant{overall[0].Metric, overall[0].Candidate}], overall[1:]
		}
		notes = append(notes, noteOn(each.Text, about))
	}
	return notes
}
