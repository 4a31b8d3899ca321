package score

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/roles"
)

// areIntervals detects "96.1 98.4 100.7" on both sides: a line of three figures whose second lies half-way.
func areIntervals(d *roles.Draft) bool {
	// Coarser figures lie so by chance.
	const finest = 10
	return !d.First().Sheet.Tool && !slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
		v, step := s.Values(), s.Step()
		return len(s.Points) > 1 || len(v) != 3 || v[2]-v[0] < finest*step || math.Abs(v[0]+v[2]-2*v[1]) > 1.5*step
	})
}

// holdsOwnMean detects sides whose first figures, or whose last, are the means of the others, more nearly than chance makes them.
func holdsOwnMean(d *roles.Draft) bool {
	isMeanAt := func(last bool) bool {
		return !slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
			values := s.Values()
			if len(values) < 3 || s.Points[len(s.Points)-1].Numbered {
				return true
			}
			mean, runs := values[0], values[1:]
			if last {
				mean, runs = values[len(runs)], values[:len(runs)]
			}
			finest := 20.0
			if len(runs) == 2 {
				finest = 100
			}
			return slices.Max(runs)-slices.Min(runs) < finest*s.Step() || math.Abs(stat.Mean(runs, nil)-mean) > s.Step()
		})
	}
	return !d.First().Sheet.Tool && (isMeanAt(true) || isMeanAt(false))
}

// keepsPlaces detects lines of supposed runs on which the least or the greatest always has the same place,
// as a minimum, a maximum or another case would. A first run may well be the slowest every time.
func (f *facts) keepsPlaces() bool {
	const fewestRuns, mostRuns, fewestLines = 3, 24, 8
	if f.sheet.Tool {
		return false
	}
	var lines [][]bench.Run
	for _, d := range f.drafts {
		for _, s := range sidesOf(d) {
			for _, p := range s.Points {
				if len(p.Runs) >= fewestRuns && !p.Numbered && p.Runs[0].Line == p.Runs[len(p.Runs)-1].Line {
					lines = append(lines, p.Runs)
				}
			}
		}
	}
	if len(lines) < fewestLines || len(lines[0]) > mostRuns || slices.ContainsFunc(lines, func(runs []bench.Run) bool { return len(runs) != len(lines[0]) }) {
		return false
	}
	for place := 1; place < len(lines[0]); place++ {
		if isAlwaysExtreme(lines, place, 1) || isAlwaysExtreme(lines, place, -1) {
			return true
		}
	}
	return false
}

// isAlwaysExtreme reports whether no figure of any line lies beyond the one at a place, and on most lines none equals it.
func isAlwaysExtreme(lines [][]bench.Run, place int, sign float64) bool {
	tied := 0
	for _, runs := range lines {
		others := slices.Delete(slices.Clone(runs), place, place+1)
		if slices.ContainsFunc(others, func(run bench.Run) bool { return !(sign*run.Value <= sign*runs[place].Value) }) {
			return false
		}
		if slices.ContainsFunc(others, func(run bench.Run) bool { return run.Value == runs[place].Value }) {
			tied++
		}
	}
	return 4*tied <= len(lines)
}

// startsApart detects a first run that takes three times as long as the second, or a third as long, on every side.
func startsApart(d *roles.Draft) bool {
	const far = 3
	return !slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
		values := s.Values()
		return len(values) < 3 || min(values[0], values[1]) < 10*s.Step() || roles.Apart(values[0], values[1]) < far
	})
}

// fallsInTwoGroups detects runs whose level jumps where other lines part them, as it does below a heading that was not read.
func fallsInTwoGroups(s *roles.Side) bool {
	const fewest, farApart, leastJump = 2, 5, 1.15
	var runs []bench.Run
	for _, p := range s.Points {
		runs = append(runs, p.Runs...)
	}
	values := s.Values()
	if len(values) != len(runs) || len(runs) < 2*fewest {
		return false
	}
	gap := func(i int) int { return runs[i].Line - runs[i-1].Line }
	at, next := 1, 0
	for i := 2; i < len(runs); i++ {
		if gap(i) > gap(at) {
			at, next = i, gap(at)
		} else {
			next = max(next, gap(i))
		}
	}
	if at < fewest || len(runs)-at < fewest || gap(at) <= next+1 {
		return false
	}
	a, b := values[:at], values[at:]
	width := max(slices.Max(a)-slices.Min(a), slices.Max(b)-slices.Min(b), s.Step())
	return math.Abs(a[0]-b[0]) > farApart*width && roles.Apart(a[0], b[0]) > leastJump
}
