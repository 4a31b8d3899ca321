// Package runcount counts runs for the verdicts and the figures, and is no part of the library's API.
package runcount

import "github.com/benchsig/benchsig/bench"

// Of counts the runs that have a status.
func Of(runs []bench.Run, status bench.Status) int {
	n := 0
	for i := range runs {
		if runs[i].Status == status {
			n++
		}
	}
	return n
}
