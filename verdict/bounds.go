package verdict

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/stats"
)

// fewestRuns is the least count that gives a spread.
const fewestRuns = 2

// boundedSides are two sides of which a count or a spread is known only within bounds.
type boundedSides struct {
	a, b boundedSide
	// shared means that one sd stands for both.
	shared bool
}

type boundedSide struct {
	stats.Summary
	maxSpread, step float64
	// assumed means that the text does not say that SD is one.
	assumed bool
}

// bounded returns nil where the sides need no bounds, or have none.
func (s samplePair) bounded() *boundedSides {
	shared := s.a.basis == bench.SharedSD || s.b.basis == bench.SharedSD
	if s.a.testable() && s.b.testable() && !shared && s.a.maxSpread+s.b.maxSpread == 0 {
		return nil
	}
	a, hasA := s.a.boundedBeside(s.b)
	b, hasB := s.b.boundedBeside(s.a)
	if !hasA || !hasB {
		return nil
	}
	return &boundedSides{a: a, b: b, shared: shared}
}

func (s *sample) boundedBeside(other *sample) (side boundedSide, ok bool) {
	side = boundedSide{Summary: s.Summary, maxSpread: s.maxSpread, step: s.step, assumed: s.basis == bench.AssumedSD}
	if !s.hasSD && other.basis == bench.SharedSD {
		side.SD = other.SD
	}
	// Tools print an sd of 0 for a single run too.
	return side, s.N != 1 && (side.SD > 0 || side.maxSpread > 0 || s.testable())
}

// uncounted says whether a side has no count.
func (b *boundedSides) uncounted() bool { return b != nil && (b.a.N == 0 || b.b.N == 0) }

func (b *boundedSides) assumed() bool { return b.a.assumed || b.b.assumed }

// at returns the estimates if a side without a count had the given runs.
func (b *boundedSides) at(runs int) meanEstimates {
	m := meanEstimates{a: b.a.at(runs), b: b.b.at(runs), source: fromBounds, bounded: b}
	fewest := runs == fewestRuns && b.a.N == 0 && b.b.N == 0
	if fewest && b.shared {
		// Only one side need have had the runs that gave the sd.
		m.b.SE *= math.Sqrt(fewestRuns)
	}
	m.difference = stats.Welch(m.a, m.b)
	switch {
	case b.shared, b.uncounted() && b.a.N != b.b.N:
		// One sd is one estimate. And Welch's degrees of freedom are too many for very few runs beside many.
		m.difference.DF = min(m.a.DF, m.b.DF)
	case fewest:
		// They are for 2 runs of unlike noise too, with up to 6.5% false alarms. This power keeps those to 5%.
		m.difference.DF = 1 + math.Pow(m.difference.DF-1, 4)
	}
	return m
}

func (s boundedSide) at(runs int) stats.Estimate {
	n := float64(cmp.Or(s.N, runs))
	se := max(s.SD/math.Sqrt(n), s.maxSpread*math.Abs(s.Mean)/math.Sqrt(n-1))
	if s.N == 0 || s.maxSpread > 0 {
		// No count makes a mean surer than its last digit.
		se = max(se, roundingSE(s.step, 1))
	}
	return stats.Estimate{Value: s.Mean, SE: se, DF: n - 1}
}

// assumesSD finds the reader's note that it took a bare "+/-" for an sd.
func assumesSD(notes []bench.Note) bool {
	return slices.ContainsFunc(notes, func(n bench.Note) bool { return n.Kind == notekind.AssumedSD })
}

// doubtSD marks the sd of a summary as assumed, unless more is known of it.
func (s *sample) doubtSD() {
	if s.hasSD && len(s.values) == 0 && s.maxSpread == 0 && s.basis == bench.StatedSD {
		s.basis = bench.AssumedSD
	}
}
