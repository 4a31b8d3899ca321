package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/region"
)

// A cell between two rules has at most this many lines.
const tallestCell = 8

// withCellsMerged gives the rows between two rules of a box the whole text of their labels,
// where that runs over several lines or stands beside the middle row.
func (t *tabler) withCellsMerged(body []record) []record {
	merged := slices.Clone(body)
	taken := map[string]bool{}
	for start := 0; start < len(merged); {
		top, bottom := t.ruleFrom(merged[start].at, -1), t.ruleFrom(merged[start].at, 1)
		end := start + 1
		for end < len(merged) && merged[end].at < bottom {
			end++
		}
		if top >= t.floor && bottom >= 0 && t.mergeBlock(merged[start:end], top+1, bottom-1) {
			merged[start].linesAbove = merged[start].at - top - 1
			for at := top + 1; at < bottom; at++ {
				taken[t.labelAt(at)] = true
			}
		}
		start = end
	}
	for i, r := range merged {
		if taken[r.section] {
			merged[i].section = ""
		}
	}
	return merged
}

// ruleFrom gives the nearest rule in one direction, or -1.
func (t *tabler) ruleFrom(at, step int) int {
	for i := at + step; i >= 0 && i < len(t.rows) && abs(i-at) <= tallestCell && t.rows[i].Kind != region.Blank; i += step {
		if t.rows[i].Kind == region.Rule && strings.Contains(t.rows[i].Text, "---") {
			return i
		}
	}
	return -1
}

// mergeBlock joins the first cells of some lines for their records, and reports whether they were one cell.
func (t *tabler) mergeBlock(block []record, first, last int) bool {
	stub := 0
	if strings.HasPrefix(strings.TrimSpace(t.rows[block[0].at].Text), "|") {
		stub = 1
	}
	isWrapped, isCentred := len(block) == 1 && last > first, len(block) > 1 && block[0].at == first && block[0].fields[stub].text == ""
	if !isWrapped && !isCentred {
		return false
	}
	var label field
	for at := first; at <= last; at++ {
		fields := t.split(&t.rows[at])
		isRecord := slices.ContainsFunc(block, func(r record) bool { return r.at == at })
		if len(fields) <= stub || !isRecord && !isHalfRule(&t.rows[at]) && slices.ContainsFunc(fields[stub+1:], func(f field) bool { return f.text != "" }) {
			return false
		}
		text, _, _ := strings.Cut(fields[stub].text, "+--")
		label.text = joinWords(label.text, strings.TrimSpace(text))
	}
	if label.text == "" || isWrapped && label.text == block[0].fields[stub].text {
		return false
	}
	for i, r := range block {
		label.left, label.right = r.fields[stub].left, r.fields[stub].right
		block[i].fields = slices.Concat(r.fields[:stub], []field{label}, r.fields[stub+1:])
	}
	return true
}
