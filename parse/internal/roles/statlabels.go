package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

func cutStatistics(meanings []*meaning, areSeries bool) {
	type cut struct {
		statistic vocab.Statistic
		rest      string
	}
	cuts := make([]cut, len(meanings))
	kinds := map[vocab.Statistic]bool{}
	// inIdentifier is set by "StdSort".
	named, inIdentifier := 0, false
	for i, m := range meanings {
		if cuts[i].rest = m.rest; !strings.Contains(m.rest, "::") && !namesLibrary(m.rest) && !strings.HasSuffix(m.rest, "*") {
			cuts[i].statistic, cuts[i].rest = vocab.CutStatistic(m.rest)
		}
		if isSpreadOfNothing(m, cuts[i].rest, meanings) {
			cuts[i] = cut{rest: m.rest}
		}
		if statistic := cuts[i].statistic; statistic != vocab.NoStatistic && statistic != vocab.Derived {
			kinds[statistic], named = true, named+1
			inIdentifier = inIdentifier || cuts[i].rest == m.rest
		}
	}
	// Beside "Y", "N" is no count.
	if len(meanings) == 2 && slices.Contains([]string{"yn", "ny"}, strings.ToLower(meanings[0].rest+meanings[1].rest)) {
		return
	}
	together := !areSeries && (len(kinds) > 1 || named == len(meanings) || (kinds[vocab.SD] || kinds[vocab.RelativeSD]) && 5*named >= 2*len(meanings) && !inIdentifier)
	for i, m := range meanings {
		c := cuts[i]
		if implied := statisticBeside(kinds, m, meanings); implied != vocab.NoStatistic {
			c = cut{statistic: implied}
		}
		// A row called "fork overhead" among other tests is one more test.
		if c.statistic == vocab.Derived && len(vocab.Words(m.rest)) > 1 && (!vocab.IsSurelyDerived(m.rest) || isLoneAmongMany(meanings, i)) {
			continue
		}
		if c.statistic == vocab.Derived && len(meanings) <= mostSides && slices.ContainsFunc(meanings, func(other *meaning) bool { return vocab.AreSidesOfOne(m.label, other.label) }) {
			continue
		}
		if c.rest == "" || together || vocab.NamesMetric(c.rest) {
			m.statistic, m.rest = c.statistic, c.rest
		}
	}
}

// statisticBeside reads "count", "dev" and "var", which name statistics only beside other kinds.
func statisticBeside(kinds map[vocab.Statistic]bool, m *meaning, all []*meaning) vocab.Statistic {
	if kinds[vocab.Mean] && kinds[vocab.SD] && strings.EqualFold(m.rest, "count") {
		return vocab.RunCount
	}
	if short := vocab.ShortSpread(m.rest); short != vocab.NoStatistic && (kinds[vocab.Mean] || kinds[vocab.Median]) && !slices.ContainsFunc(all, namesSideOrRun) {
		return short
	}
	return vocab.NoStatistic
}

func namesSideOrRun(m *meaning) bool { return m.numbered || vocab.LeanOf(m.rest) < vocab.Lacking }

// keepRangeAsJob leaves a row called "range" its figures, where no other row is a statistic.
func keepRangeAsJob(meanings []*meaning, x *Axis) {
	isStatistic := func(m *meaning) bool { return m.statistic != vocab.NoStatistic && m.statistic != vocab.Derived }
	at := slices.IndexFunc(meanings, isStatistic)
	if at >= 0 && x.ID == grid.Rows && len(meanings) > 2 && strings.EqualFold(meanings[at].label, "range") && !slices.ContainsFunc(meanings[at+1:], isStatistic) && !meanings[0].numbered {
		meanings[at].statistic, meanings[at].rest = vocab.NoStatistic, meanings[at].label
	}
}

// cutLeftoverStatistics takes what is left of "AvgLat" and "MaxLat" without their metric.
func cutLeftoverStatistics(meanings []*meaning) {
	for _, m := range meanings {
		if m.metric == "" {
			continue
		}
		if statistic, rest := vocab.CutStatistic(m.rest); rest == "" && (m.statistic == vocab.NoStatistic || m.statistic == statistic) {
			m.statistic, m.rest = statistic, ""
		}
	}
}

// isSpreadOfNothing detects "std malloc" and "range scan": the word could name a spread, but no other label has its subject.
func isSpreadOfNothing(m *meaning, subject string, all []*meaning) bool {
	if subject == "" || subject == m.rest {
		return false
	}
	if first, _, _ := strings.Cut(strings.ToLower(m.rest), " "); first != "std" && first != "range" || vocab.NamesMetric(subject) || vocab.LeanOf(subject).Strong() {
		return false
	}
	return !slices.ContainsFunc(all[:min(len(all), 4*mostSides)], func(other *meaning) bool {
		_, rest := vocab.CutStatistic(other.rest)
		return other != m && strings.EqualFold(rest, subject)
	})
}

// namesLibrary detects the "std" of "insert_std_random".
func namesLibrary(label string) bool {
	_, after, ok := strings.Cut(label, "_std_")
	return ok && !strings.HasPrefix(after, "dev") && !strings.HasPrefix(after, "err")
}
