package jsonout

import (
	"math"

	"github.com/benchsig/benchsig/verdict"
)

// number is null where it is unknown or not finite.
type number *float64

func numberOf(v float64) number {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return nil
	}
	return &v
}

func optionalNumber(v *float64) number {
	if v == nil {
		return nil
	}
	return numberOf(*v)
}

// known gives null for a count or a line number of 0.
func known(n int) *int {
	if n == 0 {
		return nil
	}
	return &n
}

type interval [2]number

func intervalOf(i verdict.Interval) interval { return interval{numberOf(i.Low), numberOf(i.High)} }

func optional[From, To any](value *From, convert func(From) To) *To {
	if value == nil {
		return nil
	}
	return new(convert(*value))
}

// each converts a list, which is never null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func neverNull[T any](items []T) []T { return append([]T{}, items...) }
