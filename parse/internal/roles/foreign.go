package roles

import (
	"slices"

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
