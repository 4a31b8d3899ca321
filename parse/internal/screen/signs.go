package screen

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/memo"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// signs is a set of the things in a text that mark figures as results.
type signs uint16

const (
	baseline  signs = 1 << iota // a label names a baseline
	change                      // a label names a change
	mention                     // prose names either
	benchmark                   // "benchmark", "throughput", "IOPS"
	metric                      // "time", "median", "results"
	comparing                   // "versus", "better", "drops"
	lead                        // "12 -> 9", "12 to 9"

	// These tell only what kind of word it is.
	grammar
	rate
	speedUnit
	sizeUnit
	leans

	sides   = baseline | change
	ofWords = grammar | rate | speedUnit | sizeUnit | leans
)

func (s signs) has(some signs) bool { return s&some != 0 }

func sideOf(lean vocab.Lean) signs {
	if lean < vocab.Neither {
		return baseline
	}
	return change
}

var knownWords memo.Numbers[signs]

func signsOf(word string) signs {
	const longest = 24
	if len(word) > longest {
		return 0
	}
	return knownWords.Get(word, lookUp)
}

func lookUp(word string) (s signs) {
	lower, words := strings.ToLower(word), vocab.Words(word)
	if vocab.IsGrammar(lower) {
		s |= grammar
	}
	// Of the words that only turn a setting off or on, these few are seldom anything else in a label.
	switches := []string{"without", "w/o", "disabled", "with", "w/", "enabled"}
	if lean := vocab.LeanOf(word); lean.Strong() && (lean != vocab.Present || word == "HEAD") || slices.Contains(switches, lower) {
		s |= leans | sideOf(lean)
	} else if lean != vocab.Neither {
		s |= leans
	}
	unit, _ := vocab.ParseUnit(word)
	switch {
	case unit.Quantity == bench.Rate:
		s |= speedUnit | rate | benchmark
	// Unlike other counts, allocations are printed only where they were measured.
	case word == "allocs":
		s |= speedUnit
	case unit.Quantity == bench.Size:
		s |= sizeUnit
	// Nobody writes femtoseconds in capitals, but "1 FS" is a file system.
	case region.IsSpeed(word) && word != "FS":
		s |= speedUnit
	}
	if vocab.MentionsBenchmark(words) {
		s |= benchmark
	}
	measure, _ := vocab.MeasureIn(words)
	if measure.Quantity == bench.Time || measure.Quantity == bench.Rate || vocab.AnnouncesResults(words) ||
		len(word) > 1 && s.has(speedUnit) && lower != "fs" || len(word) > 2 && vocab.StatisticOf(word) != vocab.NoStatistic {
		s |= metric
	}
	if vocab.SpeaksOfComparing(words) || vocab.SpeaksOfChange(words) || vocab.Merit(words) != 0 {
		s |= comparing
	}
	return s
}
