package excerpt

import (
	"math"
	"strings"
	"testing"
)

// marked puts brackets around the figures of a line, which are runs of one series.
func marked(text string, values ...float64) string {
	line := Line{Text: text}
	for i, value := range values {
		line.Figures = append(line.Figures, Figure{Run: i, Value: value})
	}
	var out strings.Builder
	end := 0
	for _, mark := range line.Marks() {
		if mark.Start < end {
			continue
		}
		out.WriteString(text[end:mark.Start] + "[" + text[mark.Start:mark.End] + "]")
		if end = mark.End; mark.Unsure {
			out.WriteString("?")
		}
	}
	return out.String() + text[end:]
}

func TestFiguresAreFoundAsPosted(t *testing.T) {
	for want, values := range map[string][]float64{
		"x86 run 2: [86] [2.50] 12.5":      {86, 2.5},
		"[3.455e+08] -41.9% [1,234,567.8]": {345500000, 1234567.8},
		"[1.234,5] and [0,25]":             {1234.5, 0.25},
		"total [334 196] ops":              {334196},
		"[12,34,567] ops":                  {1234567},
		"old,[100],[101],[99.5]":           {100, 101, 99.5},
		"real [1m16.027s], [02:44.9]":      {76.027, 164.9},
		"IOPS=[40.6k], BW=[1.5GiB/s]":      {40600, 1536},
		"[250 us] or [2] ms":               {0.25, 2},
		"delta [-3.5]":                     {-3.5},
		"[7] 8 [7]":                        {7, 7},
		"n=[16]? [16]? B/op":               {16},
		"0 0 0 0 0":                        {0},
		"26.400150 wrapped:":               {540000, math.NaN()},
	} {
		text := strings.NewReplacer("]?", "", "[", "", "]", "").Replace(want)
		if got := marked(text, values...); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
