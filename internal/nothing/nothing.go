// Package nothing lets a scan of an archive ask what was in a message that gave no comparison,
// which is no part of the library's API.
package nothing

import "github.com/benchsig/benchsig/bench"

// Error is the error of parse.Read that wraps parse.ErrNothingToCompare.
type Error interface {
	error
	// LoneSides gives the figures that may be one side of a comparison, as experiments of one series.
	LoneSides() *bench.Study
}
