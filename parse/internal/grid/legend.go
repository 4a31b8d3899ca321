package grid

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// legendAbove gives the line of words above a row, past a blank one.
func legendAbove(rows []region.Row, below int) string {
	for at := below - 1; at >= max(0, below-2); at-- {
		if rows[at].Kind == region.Text || rows[at].Kind == region.Prose {
			return strings.Trim(rows[at].Text, "| ")
		}
	}
	return ""
}

// legend gives the text that may name the figures of a cell: one that spans the columns of a box, or else the line above.
func (t *table) legend() string {
	if top := &t.rows[t.top]; count(atBars(top), field.isText) == 1 {
		return strings.Trim(top.Text, "| ")
	}
	return legendAbove(t.rows, t.top)
}

// legendOf finds names for so many figures that one mark joins: "min/avg/max", "time (old / new):" or "base -> fix".
func legendOf(text, mark string, count int) []string {
	names := strings.Split(text, " "+mark+" ")
	if len(names) != count {
		if names, _ = slashedNames(text, count); mark != "/" {
			return nil
		}
		return names
	}
	if open := strings.LastIndexAny(names[0], "(:,"); open >= 0 && !strings.Contains(names[0][open:], ")") {
		names[0] = names[0][open+1:]
		names[count-1], _, _ = strings.Cut(names[count-1], ")")
	}
	for i, name := range names {
		if names[i] = tidyLabel(name); names[i] == "" {
			return nil
		}
	}
	return names
}

// slashedNames finds a legend such as "min/avg/max" for so many figures, and gives the text without it.
func slashedNames(text string, count int) (names []string, rest string) {
	// In brackets at the end it may have spaces: "(avg / sd)".
	text = inOneWord.Replace(text)
	closed := text
	if open := strings.LastIndexByte(text, '('); open >= 0 && strings.HasSuffix(text, ")") && vocab.HasLetter(text[open:]) {
		closed = text[:open] + strings.ReplaceAll(text[open:], " / ", "/")
		if open > 0 && text[open-1] != ' ' && strings.Count(text[open:], "/") == count-1 {
			closed = closed[:open] + " " + closed[open:]
		}
	}
	for word := range strings.FieldsSeq(closed) {
		names = strings.Split(strings.Trim(word, "():,"), "/")
		if _, isUnit := vocab.ParseUnit(strings.Trim(word, "():,")); len(names) == count && !isUnit && !slices.Contains(names, "") {
			return names, tidyWords(strings.Replace(closed, word, "", 1))
		}
	}
	return nil, text
}

var inOneWord = strings.NewReplacer("/std dev", "/stddev", "std dev/", "stddev/", "/Std. Dev.", "/stddev", "Std. Dev./", "stddev/", "/Std Dev", "/stddev", "Std Dev/", "stddev/")
