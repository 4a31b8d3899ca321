package verdict

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// digits writes x to so many significant digits, without an exponent where that reads well.
func digits(x float64, count int) string {
	scientific := strconv.FormatFloat(x, 'e', count-1, 64)
	_, power, _ := strings.Cut(scientific, "e")
	exponent, _ := strconv.Atoi(power)
	if exponent < -6 || exponent > 11 {
		return scientific
	}
	rounded, _ := strconv.ParseFloat(scientific, 64)
	return strconv.FormatFloat(rounded, 'f', max(0, count-1-exponent), 64)
}

// figure writes a measured value to three digits, or to the unit if it has more.
func figure(x float64) string {
	if size := math.Abs(x); size >= 100 && size < 1e12 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}

// pValue writes p to two digits, or to three where two would look like a level: 0.0496, not 0.05.
func pValue(p float64) string {
	text := strconv.FormatFloat(p, 'g', 2, 64)
	if text == "0.05" || text == "0.01" || text == "0.1" {
		return strconv.FormatFloat(p, 'g', 3, 64)
	}
	return text
}

// percent writes the size of a fraction: one significant digit under 1%, two from there.
func percent(fraction float64) string {
	size := min(100*math.Abs(fraction), math.MaxFloat64)
	switch {
	case size == 0:
		return "0%"
	case size < 0.95:
		return digits(size, 1) + "%"
	case size < 1:
		return "1.0%"
	default:
		return digits(size, 2) + "%"
	}
}

// percentBound is percent for a bound, which must not be rounded the wrong way.
func percentBound(fraction float64, round func(float64) float64) string {
	size := math.Abs(fraction)
	if size < 1e-300 {
		return percent(size)
	}
	unit := math.Pow10(int(math.Floor(math.Log10(size))))
	if size >= 0.01 {
		unit /= 10
	}
	// The division's own error must not add a unit.
	return percent(round(math.Round(size/unit*1e9)/1e9) * unit)
}

// signedPercent writes a change with its sign.
func signedPercent(fraction float64) string {
	if fraction < 0 {
		return "-" + percent(fraction)
	}
	if fraction == 0 {
		return percent(0)
	}
	return "+" + percent(fraction)
}

// setting writes a fraction that the user gave, as it was given.
func setting(fraction float64) string { return strconv.FormatFloat(100*fraction, 'g', 6, 64) + "%" }

// roughly rounds a number of runs up to the two digits that an estimate deserves.
func roughly(runs int) int {
	unit := 1
	for runs > 100*unit {
		unit *= 10
	}
	return (runs + unit - 1) / unit * unit
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func allOf(n int) string {
	if n == 2 {
		return "both"
	}
	return fmt.Sprintf("all %d", n)
}

// maxNamed is how many items a sentence names before it counts the rest.
const maxNamed = 3

// list names the first few of total items, as in "a, b, c and 9 more".
func list(items []string, total int) string {
	separator := ", "
	if slices.ContainsFunc(items[:min(total, maxNamed+1, len(items))], func(item string) bool { return strings.Contains(item, ", ") }) {
		separator = "; "
	}
	if total > maxNamed+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:maxNamed], separator), total-maxNamed)
	}
	if total == 1 {
		return items[0]
	}
	return strings.Join(items[:total-1], separator) + " and " + items[total-1]
}

func listAll(items []string) string { return list(items, len(items)) }
