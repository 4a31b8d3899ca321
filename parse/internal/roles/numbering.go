package roles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// numbersRuns detects labels that count runs: those under "run", or 1, 2, 3 beside their average or over figures that barely differ.
func numbersRuns(x *Axis, meanings []*meaning, points []*Point) bool {
	if name, _, _ := strings.Cut(x.Name, "_"); vocab.NamesRuns(x.Name) || vocab.NamesRuns(name) || x.Name == "#" && countsUp(meanings) {
		return !slices.ContainsFunc(meanings, func(m *meaning) bool { return m.statistic == vocab.NoStatistic && vocab.HasLetter(m.rest) })
	}
	next, averaged := -1, false
	for _, m := range meanings {
		n, err := strconv.Atoi(strings.TrimRight(m.rest, ")."))
		switch {
		case m.statistic != vocab.NoStatistic:
			averaged = averaged || m.statistic == vocab.Mean
		case err != nil || n != next && (next >= 0 || n > 1):
			return false
		default:
			next = n + 1
		}
	}
	if x.Role == found.Workload || vocab.NamesParameter(x.Name) && !averaged || next < 3 {
		return false
	}
	// Two items are as often two tests, so they must agree more closely.
	return averaged || x.Name == "" && (next > 3 && differLessThan(1.25, x.ID, points) || strings.HasSuffix(x.Values[0], ")") && differLessThan(1.05, x.ID, points))
}

// countsUp reports whether the labels are numbers that go up by one, and at most skip a run. Others under "#" are a sweep.
func countsUp(meanings []*meaning) bool {
	last, skipped := -1, 0
	for _, m := range meanings {
		if m.statistic != vocab.NoStatistic || m.rest == "" {
			continue
		}
		n, err := strconv.Atoi(strings.TrimRight(m.rest, ")."))
		if err != nil || last < 0 && n > 1 {
			return false
		}
		if last >= 0 {
			skipped += max(n-last-1, 0)
		}
		last = n
	}
	return 4*skipped < len(meanings)
}

func differLessThan(times float64, axis string, points []*Point) bool {
	type series struct {
		sheet *Sheet
		place string
	}
	first := map[series]float64{}
	for _, p := range points {
		key := series{p.Sheet, p.keyWithout(axis)}
		if level, ok := first[key]; !ok {
			first[key] = p.mean()
		} else if Apart(level, p.mean()) > times {
			return false
		}
	}
	return true
}

// foldNumberedOutputs takes the benchmarks that a tool calls "Run 1" and "Run 2" for the runs of one.
func (f *Frame) foldNumberedOutputs() {
	namesMore := func(label string) bool {
		rest, numbered := vocab.CutRunNumber(label)
		return rest != "" || !numbered || !vocab.HasDigit(label)
	}
	at := slices.IndexFunc(f.Axes, func(x *Axis) bool {
		return len(x.Values) > 1 && f.points[0].Sheet.Tool && !slices.ContainsFunc(x.Values, namesMore)
	})
	if at < 0 {
		return
	}
	for _, p := range f.points {
		if id := f.Axes[at].ID; p.at(id) != "" {
			p.set(id, "")
			p.Numbered = true
		}
	}
	f.Axes = axesOf(f.points)
}
