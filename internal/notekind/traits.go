package notekind

import "strings"

// IsOnReading tells the kinds that concern the input.
func IsOnReading(kind string) bool { return strings.HasPrefix(kind, "reading-") }

// IsOnRunning tells the kinds that say how the runs were made.
func IsOnRunning(kind string) bool { return strings.HasPrefix(kind, "run-") }
