package batch

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/job/browse"
	"github.com/benchsig/benchsig/verdict"
)

// Reason is why a message is not in the report. It follows a count in the summary.
type Reason string

const (
	noResults   Reason = "with no comparison"
	oneSideOnly Reason = "with one side only"
	repeated    Reason = "only quoting or reposting results"
	tooEarly    Reason = "before --since"
	tooLate     Reason = "after --until"
	undated     Reason = "with no date to filter by"
	unmatched   Reason = "with a subject that does not --match"
	unreadable  Reason = "that could not be read"
)

// Tally is the closing count. Every message is either with results or skipped.
type Tally struct {
	Messages, WithResults, Threads int
	Skipped                        map[Reason]int
	// Outcomes counts the comparisons of sure readings; Regressions counts the significant ones for the worse.
	Outcomes    map[verdict.Outcome]int
	Regressions int
	// Doubtful counts the comparisons of doubtful readings.
	Doubtful int
	Faults   []browse.Fault
	// OtherFiles lay in a folder and are no messages.
	OtherFiles []string
	// Drawn, Current and Removed count PDFs.
	Drawn, Current, Removed int
	// Kept counts the PDFs that are no longer in the report, and were left because the scan may have missed their messages.
	Kept int
}

func (t *Tally) skip(reason Reason) {
	if t.Skipped == nil {
		t.Skipped = map[Reason]int{}
	}
	t.Skipped[reason]++
}

func (t *Tally) addFault(p *post, cause error) {
	// The place names the input better than the reader can, and further lines are advice for one input.
	text, _, _ := strings.Cut(cause.Error(), "\n")
	text = strings.TrimPrefix(text, cmp.Or(p.file, "standard input")+": ")
	t.Faults = append(t.Faults, browse.Fault{Place: p.place, MessageID: p.ID, Cause: strings.Clone(text)})
}

func (t *Tally) count(report *verdict.Report) {
	if t.Outcomes == nil {
		t.Outcomes = map[verdict.Outcome]int{}
	}
	t.WithResults++
	for _, experiment := range report.Experiments {
		if experiment.Confidence == bench.Doubtful {
			t.Doubtful += len(experiment.Comparisons)
			continue
		}
		for _, comparison := range experiment.Comparisons {
			t.Outcomes[comparison.Outcome]++
			if comparison.Outcome == verdict.Significant && comparison.Effect == verdict.Regression {
				t.Regressions++
			}
		}
	}
}

// readNothing reports whether there was not one message that could be read.
func (t *Tally) readNothing() bool { return t.Messages == t.Skipped[unreadable] }

// Summary returns the count as lines. It says nothing of PDFs, so it is the same on every run.
func (t *Tally) Summary() []string {
	lines := []string{fmt.Sprintf("%s, %d with results in %s", plural(t.Messages, "message"), t.WithResults, plural(t.Threads, "thread"))}
	comparisons := 0
	var outcomes []string
	for _, outcome := range [...]verdict.Outcome{verdict.Significant, verdict.Fragile, verdict.Equivalent, verdict.Inconclusive, verdict.Untestable} {
		comparisons += t.Outcomes[outcome]
		text := fmt.Sprintf("%d %s", t.Outcomes[outcome], outcome)
		if outcome == verdict.Significant && t.Outcomes[outcome] > 0 {
			text += " (" + plural(t.Regressions, "regression") + ")"
		}
		outcomes = append(outcomes, text)
	}
	if comparisons > 0 {
		lines = append(lines, plural(comparisons, "comparison")+": "+strings.Join(outcomes, ", "))
	}
	if t.Doubtful > 0 {
		lines = append(lines, plural(t.Doubtful, "comparison")+" from doubtful readings, counted apart")
	}
	var reasons []string
	for _, reason := range [...]Reason{noResults, oneSideOnly, repeated, tooEarly, tooLate, undated, unmatched, unreadable} {
		if n := t.Skipped[reason]; n > 0 {
			reasons = append(reasons, fmt.Sprintf("%d %s", n, reason))
		}
	}
	if len(reasons) > 0 {
		lines = append(lines, fmt.Sprintf("%d skipped: %s", t.Messages-t.WithResults, strings.Join(reasons, ", ")))
	}
	if n := len(t.OtherFiles); n > 0 {
		lines = append(lines, fmt.Sprintf("%s passed over as no mail, page or text, such as %q", plural(n, "file"), filepath.Base(t.OtherFiles[0])))
	}
	return lines
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
