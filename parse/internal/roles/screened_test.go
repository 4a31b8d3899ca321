package roles

import (
	"slices"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/lines"
)

// firstLinesRead gives the first line of each stack that has a reading.
func firstLinesRead(text string, leads lines.Ranges) (read []int) {
	d := &Document{Leads: leads}
	d.Pick(lines.Split(bench.Source{Text: text, FirstLine: 1}), nil)
	for _, s := range StacksOf(d, grid.Cut(d.Page())) {
		if _, readings := s.Readings(); !s.IsScreenedOut() && len(readings) > 0 {
			read = append(read, d.Lines[s.Grids[0].First].Number)
		}
	}
	slices.Sort(read)
	return slices.Compact(read)
}

func TestAScanReadsOnlyWhatMayBeReported(t *testing.T) {
	const text = "old: 12.4 ms\nnew: 9.1 ms\n\nIt went from 412 MB/s to 530 MB/s in the same test.\n\ninodes: 48211\nblocks: 90377\n"
	for _, c := range []struct {
		leads lines.Ranges
		want  []int
	}{
		{nil, []int{1, 4, 6}},
		{lines.Ranges{{First: 1, Last: 7}}, []int{1, 4}},
		{lines.Ranges{{First: 4, Last: 4}}, []int{4}},
		{lines.Ranges{}, nil},
	} {
		if got := firstLinesRead(text, c.leads); !slices.Equal(got, c.want) {
			t.Errorf("with the leads %v: read at lines %v, want %v", c.leads, got, c.want)
		}
	}
}

func TestAScanPassesOverSidesThatCannotBeOfOneThing(t *testing.T) {
	everywhere := lines.Ranges{{First: 1, Last: 99}}
	for text, isRead := range map[string]bool{
		"soft: 12.5 ms\nhard: 12.5 ms\n":             false,
		"old: 12.5 ms\nnew: 12.5 ms\n":               true,
		"soft: 12.5 ms\nhard: 9100.5 ms\n":           true,
		"inodes: 1251\nwith quota: 910051\n":         false,
		"inodes: 1251\npatched: 910051\n":            true,
		"test   lock   spin\nread   1251   910051\n": true,
	} {
		if got := firstLinesRead(text, everywhere); (got != nil) != isRead || firstLinesRead(text, nil) == nil {
			t.Errorf("%q: a scan reads at lines %v", text, got)
		}
	}
}
