package lines

import (
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
)

func TestExcerptsAreReadOnlyUnderBothSides(t *testing.T) {
	const (
		resume  = "[   12.401234] foo: resume returned 0 after 812345 usecs"
		timeout = "[   12.401234] foo: no answer after 3000 ms"
		shares  = "Average:  CPU  %usr  %nice  %sys  %idle\nAverage:  0  1.63  0.00  29.38  68.98"
		samples = "04:17:41  CPU  %usr  %nice  %sys  %idle\n04:17:42  0  1.63  0.00  29.38  68.98"
	)
	for _, c := range []struct {
		first, second, excerpt string
		read                   bool
	}{
		{"Before:", "After:", resume, true},
		{"With the patch:", "Without the patch:", shares, true},
		{"Monday:", "Tuesday:", resume, false},
		{"Before:", "Unpatched:", shares, false},
		{"Before:", "After:", timeout, false},
		{"Before:", "After:", samples, false},
	} {
		text := strings.Join([]string{c.first, c.excerpt, c.second, c.excerpt}, "\n")
		all := Split(bench.Source{Text: text, FirstLine: 1})
		if read := all[1].Aside == "" && all[len(all)-1].Aside == ""; read != c.read {
			t.Errorf("read is %t, want %t, for\n%s", read, c.read, text)
		}
	}
}
