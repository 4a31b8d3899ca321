package formats

import (
	"fmt"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Traits are the columns of the tidy CSV that hold for a whole experiment.
const (
	unitTrait = iota
	betterTrait
	baselineTrait
	quantityTrait
	secondaryTrait
	variedTrait
	confidenceTrait
	sampledTrait
	traitCount
)

var traitNames = [traitCount]string{"unit", "better", "baseline", "quantity", "secondary", "varied", "confidence", "sampled"}

// experimentRows is an experiment whose rows are still being read.
type experimentRows struct {
	key     experimentKey
	line    int
	traits  [traitCount]string
	all     []bench.Series
	byLabel map[string]int
}

// takeTraits accepts a trait on any or all of the rows, as long as they agree.
// It gives the factor that brings the row to the unit of the first.
func (d *experimentRows) takeTraits(r row, columns [traitCount]int) (float64, error) {
	scale := 1.0
	for i, column := range columns {
		switch text := r.text(column); {
		case text == "" || strings.EqualFold(text, d.traits[i]):
		case d.traits[i] == "":
			d.traits[i] = text
		default:
			if factor, ok := vocab.Conversion(text, d.traits[i]); ok && i == unitTrait {
				scale = factor
				continue
			}
			return 0, fmt.Errorf("%s is %.40q, but %.40q in earlier rows of experiment %.60q; make them agree, or name another experiment",
				traitNames[i], text, d.traits[i], d.key.title)
		}
	}
	return scale, nil
}

func (d *experimentRows) series(label, source string) *bench.Series {
	i, ok := d.byLabel[label]
	if !ok {
		i = len(d.all)
		d.byLabel[label] = i
		d.all = append(d.all, bench.Series{Label: label, Source: source})
	}
	return &d.all[i]
}

// finish builds the experiment. In a sheet with columns for both status and sd,
// a lone row without a status is a summary.
func (d *experimentRows) finish(marksSummaries bool) (bench.Experiment, error) {
	e := bench.Experiment{
		Title: d.key.title, Group: d.key.group, Workload: d.key.workload, Metric: d.key.metric,
		Unit: d.traits[unitTrait], Varied: d.traits[variedTrait], Series: d.all,
	}
	for i, s := range e.Series {
		if marksSummaries && len(s.Runs) == 1 && !s.Runs[0].Final && s.Runs[0].Note == "" {
			e.Series[i].Runs, e.Series[i].Summary = nil, &bench.Summary{Mean: s.Runs[0].Value, Line: s.Runs[0].Line}
		}
	}
	var err error
	if e.Better, err = parseDirection(d.traits[betterTrait]); err != nil {
		return e, err
	}
	if e.Quantity, err = parseQuantity(d.traits[quantityTrait]); err != nil {
		return e, err
	}
	if e.Secondary, err = parseTruth("secondary", d.traits[secondaryTrait]); err != nil {
		return e, err
	}
	if e.Sampled, err = parseTruth("sampled", d.traits[sampledTrait]); err != nil {
		return e, err
	}
	if err = restoreConfidence(&e, d.traits[confidenceTrait]); err != nil {
		return e, err
	}
	e.Baselines, err = baselineLabels(d.traits[baselineTrait], e.Series)
	return e, err
}

// parseTruth also knows the words that German and French spreadsheets turn true and false into.
func parseTruth(field, text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "1", "wahr", "vrai":
		return true, nil
	case "", "false", "no", "0", "falsch", "faux":
		return false, nil
	}
	return false, fmt.Errorf("%s is %.40q; use true or false", field, text)
}

// skippedRows reports the first few rows that were left out, and counts the rest.
type skippedRows struct {
	listed []bench.Note
	more   int
}

const listedSkips = 5

func (s *skippedRows) add(line int, cause string) {
	if len(s.listed) == listedSkips {
		s.more++
		return
	}
	s.listed = append(s.listed, bench.Note{
		Kind:   notekind.UnreadableRun,
		Text:   fmt.Sprintf("Line %d is left out: %s.", line, cause),
		Remedy: "Correct the line if it is a run.",
	})
}

func (s *skippedRows) notes() []bench.Note {
	if s.more == 0 {
		return s.listed
	}
	return append(s.listed, bench.Note{Kind: notekind.UnreadableRun, Text: fmt.Sprintf("Further lines are left out, %d in all.", s.more+listedSkips)})
}
