package roles

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// RunCount finds "average of 5 runs" in the nearest passage that gives a count.
// Beyond the lead-in it takes none where the counts differ, since each is then of its own figures.
func (c *Context) RunCount() (n int, where string) {
	if slices.ContainsFunc(c.Near, func(r *Remark) bool { return r.runCount() == 0 && vocab.SpeaksOfFewerRuns(r.Words) }) {
		return 0, ""
	}
	// What stands right below outranks the lead-in of other figures, and the sentence that closed them.
	if r := c.below(); r != nil && r.runCount() > 0 && !c.leadInCounts() {
		return r.runCount(), r.Where
	}
	for i, r := range c.All {
		// A count in a quote is of somebody else's runs, and that of a command or of a further test is of what follows.
		if r.Depth > c.depth || slices.Contains(c.After, r) && (r.Kind == outline.Command || vocab.TurnsToOtherTests(r.Words)) {
			continue
		}
		if n := r.runCount(); n > 0 {
			if i >= len(c.Near) && r.Last < c.first && (c.document.countsDiffer() && !c.isLedBy(r) || c.document.passages().HasClosed(r.Passage, c.first)) {
				break
			}
			return n, r.Where
		}
		// A count in section A says nothing of section B.
		if r.IsNumbered() && r.Last < c.first && r.Stretch > 0 {
			break
		}
	}
	return 0, ""
}

// below gives the legend or the author's sentence that comes next after the sheet and is about it, or nil.
func (c *Context) below() *Remark {
	if c.footer != nil || len(c.After) == 0 {
		return c.footer
	}
	if r := c.After[0]; r.First <= c.last+2 && r.Depth == c.depth && r.Kind == outline.Sentence && vocab.SpeaksOfAverage(r.Words) && !vocab.TurnsToOtherTests(r.Words) {
		return r
	}
	return nil
}

func (c *Context) leadInCounts() bool {
	return slices.ContainsFunc(c.Near, func(r *Remark) bool {
		return r != c.footer && r.runCount() > 0 && (r.Kind != outline.Sentence || r.Leads)
	})
}

// isLedBy detects the lead-in of a run of tables, which only their headings part from it.
func (c *Context) isLedBy(r *Remark) bool {
	intervenes := func(o *Remark) bool {
		return o.First > r.Last && o.Last < c.first && (o.Kind == outline.Sentence || o.Kind == outline.Command || o.Lean().Strong())
	}
	return r.Kind == outline.Sentence && r.Leads && !slices.ContainsFunc(c.All, intervenes)
}
