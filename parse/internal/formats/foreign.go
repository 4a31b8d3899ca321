package formats

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// idleColumns only count, date or remark on the rows.
var idleColumns = []string{
	"", "#", "run", "rep", "repetition", "iteration", "trial", "index", "id", "date", "timestamp", "comment", "comments", "notes", "remarks",
}

// foreignColumns sorts the columns that people add to a tidy CSV. One that splits the
// runs of two variants in the same way holds workloads, which must not be pooled.
func (t *tidyReader) foreignColumns() (workloads []int, ignored []string, err error) {
	for column, name := range t.sheet.header {
		if slices.Contains(t.own, name) || slices.Contains(idleColumns, name) {
			continue
		}
		if len(workloads)+len(ignored) == mostForeignColumns {
			return nil, nil, fmt.Errorf("the tidy CSV has over %d columns that are not its own; remove some", mostForeignColumns)
		}
		splits, err := t.splitsAlike(column)
		if err != nil {
			return nil, nil, err
		}
		if splits {
			workloads = append(workloads, column)
		} else {
			ignored = append(ignored, name)
		}
	}
	return workloads, ignored, nil
}

// Each foreign column costs a pass over the file.
const mostForeignColumns = 32

func (t *tidyReader) splitsAlike(column int) (bool, error) {
	// counts holds, for each series, how many of its rows have each value.
	counts := map[[2]string]map[string]int{}
	err := t.sheet.eachRow(func(r row) error {
		key := [2]string{r.cell(t.at.experiment), r.cell(t.at.variant)}
		if counts[key] == nil {
			counts[key] = map[string]int{}
		}
		if text := r.cell(column); text != "" {
			counts[key][text]++
		}
		return nil
	})
	name := t.sheet.header[column]
	named := vocab.NamesParameter(name) || vocab.NamesWorkloads(name)
	splits := map[string]bool{}
	for key, values := range counts {
		if len(values) < 2 || !named && countsRuns(values) {
			continue
		}
		split := key[0] + "\n" + strings.Join(slices.Sorted(maps.Keys(values)), "\n")
		if named || splits[split] {
			return true, err
		}
		splits[split] = true
	}
	return false, err
}

// countsRuns detects 1, 2, 3 and so on, each once.
func countsRuns(values map[string]int) bool {
	for text, count := range values {
		if n, err := strconv.Atoi(text); err != nil || n > len(values) || count > 1 {
			return false
		}
	}
	return true
}

// split narrows an experiment to the row's workload.
func (t *tidyReader) split(key experimentKey, r row) experimentKey {
	if len(t.workloads) > 0 && key.group == "" {
		key.group = key.title
	}
	for _, column := range t.workloads {
		setting := " " + t.sheet.header[column] + "=" + r.text(column)
		key.title, key.workload = strings.TrimSpace(key.title+setting), strings.TrimSpace(key.workload+setting)
	}
	return key
}

func ignoredNote(columns []string) bench.Note {
	return bench.Note{
		Kind:   notekind.IgnoredColumn,
		Text:   fmt.Sprintf(`The column "%s" is ignored.`, strings.Join(columns, `" and "`)),
		Remedy: `If it tells workloads apart, name it "workload".`,
	}
}
