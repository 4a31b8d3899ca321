package tools

import (
	"fmt"
	"strings"
	"testing"
)

func TestLkpRows(t *testing.T) {
	for row, want := range map[string]string{
		"200 ± 3% +5.0% 210 job.score":                  "200±6 210",
		"200 ±3% -0.4 199.6 +/- 10% job.score":          "200±6 199.6±19.96",
		"2.5e+08 Â± 2% +Inf% 3 -1.0% 4 ? 25% job.a/sec": "2.5e+08±5e+06 3 4±1",
		"200 ± 3% job.score":                            "",
		"200 +5.0% job.score":                           "",
		"200 +5.0% 210 score":                           "",
		"200 210 job.score":                             "",
		"took 200 +5.0% 210 job.score":                  "",
	} {
		var got []string
		for _, f := range lkpFigures(row, 1) {
			if got = append(got, fmt.Sprint(f.value)); f.spread != nil {
				got[len(got)-1] += fmt.Sprintf("±%.4g", *f.spread)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v, want %s", row, got, want)
		}
	}
}
