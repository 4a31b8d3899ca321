package runlog

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Job is a variant on a workload, which each round runs once.
type Job struct{ Variant, Params string }

// History is what a log holds, as far as the next runs depend on it.
type History struct {
	// Rounds counts the whole rounds. Done has the jobs that have run in the next.
	Rounds int
	Done   map[Job]bool
	// Series has what each job gave in its last run, so that a failure can be logged for all of it.
	Series map[Job][]Series
	// Measure is empty in a new log, and Reason unless the log ends with one.
	Measure Measure
	Reason  Reason
}

func (h *History) note(run Run, endsRound bool) {
	if h.Done == nil {
		h.Done = map[Job]bool{}
	}
	job := Job{run.Variant, run.Params}
	h.Done[job], h.Reason = true, ""
	h.Expect(job, run.Figures)
	if endsRound {
		h.Rounds = run.Round
		clear(h.Done)
	}
}

// Expect takes the figures of a run as those that the job gives.
func (h *History) Expect(job Job, figures []Figure) {
	if h.Series == nil {
		h.Series = map[Job][]Series{}
	}
	series := make([]Series, len(figures))
	for i, figure := range figures {
		series[i] = figure.Series
	}
	h.Series[job] = series
}

// read takes in a log, and returns its length without the run that a crash cut short, if any.
func (h *History) read(text []byte, plan Plan) (whole int, err error) {
	var figures []Figure
	number, offset := 0, 0
	for raw := range bytes.Lines(text) {
		number, offset = number+1, offset+len(raw)
		if number == 1 || len(bytes.TrimSpace(raw)) == 0 {
			continue
		}
		cells, err := decode(raw)
		if err != nil && !bytes.HasSuffix(raw, []byte("\n")) {
			break
		}
		if err == nil {
			figures, err = h.take(&cells, figures, plan)
		}
		if errors.Is(err, errDamaged) {
			return 0, fmt.Errorf("line %d: %w; restore the line, or give --log another name", number, err)
		}
		if err != nil {
			return 0, err
		}
		if len(figures) == 0 {
			whole = offset
		}
	}
	return whole, nil
}

// take takes in a line, given the figures of its run so far. It returns them with its own, unless it ends the run.
func (h *History) take(cells *line, figures []Figure, plan Plan) ([]Figure, error) {
	switch record := Record(cells[recordAt]); {
	case record == RecordStart:
		start, err := ParseStart(cells[noteAt])
		if err != nil {
			return nil, err
		}
		h.Measure = start.Measure
		return nil, start.differenceFrom(plan)
	case h.Measure == "":
		return nil, fmt.Errorf("%w: no start comes before it", errDamaged)
	case record == RecordStop:
		h.Reason = Reason(cells[noteAt])
		return nil, nil
	default:
		run, err := cells.run()
		if run.Figures = append(figures, run.Figures...); err != nil || record == RecordFigure {
			return run.Figures, err
		}
		h.note(run, record == RecordRound)
		return nil, nil
	}
}

func (p Plan) differenceFrom(now Plan) error {
	was, is := p.facts(), now.facts()
	for i := range min(len(was), len(is)) {
		// JSON keeps only valid text.
		if valid := string([]rune(is[i].text)); was[i].text != valid {
			return fmt.Errorf("it is the log of another run: %s was %q, and is now %q; give --log another name, or delete it", is[i].name, was[i].text, valid)
		}
	}
	return nil
}

type fact struct{ name, text string }

// facts lists the labels first, so that two lists differ before one of them ends.
func (p Plan) facts() []fact {
	labels := make([]string, len(p.Variants))
	var own []fact
	for i, v := range p.Variants {
		labels[i] = v.Label
		of := " of " + v.Label
		own = append(own, fact{"the command" + of, v.Command}, fact{"--vary" + of, strings.Join(v.Values, " ")},
			fact{"--setup" + of, v.Setup}, fact{"--before" + of, v.Before},
			fact{"--after" + of, v.After}, fact{"--cleanup" + of, v.Cleanup},
			fact{"the commit" + of, v.Commit}, fact{"the hash of the uncommitted changes" + of, v.Changes})
	}
	return slices.Concat([]fact{
		{"the number of variants", fmt.Sprint(len(labels))}, {"the list of variants", strings.Join(labels, "; ")},
		{"--param", strings.Join(p.Params, "; ")}, {"--pattern", strings.Join(p.Patterns, " ")}, {"--unit", p.Unit}, {"--better", p.Better},
	}, own)
}
