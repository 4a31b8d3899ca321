package batch

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/job/excerpt"
	"github.com/benchsig/benchsig/internal/job/thread"
	"github.com/benchsig/benchsig/internal/notekind"
)

// span is the unit and the range of an experiment's figures.
type span struct {
	unit      string
	low, high float64
}

func spansOf(study *bench.Study) []span {
	spans := make([]span, len(study.Experiments))
	for i, experiment := range study.Experiments {
		s := span{strings.Clone(experiment.Unit), math.Inf(1), math.Inf(-1)}
		widen := func(value float64) {
			if !math.IsNaN(value) {
				s.low, s.high = min(s.low, value), max(s.high, value)
			}
		}
		for _, series := range experiment.Series {
			if series.Summary != nil {
				widen(series.Summary.Mean)
			}
			for _, run := range series.Runs {
				widen(run.Value)
			}
		}
		spans[i] = s
	}
	return spans
}

// resembles reports whether lone figures could be one more side of an experiment.
func (lone span) resembles(experiment span) bool {
	const reach = 2
	return strings.EqualFold(lone.unit, experiment.unit) && lone.low >= experiment.low/reach && lone.high <= experiment.high*reach
}

// oneSided is a message with the runs of one variant, and nothing to hold them against.
type oneSided struct {
	post
	excerpts []excerpt.Excerpt
}

// mostLoneLines bounds what is kept of a message that may turn out to be one-sided.
const mostLoneLines = 100

// loneExcerpts returns copies of the first lines with lone figures, so as not to hold on to the message.
func loneExcerpts(study *bench.Study) []excerpt.Excerpt {
	excerpts := excerpt.Of(study)
	if len(excerpts) == 0 {
		return nil
	}
	first := excerpts[0]
	first.Cut = first.Cut || len(excerpts) > 1 || len(first.Lines) > mostLoneLines
	first.Lines = slices.Clone(first.Lines[:min(len(first.Lines), mostLoneLines)])
	for i := range first.Lines {
		first.Lines[i].Text = strings.Clone(first.Lines[i].Text)
	}
	return []excerpt.Excerpt{first}
}

// settleOneSided keeps the messages whose lone figures resemble a result of their thread,
// and notes each at the result that is nearest before it, or else the first after it.
func (s *scan) settleOneSided() {
	byThread := map[thread.Thread][]*post{}
	for _, p := range s.posts {
		byThread[p.thread] = append(byThread[p.thread], p)
	}
	s.oneSided = slices.DeleteFunc(s.oneSided, func(lone *oneSided) bool {
		var nearest *post
		for _, p := range byThread[lone.thread] {
			if (nearest == nil || thread.Compare(p.Message, lone.Message) < 0) && slices.ContainsFunc(p.spans, lone.spans[0].resembles) {
				nearest = p
			}
		}
		if nearest == nil {
			s.tally.skip(noResults)
			return true
		}
		s.tally.skip(oneSideOnly)
		if note := lone.note(); !slices.Contains(nearest.remarks, note) {
			nearest.remarks = append(nearest.remarks, note)
		}
		return false
	})
}

func (o *oneSided) note() bench.Note {
	which := strings.TrimSpace(onlyIf(!o.Date.IsZero(), o.Date.Format(time.DateOnly)) + " " + onlyIf(o.ID != "", "<"+o.ID+">"))
	return bench.Note{
		Kind:   notekind.OneSided,
		Text:   fmt.Sprintf("The message %q (%s) has figures like these for one side only, so they are not compared.", o.Subject, cmp.Or(which, "undated")),
		Remedy: "Ask for a baseline from the same session.",
	}
}
