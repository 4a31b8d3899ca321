package rounds

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/benchsig/benchsig/internal/input/runlog"
	"github.com/benchsig/benchsig/stats"
	"github.com/benchsig/benchsig/verdict"
)

const (
	// forecastRounds is how many rounds give a first idea of the noise.
	forecastRounds = 3
	// refreshEvery is how stale the noise that is shown may get between looks.
	refreshEvery = 5 * time.Second
)

// Progress is the state of a sitting.
type Progress struct {
	// Stage is empty in a round that counts.
	Stage, Variant string
	// Round is of at most Most, which take at most Left. Left and Noise are 0 until they are known.
	Round, Most int
	Left        time.Duration
	// Noise is the typical standard deviation of a main metric's runs, as a fraction of their mean.
	Noise float64
}

// pace is how the rounds of this sitting have gone.
type pace struct {
	started, judged time.Time
	rounds          int
	total, last     time.Duration
	noise           float64
}

func (p *pace) add(round time.Duration) { p.rounds, p.total, p.last = p.rounds+1, p.total+round, round }

// next is how long the next round may take, or 0 before the first.
func (p *pace) next() time.Duration { return max(p.last, p.total/time.Duration(max(1, p.rounds))) }

// reasonToStop is empty if another round is to follow.
func (s *sitting) reasonToStop() (runlog.Reason, error) {
	done, looks := s.log.Rounds, verdict.Looks()
	if done == 0 {
		return "", nil
	}
	isLook := s.Rounds == 0 && slices.Contains(looks, done)
	// Judging at once shows a flag that does not fit the figures.
	if isLook || s.pace.judged.IsZero() || done == forecastRounds || s.now().Sub(s.pace.judged) > refreshEvery {
		report, err := s.Judge()
		if err != nil {
			return "", err
		}
		s.pace.judged, s.pace.noise = s.now(), noiseOf(report)
		open := report.Unsettled(done)
		if isLook && len(open) == 0 {
			return runlog.Settled, nil
		}
		s.forecast(open, report.Settings)
	}
	switch {
	case s.Rounds > 0 && done >= s.Rounds:
		return runlog.AsAsked, nil
	case s.Rounds == 0 && done >= slices.Max(looks):
		return runlog.AtLimit, nil
	case done >= s.mostRounds():
		return runlog.OutOfBudget, nil
	}
	return "", nil
}

// mostRounds is how many rounds there can be in all, at the present pace.
func (s *sitting) mostRounds() int {
	looks := verdict.Looks()
	most := s.Rounds
	if most == 0 {
		most = slices.Max(looks)
	}
	if s.Budget == 0 || s.pace.next() == 0 {
		return most
	}
	affordable := int(max(0, s.Budget-s.now().Sub(s.pace.started)) / s.pace.next())
	return min(most, max(looks[0], s.log.Rounds+affordable))
}

func (s *sitting) progress(v *variant, round int) Progress {
	if round == warmUpRound {
		return Progress{Stage: "warm-up", Variant: v.label}
	}
	most := max(round, s.mostRounds())
	return Progress{Variant: v.label, Round: round, Most: most, Left: time.Duration(most-s.log.Rounds) * s.pace.next(), Noise: s.pace.noise}
}

func noiseOf(report *verdict.Report) float64 {
	var spreads []float64
	for _, e := range report.Experiments {
		for _, series := range e.Series {
			if !e.Secondary && series.SD != nil && series.Mean != nil && *series.Mean > 0 {
				spreads = append(spreads, *series.SD / *series.Mean)
			}
		}
	}
	if len(spreads) == 0 {
		return 0
	}
	return stats.Order(spreads).Median()
}

// forecast warns, once, where the rounds that are left can neither show the change nor narrow its interval to the margin.
func (s *sitting) forecast(open []verdict.Comparison, settings verdict.Settings) {
	done, most := s.log.Rounds, s.mostRounds()
	if s.Rounds > 0 || done < forecastRounds || done >= most || s.pace.rounds == 0 {
		return
	}
	const power = 0.8
	df := float64(most - 1)
	var detectable []float64
	for _, c := range open {
		now := standardError(c, settings.Alpha)
		if now == 0 {
			continue
		}
		change, se := math.Abs(*c.Change), now*math.Sqrt(float64(done)/float64(most))
		least := stats.Detectable(df, settings.Alpha, power) * se
		// A change within its own present error may well be none.
		shows := change > 2*now && change > least
		if !shows && 2*stats.CriticalT(settings.Alpha, df)*se > settings.Margin {
			detectable = append(detectable, least)
		}
	}
	if len(detectable) > 0 {
		s.sayOnce("noise", fmt.Sprintf("runs vary by about %s, which is too much to settle a margin of %s in the %d rounds that there can be; "+
			"those can show a change of about %s or more. A quieter machine, longer runs or a wider --margin would help",
			Percent(s.pace.noise), Percent(settings.Margin), most, Percent(stats.Order(detectable).Median())))
	}
}

// standardError is that of the change, or 0 where it is unknown.
func standardError(c verdict.Comparison, alpha float64) float64 {
	switch {
	case c.Change == nil || c.Welch == nil:
		return 0
	case math.Abs(c.Welch.T) > 1e-6:
		return math.Abs(*c.Change / c.Welch.T)
	case c.Interval != nil:
		// This is the second choice, since few noisy runs blow Fieller's interval up.
		return (c.Interval.High - c.Interval.Low) / (2 * stats.CriticalT(alpha, c.Welch.DF))
	}
	return 0
}

// Percent writes a fraction with about two digits.
func Percent(fraction float64) string {
	if fraction >= 0.1 {
		return fmt.Sprintf("%.0f%%", 100*fraction)
	}
	return fmt.Sprintf("%.2g%%", 100*fraction)
}
