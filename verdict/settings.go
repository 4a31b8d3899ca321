package verdict

import "fmt"

// Settings change the analysis. Start from Defaults. Margin and Noise are fractions.
type Settings struct {
	Alpha  float64
	Margin float64
	Keep   Keep
	Test   Test
	// Paired takes the runs of one round as a pair or, where they have none, run i of each side.
	Paired bool
	// Noise is the run-to-run spread assumed of figures that give none; 0 assumes nothing.
	Noise     float64
	Resamples int
	Seed      uint64
	// BootstrapLimit saves time: a study with more experiments gets no bootstrap,
	// on which no outcome rests. 0 is no limit.
	BootstrapLimit int
	// History takes the series of each experiment as revisions in order, and looks for steps.
	History bool
}

// Keep says which of the runs that are left out by default count after all.
type Keep string

// The choices of runs to keep.
const (
	KeepDefault Keep = ""
	KeepMarked  Keep = "marked"
	KeepAll     Keep = "all"
)

// Test names the test that decides.
type Test string

// The deciding tests.
const (
	Welch       Test = "welch"
	MannWhitney Test = "mann-whitney"
)

// Defaults returns the settings that the command uses without flags.
func Defaults() Settings {
	return Settings{Alpha: 0.05, Margin: 0.01, Test: Welch, Resamples: 10000, Seed: 1}
}

func (s Settings) skipsBootstrap(experiments int) bool {
	return s.BootstrapLimit > 0 && experiments > s.BootstrapLimit
}

// The limits on Settings.Resamples.
const (
	MinResamples = 100
	MaxResamples = 1_000_000
)

// Validate reports the first setting that is out of range, by the name of its flag.
func (s Settings) Validate() error {
	const minAlpha, maxAlpha = 1e-12, 0.5
	switch {
	case !(s.Alpha >= minAlpha && s.Alpha <= maxAlpha):
		return fmt.Errorf("--alpha must be from %g to %g, not %g; the usual level is 0.05", minAlpha, maxAlpha, s.Alpha)
	case !(s.Margin >= 0 && s.Margin < 1):
		return fmt.Errorf("--margin must be at least 0%% and under 100%%, not %.6g%%", 100*s.Margin)
	case !(s.Noise >= 0 && s.Noise <= 1):
		return fmt.Errorf("--noise must be from 0%% to 100%%, not %.6g%%", 100*s.Noise)
	case s.Resamples < MinResamples || s.Resamples > MaxResamples:
		return fmt.Errorf("--resamples must be from %d to %d, not %d", MinResamples, MaxResamples, s.Resamples)
	case s.Keep != KeepDefault && s.Keep != KeepMarked && s.Keep != KeepAll:
		return fmt.Errorf("--keep must be %s or %s, not %q", KeepMarked, KeepAll, s.Keep)
	case s.Test != Welch && s.Test != MannWhitney:
		return fmt.Errorf("--test must be %s or %s, not %q", Welch, MannWhitney, s.Test)
	}
	return nil
}
