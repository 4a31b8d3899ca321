package excerpt

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Mark is where a figure stands in the text of its line, in bytes.
type Mark struct {
	Start, End int
	Figure
	// Converted means that the figure was posted in another unit, which the mark takes in.
	Converted bool
	// Unsure means that the line has the value more often than it was read, and that each is marked.
	Unsure bool
}

// maxAlike is how many equal numbers are marked for a figure that could be any of them.
const maxAlike = 4

// Marks finds the figures of the line in its text, from left to right. A study keeps
// only the line of a figure, so they are found by value; one that is not gets no mark.
func (l Line) Marks() []Mark {
	if len(l.Figures) == 0 {
		return nil
	}
	posted := numbersIn(l.Text)
	var marks []Mark
	for _, alike := range groupAlike(l.Figures) {
		places, converted := posted.find(alike[0].Value)
		add := func(at place, figure Figure, unsure bool) {
			if converted {
				at.end += len(scaledUnit.FindString(l.Text[at.end:]))
			}
			if figure.Value < 0 {
				at.start = len(strings.TrimSuffix(strings.TrimSuffix(l.Text[:at.start], "-"), "−"))
			}
			marks = append(marks, Mark{at.start, at.end, figure, converted, unsure})
		}
		for i, figure := range alike {
			if len(places) == len(alike) {
				add(places[i], figure, false)
			} else if len(places) <= maxAlike {
				for _, at := range places {
					add(at, figure, len(places) > 1)
				}
			}
		}
	}
	slices.SortStableFunc(marks, func(a, b Mark) int { return cmp.Compare(a.Start, b.Start) })
	return marks
}

// groupAlike puts together the figures of one experiment that have one value.
func groupAlike(figures []Figure) [][]Figure {
	type key struct {
		experiment int
		value      float64
	}
	var groups [][]Figure
	index := map[key]int{}
	for _, figure := range figures {
		k := key{figure.Of.Experiment, figure.Value}
		at, ok := index[k]
		if !ok {
			at, index[k], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], figure)
	}
	return groups
}

// notation is one way to write a number. Its pattern's first group is the number.
type notation struct {
	pattern *regexp.Regexp
	value   func(string) (float64, error)
}

// notations come with the likeliest first.
var notations = []notation{
	{numberLike(`(?:\d+(?:[,_'’]\d{3}\b)*(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?`), without(",", "_", "'", "’")},
	{numberLike(`\d+(?::\d\d)+(?:[.,]\d+)?|(?:\d+h ?)?\d+m(?:in)? ?\d+(?:[.,]\d+)?s`), clock},
	{numberLike(`\d+(?:\.\d{3}\b)*(?:,\d+)?(?:[eE][-+]?\d+)?`), decimalComma},
	{numberLike(`\d{1,3}(?:\p{Zs}\d{3}\b)+(?:[.,]\d+)?`), decimalSpaced},
	{numberLike(`\d{1,2}(?:,\d\d)+,\d{3}(?:\.\d+)?`), without(",")},
	{regexp.MustCompile(`(\d+(?:\.\d+)?)`), without()},
}

// numberLike matches number unless it ends a name, such as x86.
func numberLike(number string) *regexp.Regexp {
	return regexp.MustCompile(`[A-Za-z]\w*|(` + number + `)`)
}

func without(separators ...string) func(string) (float64, error) {
	return func(text string) (float64, error) {
		for _, separator := range separators {
			text = strings.ReplaceAll(text, separator, "")
		}
		return strconv.ParseFloat(text, 64)
	}
}

func decimalComma(text string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(strings.ReplaceAll(text, ".", ""), ",", ".", 1), 64)
}

func decimalSpaced(text string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(strings.Join(strings.Fields(text), ""), ",", ".", 1), 64)
}

// clock reads "1:02.5" and "1m2.5s" as seconds.
func clock(text string) (float64, error) {
	seconds := 0.0
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(": hmins", r) }) {
		value, err := strconv.ParseFloat(strings.Replace(part, ",", ".", 1), 64)
		if err != nil {
			return 0, err
		}
		seconds = 60*seconds + value
	}
	return seconds, nil
}

// factors are the sizes of one unit in another, the likeliest first.
var factors = func() []float64 {
	var all []float64
	for _, factor := range []float64{1e3, 1e6, 1e9, 1e12, 1 << 10, 1 << 20, 1 << 30, 1 << 40, 1.024, 1.048576, 1.073741824, 1048.576, 1073.741824, 976.5625, 60} {
		all = append(all, factor, 1/factor)
	}
	return all
}()

type place struct{ start, end int }

// numbers holds, for each notation, the places of each magnitude in a line.
type numbers struct {
	text   string
	places []map[string][]place
}

func numbersIn(text string) numbers {
	return numbers{text, make([]map[string][]place, len(notations))}
}

// magnitude is equal for values that differ only by their sign or by the error of a conversion.
func magnitude(value float64) string { return strconv.FormatFloat(math.Abs(value), 'e', 11, 64) }

// find returns the places of a value as it stands or, failing that, in another unit.
func (n numbers) find(value float64) (places []place, converted bool) {
	if places := n.findExactly(value); places != nil {
		return places, false
	}
	for _, factor := range factors {
		if places := n.findExactly(value / factor); places != nil {
			return places, true
		}
	}
	return nil, false
}

// scaledUnit is a unit that begins with a multiple, or is seconds.
var scaledUnit = regexp.MustCompile(`^ ?[kKMGTnuµμms][A-Za-z/]{0,7}\b`)

func (n numbers) findExactly(value float64) []place {
	key := magnitude(value)
	for i, notation := range notations {
		if n.places[i] == nil {
			n.places[i] = notation.scan(n.text)
		}
		if places := n.places[i][key]; places != nil {
			return places
		}
	}
	return nil
}

func (n notation) scan(text string) map[string][]place {
	places := map[string][]place{}
	for _, match := range n.pattern.FindAllStringSubmatchIndex(text, -1) {
		start, end := match[2], match[3]
		if start < 0 {
			continue
		}
		if value, err := n.value(text[start:end]); err == nil {
			places[magnitude(value)] = append(places[magnitude(value)], place{start, end})
		}
	}
	return places
}
