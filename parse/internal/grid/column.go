package grid

import (
	"math"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

// ReadColumn reads a file that is one column of plain numbers, with blank lines
// and "#" comments, as ministat takes them. Such files can have millions of
// lines, so this skips the search for other shapes. It gives the comments too.
func ReadColumn(source bench.Source) (observation found.Observation, comments []string, ok bool) {
	number, decimals := source.FirstLine-1, 0
	for text := range strings.Lines(source.Text) {
		number++
		text, comment, commented := strings.Cut(text, "#")
		if text = strings.TrimSpace(text); text == "" {
			if commented {
				comments = append(comments, strings.TrimSpace(comment))
			}
			continue
		}
		value, digits, ok := parsePlain(text)
		if !ok {
			return found.Observation{}, nil, false
		}
		if observation.Runs == nil {
			observation.Runs = make([]bench.Run, 0, strings.Count(source.Text, "\n")+1)
		}
		run := bench.Run{Value: value, Line: number}
		if commented {
			run = newRun(value, number, strings.TrimSpace(comment))
		}
		observation.Runs, decimals = append(observation.Runs, run), max(decimals, digits)
	}
	observation.Step = math.Pow10(-decimals)
	return observation, comments, len(observation.Runs) > 0
}

// Up to this many digits, a whole number and a power of ten are exact, and so their quotient is rounded rightly.
const exactDigits = 15

// parsePlain reads digits with at most one point, and counts the decimals.
func parsePlain(text string) (value float64, decimals int, ok bool) {
	if text == "" {
		return 0, 0, false
	}
	var whole uint64
	point := -1
	for i := range len(text) {
		switch b := text[i]; {
		case b-'0' <= 9:
			whole = whole*10 + uint64(b-'0')
		case b == '.' && point < 0 && len(text) > 1:
			point = i
		default:
			return parseSigned(text)
		}
	}
	if point >= 0 {
		decimals = len(text) - point - 1
	}
	if len(text) > exactDigits {
		value, err := strconv.ParseFloat(text, 64)
		return value, decimals, err == nil
	}
	return float64(whole) / math.Pow10(decimals), decimals, true
}

func parseSigned(text string) (value float64, decimals int, ok bool) {
	if strings.Trim(text, "0123456789.eE+-") != "" {
		return 0, 0, false
	}
	number, ok := cells.ParseNumber(text, cells.Style{})
	if !ok || number.Step <= 0 {
		return 0, 0, false
	}
	return number.Value, int(math.Round(-math.Log10(number.Step))), true
}

func (c *column) isFilled() bool { return c.figures+c.texts > 0 }
