package verdict

import (
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/runcount"
)

func (s scope) untested() bool {
	return !slices.ContainsFunc(s.results, func(x placedComparison) bool { return x.Outcome != Untestable })
}

// sayUntestableOnce leaves it to the first finding and the tally, where nothing was tested, and so it does with the hedge.
func (s scope) sayUntestableOnce(findings []Finding) []Finding {
	for i := 1; i < len(findings) && s.untested(); i++ {
		findings[i].Text = strings.TrimSuffix(strings.TrimSuffix(findings[i].Text, untestableMark), hedge)
	}
	return findings
}

// tally reads like "Of 8 comparisons against master: 2 significantly slower, 6 inconclusive."
func (s scope) tally() string {
	var sentences []string
	if len(s.results) > 1 {
		sentences = append(sentences, s.countOutcomes())
	}
	if len(s.results) > 1 && s.untested() {
		var obstacles []string
		for _, x := range s.results {
			if !slices.Contains(obstacles, x.Obstacle) {
				obstacles = append(obstacles, x.Obstacle)
			}
		}
		sentences = append(sentences, "None can be tested: "+strings.Join(obstacles, ", or ")+".")
	}
	if s.doubtful > 0 {
		sentences = append(sentences, "Not counted: "+count(s.doubtful, "doubtful comparison")+".")
	}
	return strings.Join(sentences, " ")
}

func (s scope) countOutcomes() string {
	ways := []string{"worse", "better", "higher", "lower", "equal"}
	if !slices.ContainsFunc(s.results, func(x placedComparison) bool { return x.Effect != Neutral && !x.experiment.isSpeed() }) {
		ways[0], ways[1] = "slower", "faster"
	}
	// Where one is doubtful all are, and nothing of such a reading is called significant.
	e := s.results[0].experiment
	firmly, unchanged, loosely := "significantly ", "with no significant change", " but untestable"
	if e.doubtful() {
		firmly, unchanged = "clearly ", "within the margin"
	}
	if s.untested() {
		loosely = ""
	}
	counts := map[string]int{}
	for _, x := range s.results {
		switch way := ways[x.way()]; {
		case x.Outcome == Significant:
			counts[firmly+way]++
		case x.Outcome == Untestable && x.Movement == "":
			counts[lacksFigure]++
		case x.Outcome == Untestable:
			counts[way+loosely]++
		case x.Outcome == Equivalent:
			counts[unchanged]++
		default:
			counts[string(x.Outcome)]++
		}
	}
	var firm, loose, parts []string
	for _, way := range ways {
		firm, loose = append(firm, firmly+way), append(loose, way+loosely)
	}
	for _, kind := range slices.Concat(firm, []string{string(Fragile), unchanged, string(Inconclusive)}, loose, []string{lacksFigure}) {
		if counts[kind] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[kind], kind))
		}
	}
	subject := fmt.Sprintf("Of %d comparisons", len(s.results))
	if baseline := s.shared(func(x placedComparison) string { return x.Baseline }); baseline != "" {
		subject += " against " + baseline
	}
	return subject + ": " + e.hedged(strings.Join(parts, ", ")) + "."
}

const lacksFigure = "without a figure"

// way is 0 for worse, 1 for better, 2 for higher, 3 for lower and 4 for equal.
func (x placedComparison) way() int {
	return slices.Index([]bool{x.Effect == Regression, x.Effect == Improvement, x.change() > 0, x.change() < 0, true}, true)
}

// failures counts the failed runs, as a variant that fails is a finding.
func (s scope) failures() string {
	var labels []string
	failed, seen, baselineFailed := 0, map[string]bool{}, false
	for _, f := range s.families {
		for _, member := range f.Members {
			for _, series := range s.Experiments[member].Series {
				n := runcount.Of(series.Runs, bench.Failed)
				failed, baselineFailed = failed+n, baselineFailed || n > 0 && series.IsBaseline
				if n > 0 && !seen[series.Label] {
					seen[series.Label], labels = true, append(labels, series.Label)
				}
			}
		}
	}
	switch {
	case failed == 0:
		return ""
	case baselineFailed:
		return count(failed, "run") + " failed with " + listAll(labels) + "."
	default:
		return count(failed, "run") + " failed with " + listAll(labels) + ", and none with the baseline."
	}
}
