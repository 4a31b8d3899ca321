package formats

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
)

const (
	roundColumn = "round"
	// noRound stands for a cell that is no round, until the rounds are counted from 1.
	noRound = -1
)

// round gives 0 where the sheet has no rounds. A spreadsheet may write 3 as 3.0.
func (r row) round(column int) int {
	if column < 0 {
		return 0
	}
	round, err := strconv.ParseFloat(r.cell(column), 64)
	if err != nil || round < 0 || round >= math.MaxInt32 || round != math.Trunc(round) {
		return noRound
	}
	return int(round)
}

// readRounds reads a sheet with a column "round". Where that does not number the runs, it is a column like any other.
func readRounds(s *sheet, own []string) (Result, error) {
	result, err := readRows(s, append(slices.Clip(own), roundColumn), nil)
	if err != nil {
		return readRows(s, own, nil)
	}
	obstacle := orderRounds(result.Experiments)
	if obstacle == nil {
		return result, nil
	}
	if errors.Is(obstacle, errRoundsApart) {
		// The column does count the runs, so it must not be taken for workloads.
		forgetRounds(result.Experiments)
	} else {
		result, err = readRows(s, own, nil)
	}
	result.Notes = append(result.Notes, bench.Note{
		Kind: notekind.RoundsUnused, Text: fmt.Sprintf("The runs are not paired by round: %v.", obstacle),
		Remedy: "If they were interleaved, give each variant one run in each round.",
	})
	return result, err
}

var errRoundsApart = errors.New("ran in different rounds")

func forgetRounds(experiments []bench.Experiment) {
	for _, e := range experiments {
		for _, series := range e.Series {
			for i := range series.Runs {
				series.Runs[i].Round = 0
			}
		}
	}
}

// orderRounds puts the runs in the order of their rounds, and counts those from 1. The error says why they make no pairs.
func orderRounds(experiments []bench.Experiment) error {
	var all [][]bench.Run
	lowest := 1
	for _, e := range experiments {
		for _, series := range e.Series {
			if len(series.Runs) == 0 {
				continue
			}
			if err := sortByRound(series); err != nil {
				return err
			}
			all, lowest = append(all, series.Runs), min(lowest, series.Runs[0].Round)
		}
		for _, series := range e.Series[1:] {
			if first := e.Series[0]; 2*sharedRounds(first.Runs, series.Runs) < min(len(first.Runs), len(series.Runs)) {
				return fmt.Errorf("%.60q and %.60q %w", first.Label, series.Label, errRoundsApart)
			}
		}
	}
	for _, runs := range all {
		for i := range runs {
			runs[i].Round += 1 - lowest
		}
	}
	return nil
}

func sortByRound(series bench.Series) error {
	runs := series.Runs
	slices.SortStableFunc(runs, func(a, b bench.Run) int { return cmp.Compare(a.Round, b.Round) })
	if runs[0].Round == noRound {
		return fmt.Errorf("line %d has no number for its round", runs[0].Line)
	}
	for i, run := range runs[1:] {
		if run.Round == runs[i].Round {
			return fmt.Errorf("lines %d and %d both have round %d of %.60q", runs[i].Line, run.Line, run.Round, series.Label)
		}
	}
	return nil
}

func sharedRounds(sorted, others []bench.Run) int {
	shared := 0
	for _, run := range others {
		if _, found := slices.BinarySearchFunc(sorted, run.Round, func(r bench.Run, round int) int { return cmp.Compare(r.Round, round) }); found {
			shared++
		}
	}
	return shared
}
