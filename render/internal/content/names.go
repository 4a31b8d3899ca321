package content

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/verdict"
)

// Clauses cuts a label at the commas outside its brackets.
func Clauses(label string) []string {
	var all []string
	start, depth := 0, 0
	for i := range len(label) {
		switch label[i] {
		case '(', '[':
			depth++
		case ')', ']':
			depth = max(0, depth-1)
		case ',':
			if depth == 0 && i > start && strings.HasPrefix(label[i:], ", ") {
				all, start = append(all, label[start:i]), i+len(", ")
			}
		}
	}
	return append(all, label[start:])
}

// cutSharedClauses takes the clauses that all workloads have out of them, and returns those.
func cutSharedClauses(experiments []*verdict.Experiment) string {
	if len(experiments) < 2 || !strings.Contains(experiments[0].Workload, ", ") {
		return ""
	}
	carriers, cut := map[string]int{}, make([][]string, len(experiments))
	for i, e := range experiments {
		cut[i] = Clauses(e.Workload)
		for _, clause := range cut[i] {
			if carriers[clause] == i {
				carriers[clause]++
			}
		}
	}
	isShared := func(clause string) bool { return carriers[clause] == len(experiments) }
	shared := slices.DeleteFunc(slices.Clone(cut[0]), func(clause string) bool { return !isShared(clause) })
	for i := range cut {
		if cut[i] = slices.DeleteFunc(cut[i], isShared); len(cut[i]) == 0 {
			return ""
		}
	}
	for i, e := range experiments {
		e.Workload = strings.Join(cut[i], ", ")
	}
	return strings.Join(shared, ", ")
}

// numberRepeats tells apart the workloads that have one name.
func numberRepeats(experiments []*verdict.Experiment) {
	uses := make(map[string]int, len(experiments))
	for _, e := range experiments {
		if uses[e.Workload]++; e.Workload != "" && uses[e.Workload] > 1 {
			e.Workload = fmt.Sprintf("%s (%d)", e.Workload, uses[e.Workload])
		}
	}
}

// Row is the label of a row, short of what it shares with its neighbours.
type Row struct {
	// Above is a subheading, set on the first of the rows that it covers.
	Above string
	Label string
}

// Rows says once what labels share. Their opening clauses become subheadings, and
// the words before a number, such as "clients", the heading of their column.
func Rows(labels []string) (heading string, rows []Row) {
	rows = make([]Row, len(labels))
	subheadings, previous := 0, ""
	for i, label := range labels {
		parts := Clauses(label)
		rows[i].Label = parts[len(parts)-1]
		head := strings.Join(parts[:len(parts)-1], ", ")
		if head == "" {
			subheadings = len(labels)
		} else if head != previous {
			rows[i].Above, previous = head, head
			subheadings++
		}
	}
	if 3*subheadings > 2*len(labels) {
		for i, label := range labels {
			rows[i] = Row{Label: label}
		}
	}
	return cutHeading(rows), rows
}

func cutHeading(rows []Row) string {
	const fewestRows = 3
	if len(rows) < fewestRows {
		return ""
	}
	isDigit := func(r rune) bool { return '0' <= r && r <= '9' }
	at := strings.IndexFunc(rows[0].Label, isDigit)
	if at < 2 || rows[0].Label[at-1] != ' ' {
		return ""
	}
	opening := rows[0].Label[:at]
	isAmount := func(row Row) bool {
		rest, opens := strings.CutPrefix(row.Label, opening)
		return opens && strings.IndexFunc(rest, isDigit) == 0 && !strings.Contains(rest, " ")
	}
	if slices.ContainsFunc(rows, func(row Row) bool { return !isAmount(row) }) {
		return ""
	}
	opening, bracketed := strings.CutPrefix(opening, "(")
	for i := range rows {
		if rows[i].Label = rows[i].Label[at:]; bracketed {
			rows[i].Label = strings.TrimSuffix(rows[i].Label, ")")
		}
	}
	return strings.TrimRight(opening, " =:-")
}

// cutSharedPath takes the class or package that all workloads open with out of them, if it is long, and returns it.
func cutSharedPath(experiments []*verdict.Experiment) string {
	if len(experiments) < 2 {
		return ""
	}
	path := longPath.FindString(experiments[0].Workload)
	for _, e := range experiments {
		if rest, opens := strings.CutPrefix(e.Workload, path); path == "" || !opens || strings.IndexFunc(rest, unicode.IsLetter) != 0 {
			return ""
		}
	}
	for _, e := range experiments {
		e.Workload = e.Workload[len(path):]
	}
	return strings.TrimRight(path, ".:")
}

var longPath = regexp.MustCompile(`^[\w.:]{15,}(?:\.|::)`)
