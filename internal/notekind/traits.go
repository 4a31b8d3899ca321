package notekind

import "strings"

// IsOnReading tells the kinds that concern the input.
func IsOnReading(kind string) bool { return strings.HasPrefix(kind, "reading-") }

// IsOnRunning tells the kinds that say how the runs were made.
func IsOnRunning(kind string) bool { return strings.HasPrefix(kind, "run-") }

// Purpose is what the notes of a kind do for the reader of a report.
type Purpose uint8

// The purposes.
const (
	Warning    Purpose = iota // bears on whether a verdict can be trusted
	Advice                    // says what it would take to settle a comparison
	Setup                     // gives the conditions of the runs
	Background                // gives the method, the source or a detail
)

// PurposeOf takes a kind that it does not know for a warning.
func PurposeOf(kind string) Purpose {
	switch kind {
	case NoiseLimit, LeastRuns, Inconclusive:
		return Advice
	case Settings, RunCommands, RunRevisions, RunMachine, RunRounds:
		return Setup
	case Origin, Quoted, Repeats, Exact, Overall, MissingWorkloads, MarkedRuns, OneSidedFailures, Forks, UnknownDirection,
		DriftUnchecked, FewRunsForRanks, BootstrapShortcut, BootstrapSkipped, WidestSpread, NoCount,
		RunSetup, RunBefore, RunAfter, RunCleanup, RunValues:
		return Background
	default:
		return Warning
	}
}
