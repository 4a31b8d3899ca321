package sweep

import (
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	for names, want := range map[string]string{
		"1 client|2 clients|4 clients|8 clients": "clients, log: 1|2|4|8",
		"1 thread|2 threads|3 threads":           "threads: 1|2|3",
		"1MB|4kB|64kB":                           "workload, log: 4kB|64kB|1MB",
		"10|20|30|40":                            "workload: 10|20|30|40",
		"0 rows|10 rows|1,000 rows":              "rows: 0|10|1,000",
		"qd1|qd4|qd16|qd64":                      "qd, log: 1|4|16|64",
		"Sum/n=10-8|Sum/n=100-8|Sum/n=1000-8":    "Sum/n=N-8, log: 10|100|1000",
		"8GB, 1 job|8GB, 2 jobs|8GB, 3 jobs|9GB, 1 job|9GB, 2 jobs|9GB, 3 jobs": "jobs at 8GB: 1|2|3; jobs at 9GB: 1|2|3",
		"Q1|Q2|Q3|Q4":              "",
		"Q1|Q3|Q9|Q21":             "",
		"query 1|query 2|query 17": "",
		"1|2|3":                    "",
		"5310.2|5310.3|5310.4":     "",
		"1 client|2 clients":       "",
		"read|write|1 job|2 jobs|4 jobs|scan|sort": "",
	} {
		var found []string
		for _, s := range Find(strings.Split(names, "|")) {
			if s.Multiplies() {
				s.Name += ", log"
			}
			var steps []string
			for _, step := range s.Steps {
				steps = append(steps, step.Text)
			}
			found = append(found, strings.TrimSuffix(s.Name+" at "+s.Setting, " at ")+": "+strings.Join(steps, "|"))
		}
		if got := strings.Join(found, "; "); got != want {
			t.Errorf("%s: got %q, want %q", names, got, want)
		}
	}
}
