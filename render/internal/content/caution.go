package content

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// Doubtful replaces every outcome of a doubtful reading, so that nothing that
// counts, colours or picks significant changes can take one.
const Doubtful verdict.Outcome = "doubtful"

// Caution goes before all else that is said of doubtful readings. It is zero where all are sure.
type Caution struct {
	// Mark reads like "Doubtful reading in 2 of 5 experiments".
	Mark    string
	Reasons []string
}

func isDoubtful(e *verdict.Experiment) bool { return e.Confidence == bench.Doubtful }

// IsDoubtful reports whether every member is.
func (f Family) IsDoubtful() bool { return countDoubtful(f.Experiments) == len(f.Experiments) }

func masked(experiments []verdict.Experiment) []verdict.Experiment {
	experiments = slices.Clone(experiments)
	for i := range experiments {
		if e := &experiments[i]; isDoubtful(e) {
			e.Comparisons = slices.Clone(e.Comparisons)
			for j := range e.Comparisons {
				e.Comparisons[j].Outcome = Doubtful
			}
		}
	}
	return experiments
}

// maskMeans goes by the rule that doubtful readings are averaged only where no sure one compares anything.
func maskMeans(means []verdict.Overall, experiments []*verdict.Experiment) []verdict.Overall {
	if slices.ContainsFunc(experiments, func(e *verdict.Experiment) bool { return !isDoubtful(e) && len(e.Comparisons) > 0 }) {
		return means
	}
	means = slices.Clone(means)
	for i := range means {
		means[i].Outcome = Doubtful
	}
	return means
}

func (r *Report) maskFindings(h verdict.Headline) verdict.Headline {
	for i, f := range h.Findings {
		if f.Experiment < len(r.Experiments) && isDoubtful(&r.Experiments[f.Experiment]) {
			h.Findings[i].Outcome = Doubtful
		}
	}
	return h
}

// Mark returns the mark for some experiments, which is empty where all are sure.
func Mark(experiments ...*verdict.Experiment) string {
	switch doubtful := countDoubtful(experiments); doubtful {
	case 0:
		return ""
	case len(experiments):
		return "Doubtful reading"
	default:
		return fmt.Sprintf("Doubtful reading in %d of %s", doubtful, words.Count(len(experiments), "experiment"))
	}
}

func countDoubtful(experiments []*verdict.Experiment) int {
	n := 0
	for _, e := range experiments {
		if isDoubtful(e) {
			n++
		}
	}
	return n
}

// placeCautions gives the reason at the top where one covers all that the answer rests on.
// Otherwise each family has its own, unless the family before it gave the same.
func (r *Report) placeCautions() {
	main := r.MainExperiments()
	r.Caution.Mark = Mark(main...)
	var said []string
	if reasons := reasonsOf(main); countDoubtful(main) == len(main) && len(reasons) == 1 {
		r.Caution.Reasons, said = reasons, reasons
	}
	for i := range r.Main {
		f := &r.Main[i]
		reasons := reasonsOf(f.Experiments)
		if len(r.Main) > 1 || len(said) == 0 {
			f.Caution.Mark = Mark(f.Experiments...)
		}
		if !slices.Equal(reasons, said) {
			f.Caution.Reasons, said = reasons, reasons
		}
	}
	given := map[string]bool{}
	for _, reason := range reasonsOf(main) {
		given[reason] = true
	}
	for i := range r.Side {
		experiments := experimentsOf(r.Side[i].families)
		r.Side[i].Caution = Caution{Mark(experiments...), slices.DeleteFunc(reasonsOf(experiments), func(reason string) bool { return given[reason] })}
	}
}

func reasonsOf(experiments []*verdict.Experiment) []string {
	var reasons []string
	seen := map[string]bool{}
	for _, e := range experiments {
		for _, note := range e.Notes {
			if note.Kind == notekind.Doubtful && !seen[note.Text] {
				seen[note.Text], reasons = true, append(reasons, note.Text)
			}
		}
	}
	return reasons
}

// doubtPlace names the group that a reason for doubt is about.
func doubtPlace(e *verdict.Experiment) string { return cmp.Or(e.Group, e.Title) }
