//go:build !unix

package main

import (
	"math"
	"os"
)

// peakBytes is not known here, so no limit on memory holds.
func peakBytes(*os.ProcessState) float64 { return math.NaN() }
