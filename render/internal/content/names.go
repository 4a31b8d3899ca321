package content

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/verdict"
)

const (
	// shortHash is the length at which the Linux kernel quotes a commit.
	shortHash = 12
	longHash  = 16
)

var hexWord = regexp.MustCompile(`\b[0-9a-f]{16,}\b`)

// replaceHashes calls replace for each long word of hexadecimal digits that is no plain number.
func replaceHashes(text string, replace func(hash string) string) string {
	// Most text has none, and the expression is slow to find that out.
	run := 0
	for i := 0; i < len(text) && run < longHash; i++ {
		if run++; (text[i] < '0' || text[i] > '9') && (text[i] < 'a' || text[i] > 'f') {
			run = 0
		}
	}
	if run < longHash {
		return text
	}
	return hexWord.ReplaceAllStringFunc(text, func(word string) string {
		if strings.ContainsAny(word, "abcdef") && strings.ContainsAny(word, "0123456789") {
			return replace(word)
		}
		return word
	})
}

// shortened returns a copy of report with its hashes cut short, bar those that would then read alike.
func shortened(report *verdict.Report) *verdict.Report {
	first, ambiguous := map[string]string{}, map[string]bool{}
	whole := reworded(report, func(text string) string {
		return replaceHashes(text, func(hash string) string {
			if other, seen := first[hash[:shortHash]]; seen && other != hash {
				ambiguous[hash[:shortHash]] = true
			}
			first[hash[:shortHash]] = hash
			return hash
		})
	})
	if len(first) == 0 {
		return whole
	}
	return reworded(report, func(text string) string {
		return replaceHashes(text, func(hash string) string {
			if ambiguous[hash[:shortHash]] {
				return hash
			}
			return hash[:shortHash]
		})
	})
}

// reworded returns a copy of report in which every text that may hold a name has been through word.
func reworded(report *verdict.Report, word func(string) string) *verdict.Report {
	each := func(texts ...*string) {
		for _, text := range texts {
			*text = word(*text)
		}
	}
	notes := func(notes []bench.Note) []bench.Note {
		return edited(notes, func(n *bench.Note) {
			// A message's ID is of no use in part.
			if n.Kind != notekind.Origin {
				each(&n.Text)
			}
		})
	}
	means := func(means []verdict.Overall) []verdict.Overall {
		return edited(means, func(o *verdict.Overall) { each(&o.Baseline, &o.Candidate, &o.Course, &o.Text) })
	}
	copied := *report
	each(&copied.Title)
	copied.Notes, copied.Overall = notes(report.Notes), means(report.Overall)
	copied.Families = edited(report.Families, func(f *verdict.Family) {
		each(&f.Group)
		f.Notes, f.Overall = notes(f.Notes), means(f.Overall)
	})
	copied.Experiments = edited(report.Experiments, func(e *verdict.Experiment) {
		each(&e.Title, &e.Group, &e.Workload, &e.Baseline)
		e.Notes = notes(e.Notes)
		e.Series = edited(e.Series, func(s *verdict.Series) { each(&s.Label) })
		e.Comparisons = edited(e.Comparisons, func(c *verdict.Comparison) { each(&c.Baseline, &c.Candidate) })
	})
	return &copied
}

func edited[T any](items []T, edit func(*T)) []T {
	items = slices.Clone(items)
	for i := range items {
		edit(&items[i])
	}
	return items
}

// clauses cuts a label at the commas outside its brackets.
func clauses(label string) []string {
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
		cut[i] = clauses(e.Workload)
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
		parts := clauses(label)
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
	for i := range rows {
		rows[i].Label = rows[i].Label[at:]
	}
	return strings.TrimRight(opening, " =:-")
}
