package parse_test

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse"
)

const (
	// Nothing in squareTable says whether its rows or its columns are compared.
	squareTable = "       oak      elm\npear   4.21 s   3.93 s\nplum   3.95 s   4.24 s\n"
	twoBlocks   = `All of the timings below are in ms.

old: 41.2 41.5 41.1
new: 38.7 38.9 38.4

test   master   patched
load   81.3     77.6
scan   45.5     42.9
`
)

func mustRead(t *testing.T, options parse.Options, text string) *bench.Study {
	t.Helper()
	study, err := readText(options, text)
	if err != nil {
		t.Fatalf("with %+v: %v", options, err)
	}
	return study
}

// sidesOf gives the distinct confidences and sides of a study's experiments.
func sidesOf(study *bench.Study) string {
	var all []string
	for _, e := range study.Experiments {
		words := []string{e.Confidence.String()}
		for _, series := range e.Series {
			words = append(words, series.Label)
		}
		all = append(all, strings.Join(words, " "))
	}
	return strings.Join(slices.Compact(all), "; ")
}

func TestReadingConfirmsOrTakesTheRunnerUp(t *testing.T) {
	sides, doubtful := strings.CutPrefix(sidesOf(mustRead(t, parse.Options{}, squareTable)), "doubtful ")
	if !doubtful {
		t.Fatalf("a table that reads both ways is reported as %q", sides)
	}
	rival := map[string]string{"oak elm": "pear plum", "pear plum": "oak elm"}[sides]
	for number, want := range map[int]string{1: "sure " + sides, 2: "sure " + rival} {
		study := mustRead(t, parse.Options{Reading: number}, squareTable)
		if got := sidesOf(study); got != want || len(doubtRemedies(study)) > 0 {
			t.Errorf("reading %d is %q with the remedies %q, want %q and none", number, got, doubtRemedies(study), want)
		}
	}
}

func TestLinesKeepThePickedBlocks(t *testing.T) {
	for want, picked := range map[string][]parse.LineRange{
		"sure old new":                      {{First: 3, Last: 4}},
		"sure master patched":               {{First: 6, Last: 8}},
		"sure old new; sure master patched": {{First: 3, Last: 4}, {First: 6, Last: 8}},
	} {
		study := mustRead(t, parse.Options{Lines: picked}, twoBlocks)
		if got := sidesOf(study); got != want {
			t.Errorf("lines %v give %q, want %q", picked, got, want)
		}
		for _, e := range study.Experiments {
			if e.Unit != "ms" {
				t.Errorf("lines %v give %q the unit %q, want that of line 1", picked, e.Title, e.Unit)
			}
		}
	}
}

func TestBadReadingOrLinesSayWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		name, text string
		options    parse.Options
		want       []string
	}{
		{"a number too large", squareTable, parse.Options{Reading: 99}, []string{"--reading", "99", "explain"}},
		{"a negative number", squareTable, parse.Options{Reading: -1}, []string{"--reading"}},
		{"a runner-up of several blocks", twoBlocks, parse.Options{Reading: 2}, []string{"--reading", "--lines"}},
		{"a range that runs backwards", twoBlocks, parse.Options{Lines: []parse.LineRange{{First: 4, Last: 3}}}, []string{"--lines"}},
		{"a range past the end", twoBlocks, parse.Options{Lines: []parse.LineRange{{First: 50, Last: 60}}}, []string{"--lines", "50"}},
		{"a range from line 0", twoBlocks, parse.Options{Lines: []parse.LineRange{{First: 0, Last: 4}}}, []string{"--lines"}},
	} {
		_, err := readText(c.options, c.text)
		if err == nil || slices.ContainsFunc(c.want, func(word string) bool { return !strings.Contains(err.Error(), word) }) {
			t.Errorf("%s: the error is %v, want one that names %q", c.name, err, c.want)
		}
	}
}

func doubtRemedies(study *bench.Study) []string {
	var all []string
	for _, e := range study.Experiments {
		for _, note := range e.Notes {
			if note.Kind == notekind.Doubtful {
				all = append(all, note.Remedy)
			}
		}
	}
	return slices.Compact(all)
}

var suggestedFlags = regexp.MustCompile(`pass (?:--lines (\d+)-(\d+) )?--reading (\d+)`)

func suggestedOptions(t *testing.T, match []string) parse.Options {
	t.Helper()
	number := func(text string) int {
		n, err := strconv.Atoi(text)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	options := parse.Options{Reading: number(match[3])}
	if match[1] != "" {
		options.Lines = []parse.LineRange{{First: number(match[1]), Last: number(match[2])}}
	}
	return options
}

func TestSuggestedFlagsGiveASureReading(t *testing.T) {
	posts, tried := 0, 0
	eachPost(t, func(t *testing.T, _, text string) {
		t.Helper()
		posts++
		var advice string
		switch study, err := readText(parse.Options{}, text); {
		case errors.Is(err, parse.ErrNothingToCompare):
			advice = err.Error()
		case err != nil:
			t.Fatal(err)
		default:
			advice = strings.Join(doubtRemedies(study), "\n")
		}
		for _, match := range suggestedFlags.FindAllStringSubmatch(advice, -1) {
			tried++
			if got := sidesOf(mustRead(t, suggestedOptions(t, match), text)); strings.Contains(got, "doubtful ") {
				t.Errorf("%q gives %q", match[0], got)
			}
		}
	})
	// A run of one subtest may well have no suggestion.
	if posts > 50 && tried == 0 {
		t.Errorf("none of %d posts gets a suggestion that matches %s", posts, suggestedFlags)
	}
}

func TestSuggestedLinesPickOneOfSeveralBlocks(t *testing.T) {
	const text = squareTable + "\nThe second table is of another kind.\n\n| | ash | fir |\n| fig | 812 tps | 907 tps |\n| yam | 903 tps | 815 tps |\n"
	var got []string
	for _, match := range suggestedFlags.FindAllStringSubmatch(strings.Join(doubtRemedies(mustRead(t, parse.Options{}, text)), "\n"), -1) {
		got = append(got, sidesOf(mustRead(t, suggestedOptions(t, match), text)))
	}
	slices.Sort(got)
	if want := []string{"sure ash fir", "sure fig yam", "sure oak elm", "sure pear plum"}; !slices.Equal(got, want) {
		t.Errorf("the suggested flags give %q, want %q", got, want)
	}
}
