package text

import (
	"strings"

	"github.com/benchsig/benchsig/render/internal/content"
)

const (
	// labelIndent is where the figures start under a label that has a line of its own.
	labelIndent = 2
	// shortLabel is a width that costs nothing to keep beside the figures.
	shortLabel = 7
)

// rowLabel is how a row starts: with what stands beside its figures, below lines of their own.
type rowLabel struct {
	above  []string
	beside string
}

// arrange fits labels into a column of at most room, and returns that column's width.
// A first clause that neighbours share becomes their subheading, and what is still too
// long goes above its row.
func arrange(labels []string, room int) (rows []rowLabel, columnWidth int) {
	rows = make([]rowLabel, len(labels))
	for i, label := range labels {
		rows[i].beside = label
	}
	if _, tooLong := measure(rows, room); tooLong > 0 {
		liftSubheadings(rows, labels, room)
	}
	columnWidth, tooLong := measure(rows, room)
	if 2*tooLong > len(rows) && columnWidth > shortLabel {
		// A few labels beside their figures would only look like a mistake.
		columnWidth = 0
	}
	if tooLong > 0 {
		columnWidth = max(columnWidth, min(room, labelIndent))
	}
	for i, row := range rows {
		if width(row.beside) > columnWidth {
			rows[i] = rowLabel{above: append(row.above, row.beside)}
		}
	}
	return rows, columnWidth
}

// measure returns the width of the widest label that fits in room, and how many do not.
func measure(rows []rowLabel, room int) (widest, tooLong int) {
	for _, row := range rows {
		if w := width(row.beside); w <= room {
			widest = max(widest, w)
		} else {
			tooLong++
		}
	}
	return widest, tooLong
}

func liftSubheadings(rows []rowLabel, labels []string, room int) {
	previous := ""
	for i, label := range labels {
		head, tail := cutLastClause(label)
		next := ""
		if i+1 < len(labels) {
			next, _ = cutLastClause(labels[i+1])
		}
		if head != "" && (head == previous || head == next || width(label) > room && labelIndent+width(tail) <= room) {
			rows[i].beside = spaces(labelIndent) + tail
			if head != previous {
				rows[i].above = []string{head}
			}
		}
		previous = head
	}
}

// cutLastClause cuts at the last comma outside brackets. Without one, head is empty.
func cutLastClause(label string) (head, tail string) {
	clauses := content.Clauses(label)
	return strings.Join(clauses[:len(clauses)-1], ", "), clauses[len(clauses)-1]
}
