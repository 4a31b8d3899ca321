package axis

import (
	"math"
	"strconv"
	"strings"
)

// Tick is a labelled place on an axis.
type Tick struct {
	Place float64
	Label string
}

// Ticks returns the finest round ticks whose labels keep apart.
// room gives the length that a label needs along the axis, with its gap.
//
// No text in a report may overlap, and gonum/plot's tickers take no room into account. They also
// label 4.95 to 5.05 as "5 5 5", and put no tick on a log axis from 20 to 90.
func (a Axis) Ticks(room func(label string) float64) []Tick {
	var ticks []Tick
	for _, ticks = range a.choices() {
		if apart(ticks, room) {
			return ticks
		}
	}
	return ticks[:min(len(ticks), 1)]
}

func apart(ticks []Tick, room func(string) float64) bool {
	for i := 1; i < len(ticks); i++ {
		if math.Abs(ticks[i].Place-ticks[i-1].Place) < (room(ticks[i].Label)+room(ticks[i-1].Label))/2 {
			return false
		}
	}
	return true
}

// choices lists sets of ticks, from fine to coarse.
func (a Axis) choices() [][]Tick {
	if a.Kind == Ratio || a.Kind == Log && a.High >= 5*a.Low {
		choices := [][]Tick{a.powers(1, 1, 2, 5), a.powers(1, 1, 3)}
		if a.Kind == Ratio && a.warp(a.High)-a.warp(a.Low) < math.Log(6) {
			choices = [][]Tick{a.powers(1, 1, 1.2, 1.5, 2, 3, 5), a.powers(1, 1, 1.5, 2, 3, 5), choices[0], choices[1]}
		}
		for _, decades := range []int{1, 2, 3, 6, 12, 30, 100, 300} {
			choices = append(choices, a.powers(decades, 1))
		}
		return choices
	}
	const most = 11
	span := a.High - a.Low
	if span < 1e-305 {
		return nil
	}
	var choices [][]Tick
	for exponent := int(math.Floor(math.Log10(span / most))); len(choices) < 5 && exponent < 309; exponent++ {
		for _, digit := range []float64{1, 2, 5} {
			if step := digit * math.Pow10(exponent); step >= span/most && step <= span {
				choices = append(choices, a.multiples(step, exponent))
			}
		}
		if math.Pow10(exponent) > span {
			break
		}
	}
	return choices
}

// multiples returns a tick at each multiple of step, whose last digit is worth 10^exponent.
func (a Axis) multiples(step float64, exponent int) []Tick {
	var ticks []Tick
	first := math.Ceil(a.Low / step)
	for i := range 12 {
		v := (first + float64(i)) * step
		if v > a.High {
			break
		}
		label := decimal(v, exponent, max(-a.Low, a.High))
		if a.Kind == Percent && v != 0 {
			label = signed(decimal(v*100, exponent+2, 0)) + "%"
		}
		ticks = append(ticks, Tick{a.Place(v), label})
	}
	return ticks
}

// powers returns ticks at the given multiples of every so many powers of ten.
// On an axis of ratios they are mirrored about no change.
func (a Axis) powers(decades int, multiples ...float64) []Tick {
	var below, above []Tick
	low, high := a.warp(a.Low)/math.Ln10, a.warp(a.High)/math.Ln10
	if a.Kind == Ratio {
		low, high = 0, max(-low, high)
	}
	first := int(math.Floor(max(low, -320)/float64(decades))) * decades
	for exponent := first; float64(exponent) <= min(high, 308); exponent += decades {
		for _, multiple := range multiples {
			v := multiple * math.Pow10(exponent)
			if a.Kind == Ratio {
				below, above = a.mirror(below, above, v)
			} else if a.Holds(v) {
				above = append(above, Tick{a.Place(v), decimal(v, exponent, v)})
			}
		}
	}
	return append(below, above...)
}

// mirror adds the ticks for being a factor smaller and a factor larger.
func (a Axis) mirror(below, above []Tick, factor float64) (smaller, larger []Tick) {
	if factor == 1 {
		return below, append(above, Tick{a.Place(0), "1×"})
	}
	label := strconv.FormatFloat(factor, 'g', 5, 64)
	if 1/factor-1 > -1 && a.Holds(1/factor-1) {
		below = append([]Tick{{a.Place(1/factor - 1), "1/" + label}}, below...)
	}
	if a.Holds(factor - 1) {
		above = append(above, Tick{a.Place(factor - 1), label + "×"})
	}
	return below, above
}

// decimal prints v down to the digit worth 10^exponent. size is the largest
// value on the axis, and picks one form for all of its labels.
func decimal(v float64, exponent int, size float64) string {
	switch {
	case v == 0:
		return "0"
	case size >= 1e15 || size > 0 && size < 1e-5 || exponent >= 15:
		digits := int(math.Floor(math.Log10(math.Abs(v))+1e-9)) - exponent
		return strconv.FormatFloat(v, 'e', max(digits, 0), 64)
	case size >= 1e4:
		thousands := min(int(math.Log10(size)+1e-9)/3, 4)
		if decimals := 3*thousands - exponent; decimals <= 2 {
			return strconv.FormatFloat(v/math.Pow10(3*thousands), 'f', max(decimals, 0), 64) + " kMGT"[thousands:thousands+1]
		}
	}
	return strconv.FormatFloat(v, 'f', max(-exponent, 0), 64)
}

func signed(number string) string {
	if strings.HasPrefix(number, "-") {
		return number
	}
	return "+" + number
}
