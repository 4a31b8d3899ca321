package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// withoutForeign drops the passages that speak of another benchmark than a sheet's own, so that their unit,
// their direction and their count of runs stay with their own figures.
func withoutForeign(remarks []*Remark, own []string, passages []*outline.Passage) []*Remark {
	if len(own) == 0 {
		return remarks
	}
	return slices.DeleteFunc(remarks, func(r *Remark) bool {
		named := benchmarksOf([]*Remark{r}, passages)
		return len(named) > 0 && !slices.ContainsFunc(named, func(name string) bool { return slices.Contains(own, name) })
	})
}

// benchmarksOf gives the benchmarks that some remarks name or, failing that, the nearest heading among the passages above them.
func benchmarksOf(remarks []*Remark, passages []*outline.Passage) []string {
	if len(remarks) == 0 {
		return nil
	}
	var named []string
	for _, r := range remarks {
		named = append(named, vocab.BenchmarksIn(r.Words)...)
	}
	top := remarks[len(remarks)-1]
	for at := slices.Index(passages, top.Passage) - 1; len(named) == 0 && at >= 0 && passages[at].Stretch == top.Stretch; at-- {
		if passages[at].Kind < outline.Command {
			named = vocab.BenchmarksIn(vocab.Words(passages[at].Label))
		}
	}
	return named
}

// heading gives the nearest passage above the sheet that is no corner of its table and no name of a side, or nil.
func (c *Context) heading() *Remark {
	at := slices.IndexFunc(c.Near, func(r *Remark) bool { return r.Style != outline.CaptionStyle && !r.Lean().Strong() })
	if at < 0 || c.Near[at].Kind >= outline.Command {
		return nil
	}
	return c.Near[at]
}

// withoutSiblingMetrics drops the "Latency (us):" of other figures, where these stand under a heading of the same rank.
// That names another metric, whether or not it is a known one, unless it gives a condition or the name of a job.
func (c *Context) withoutSiblingMetrics(far []*Remark) []*Remark {
	own := c.heading()
	if own == nil || len(own.Words) == 0 || vocab.HasDigit(own.Label) || vocab.IsGrammar(own.Words[0]) || own.Lean() != vocab.Neither {
		return far
	}
	return slices.DeleteFunc(far, func(r *Remark) bool {
		isSibling := r.Kind == own.Kind && r.Style == own.Style && r.Stretch < own.Stretch && r.Label != own.Label && r.namesOnlyMetric() && c.document.headsFigures(r.Passage)
		c.ownMetric = c.ownMetric || isSibling
		return isSibling
	})
}

// namesOnlyMetric detects "IOPS" and "Write latency in us", but not "Results (ms)".
func (r *Remark) namesOnlyMetric() bool {
	const longest = 5
	said := r.says()
	return len(r.Words) <= longest && (said.word != "" || said.unit != "") && !vocab.AnnouncesResults(r.Words)
}

// headsFigures reports whether no other heading but a side's stands between a passage and the figures below it.
func (d *Document) headsFigures(p *outline.Passage) bool {
	next := d.passages().After(p.Last+1, 1)
	return len(next) == 0 || next[0].Stretch > p.Stretch || next[0].Lean().Strong() || next[0].Style != p.Style && next[0].Kind == outline.Plain && strings.Contains(next[0].Text, "  ")
}
