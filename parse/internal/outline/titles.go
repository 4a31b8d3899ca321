package outline

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// chores only tidy up after a benchmark, or close a block of a script.
var chores = []string{"umount", "rmmod", "rmdir", "done", "fi", "esac"}

// MayBeTitle is false of the lines that often stand above results and never say what was measured:
// those of a pasted script, the headings of a changelog, a legend, a count of samples, a greeting, and the header of another table.
func (p *Passage) MayBeTitle() bool {
	first, rest, _ := strings.Cut(p.Label, " ")
	return !p.isScripted(first) && !headsChangelog(p.Label) && !explainsLetter(first, rest) && !countsSamples(first, rest) && !p.headsColumns() && !vocab.IsCourtesy(p.Label)
}

// isScripted detects a chore, and a line with a shell's variable that was not typed at a prompt.
func (p *Passage) isScripted(program string) bool {
	if p.Leads || p.Kind == Sentence {
		return false
	}
	_, prompted := withoutPrompt(p.Text)
	_, variable, _ := strings.Cut(p.Label, "$")
	return strings.HasPrefix(p.Text, "#!") || p.Label == "wait" || slices.Contains(chores, program) || !prompted && variable != "" && ((variable[0]|0x20)-'a' < 26 || variable[0] == '(' || variable[0] == '{')
}

// headsChangelog detects "Changes in v2" and "Changelog".
func headsChangelog(label string) bool {
	if !strings.Contains(label, "hange") && !strings.Contains(label, "HANGE") {
		return false
	}
	words := vocab.Words(label)
	if len(words) == 0 || len(words) > 4 {
		return false
	}
	return words[0] == "changelog" || words[0] == "changes" && len(words) > 1 && slices.Contains([]string{"in", "since", "from"}, words[1])
}

// explainsLetter detects "e = extents scanned", but not "n = 100".
func explainsLetter(letter, rest string) bool {
	meaning, ok := strings.CutPrefix(rest, "= ")
	return ok && len(letter) == 1 && meaning != "" && !vocab.HasDigit(meaning[:1]) && strings.Contains(meaning, " ")
}

// headsColumns detects words that bars or tabs set apart.
func (p *Passage) headsColumns() bool {
	cells := strings.Trim(p.Text, "| \t")
	return p.Kind != Command && !p.Leads && (strings.Contains(cells, "\t") || strings.Contains(cells, "|") && strings.HasPrefix(p.Text, "|"))
}

// countsSamples detects "Count: 32".
func countsSamples(key, value string) bool {
	return strings.EqualFold(key, "count:") && vocab.IsDigits(value)
}
