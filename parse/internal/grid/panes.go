package grid

import "slices"

// paneStarts gives the columns at which outputs that were pasted side by side begin, each with the same labels, or nil.
func paneStarts(columns []*column) []int {
	first, starts := columns[0], []int{0}
	if first.texts < 2 {
		return nil
	}
	sameLabel := func(a, b field) bool { return a.text == b.text }
	for j := 2; j < len(columns)-1; j++ {
		if slices.EqualFunc(first.cells, columns[j].cells, sameLabel) {
			starts = append(starts, j)
		}
	}
	if len(starts) < 2 {
		return nil
	}
	return starts
}

// overPanes gives the figures of each pane its title, or gives nil if the line has not one title for each.
func overPanes(fields []field, columns []*column) []string {
	starts := paneStarts(columns)
	if starts == nil || len(fields) != len(starts) {
		return nil
	}
	names := make([]string, len(columns))
	for k, start := range starts {
		for j := start; j < len(names); j++ {
			if names[j] = ""; columns[j].holdsFigures() {
				names[j] = fields[k].text
			}
		}
	}
	return names
}

// unfold puts the right half of a table below the left, where it goes on with other rows under the same header.
func (t *table) unfold() {
	half := len(t.columns) / 2
	left, right := t.columns[:half], t.columns[half:]
	isAlike := func(a, b *column) bool { return a.name != "" && a.name == b.name && a.upper == b.upper }
	if half < 3 || !slices.EqualFunc(left, right, isAlike) || left[0].holdsFigures() && (!left[0].namesSetting() || !areChosen(slices.Concat(left[0].values(), right[0].values()))) || left[0].cells[0].text == right[0].cells[0].text {
		return
	}
	for j, c := range left {
		c.cells = append(c.cells, right[j].cells...)
		c.figures, c.texts, c.changes = c.figures+right[j].figures, c.texts+right[j].texts, c.changes+right[j].changes
	}
	t.columns, t.body = left, slices.Concat(t.body, t.body)
}
