package outline

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/memo"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// A line of prose that is shorter than this was not wrapped.
const shortestWrapped = 48

// continuesIn reports whether a line goes on with the passage, whose last line is above.
func (p *Passage) continuesIn(above, line string) bool {
	if strings.HasSuffix(above, "\\") {
		return true
	}
	if p.typed {
		command, _ := withoutPrompt(p.Text)
		_, another := withoutPrompt(line)
		open := isSQL(command) && !strings.Contains(command, ";") && !strings.HasPrefix(line, "--")
		continuationPrompt := strings.Contains(line, "-#") || strings.Contains(line, "(#")
		isPath := strings.HasPrefix(line, "/") && !strings.ContainsAny(line, " :")
		wrappedOption := len(above) > 60 && strings.HasPrefix(line, "-") && !strings.HasPrefix(line, "-- ") || isPath && len(above)+len(line) > 64
		return open && (!another || continuationPrompt) || !another && wrappedOption
	}
	if strings.Count(p.Text, "(") > strings.Count(p.Text, ")") && (len(above) >= shortestWrapped || strings.Count(line, ")") > strings.Count(line, "(")) {
		return true
	}
	if len(above) < shortestWrapped || strings.HasSuffix(above, ":") || lines.KernelRelease(above)+lines.KernelRelease(line) != "" {
		return false
	}
	if _, ok := asCommand(line); ok {
		return false
	}
	_, mark := undecorate(line)
	newLeadIn := strings.HasSuffix(above, ".") && strings.HasSuffix(line, ":")
	if mark != "" || isSideHeading(line) && !vocab.IsFiller(lastWord(above)) || newLeadIn {
		return false
	}
	return strings.Count(above, " ")-strings.Count(above, "  ")*2 >= 6
}

func lastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }

func isSideHeading(line string) bool {
	return strings.Count(line, " ") < 3 && vocab.LeanOf(line).Strong() && !strings.HasSuffix(line, ".")
}

func isUnderlined(text []lines.Line, i int) bool {
	if i+1 >= len(text) {
		return false
	}
	below := strings.TrimSpace(text[i+1].Text)
	return len(below) >= 3 && !strings.HasSuffix(text[i].Text, ".") && strings.Trim(below, "-=~*^_+") == ""
}

func (p *Passage) classify(text []lines.Line) {
	p.classified = true
	if command, ok := asCommand(p.Text); ok {
		command = strings.Join(strings.Fields(strings.TrimRight(command, "; \\")), " ")
		p.Kind, p.Label, p.Style = Command, command, "command"
		if setting, ok := settingOf(command); ok {
			p.Label, p.Style = setting, SettingStyle
		}
		return
	}
	label, mark := undecorate(releaseOf(p.Text))
	if isUnderlined(text, p.Last) {
		mark += strings.TrimSpace(text[p.Last+1].Text)[:1] + "underlined"
	}
	if leading, ok := strings.CutSuffix(label, ":-"); ok {
		label = leading + ":"
	}
	if name, rest, ok := strings.Cut(label, ":"); ok && (strings.HasPrefix(rest, "\t\t") || strings.HasPrefix(rest, "        ")) && vocab.StatisticOf(rest) != vocab.NoStatistic {
		label = name + ":"
	}
	if key, ok := strings.CutSuffix(label, ": {"); ok {
		label = strings.Trim(key, `"`) + ":"
	}
	// "After - the lookups no longer slow down" is a label with a remark.
	if side, _, ok := strings.Cut(label, " - "); ok && isSideHeading(side) && len(vocab.Words(label)) > longestLabel {
		label = side + ":"
	}
	// So is "With the cache: this is what I got."
	if side, _, ok := strings.Cut(label, ": "); ok && p.First == p.Last && strings.HasPrefix(side, "With") && strings.Count(side, " ") < 3 && strings.HasSuffix(label, ".") && !vocab.HasDigit(label) {
		label = side + ":"
	}
	label = withoutStatedChange(label)
	p.Leads = strings.HasSuffix(label, ":")
	ended := strings.ContainsAny(label[max(0, len(label)-1):], ".?!,")
	last := lastSentence(label)
	whole := last == label
	p.Label = cells.Unadorn(strings.Trim(last, " \t:.,;*`"))
	p.Style = mark + strconv.Itoa(lines.Indent(text[p.First].Text))
	words := vocab.Words(withoutLegend(withoutURLs(p.Label)))
	prose := vocab.ReadsAsSentence(words) && (ended || p.First != p.Last || !isUnderlined(text, p.Last)) || len(words) > 2*longestLabel
	switch {
	case !prose && (p.Leads || mark != "" && whole):
		p.Kind = Marked
	case prose || ended && len(words) > 2 || !whole || p.First != p.Last:
		p.Kind = Sentence
	default:
		p.Kind = Plain
	}
	p.Label = withoutRules(withoutURLs(p.Label))
	if !lines.IsSingleSpaced(p.Label) || strings.Contains(p.Label, "|") {
		p.Label = strings.Join(slices.DeleteFunc(strings.Fields(p.Label), func(word string) bool { return word == "|" }), " ")
	}
}

// withoutLegend drops a closing "(higher is better)", whose verb makes no sentence of a heading.
func withoutLegend(label string) string {
	if at := strings.LastIndexByte(label, '('); at > 0 && strings.HasSuffix(label, "better)") {
		return label[:at]
	}
	return label
}

// withoutRules drops the lines that are drawn through a heading: "----- 4k -----".
func withoutRules(text string) string {
	for _, rule := range []string{"---", "===", "___"} {
		for {
			before, after, ok := strings.Cut(text, rule)
			if !ok {
				break
			}
			text = before + " " + strings.TrimLeft(after, rule[:1])
		}
	}
	return text
}

func withoutURLs(text string) string {
	if !strings.Contains(text, "://") {
		return text
	}
	var kept []string
	for word := range strings.FieldsSeq(text) {
		if !strings.Contains(word, "://") {
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, " ")
}

// LastSentences gives up to n sentences from the end of the passage, the last first.
func (p *Passage) LastSentences(n int) []string {
	sentences := []string{p.Label}
	for text := p.Text; len(sentences) < n; {
		if text = strings.TrimSpace(strings.TrimSuffix(text, lastSentence(text))); text == "" {
			break
		}
		sentences = append(sentences, withoutURLs(lastSentence(text)))
	}
	return sentences
}

func lastSentence(text string) string {
	for at := len(strings.TrimRight(text, " ")) - 3; at > 1; at-- {
		isStop := strings.IndexByte(".?!", text[at]) >= 0 && text[at+1] == ' '
		if isStop && unicode.IsUpper(rune(strings.TrimLeft(text[at+1:], " ")[0])) && text[at-2] != '.' {
			return strings.TrimSpace(text[at+1:])
		}
	}
	return text
}

// undecorate takes the marks off "## x", "== x ==", "[x]", "-- x" and "(1) x", and gives the mark.
func undecorate(text string) (label, mark string) {
	if _, summary, ok := strings.Cut(text, "<summary>"); ok {
		summary, _, _ = strings.Cut(summary, "</summary>")
		return strings.Trim(strings.NewReplacer("<b>", "", "</b>", "").Replace(summary), " "), "<"
	}
	// So head and tail name each file.
	if name, ok := strings.CutPrefix(text, "==> "); ok && strings.Contains(name, " <==") {
		return strings.Replace(name, " <==", "", 1), "==>"
	}
	if strings.HasPrefix(text, "[") && strings.IndexByte(text, ']') >= len(text)-2 {
		return strings.Trim(text, "[]:") + strings.Repeat(":", len(text)-1-strings.IndexByte(text, ']')), "["
	}
	if inner, ok := strings.CutPrefix(text, "<"); ok && len(inner) > 1 && strings.IndexAny(inner, "<>") == len(inner)-1 && inner[0] != '/' && !strings.Contains(inner, "@") && !strings.Contains(inner, "://") {
		return strings.TrimSpace(inner[:len(inner)-1]), "<"
	}
	if end := strings.IndexAny(text, ".)>"); end > 0 && end <= 2 && end+1 < len(text) {
		number, rest := strings.TrimPrefix(text[:end], "("), text[end+1:]
		if (vocab.IsDigits(number) || len(number) == 1 && text[end] != '>') && (rest[0] == ' ' || text[end] == ')' || opensWord(rest) && vocab.IsDigits(number)) {
			return strings.TrimSpace(rest), "1" + text[end:end+1]
		}
	}
	if label, ok := strings.CutPrefix(text, "o "); ok {
		return label, "o"
	}
	const marks = "#=-*/_~•<"
	label = strings.TrimLeft(text, marks)
	mark = text[:len(text)-len(label)]
	if mark == "" || len(mark) <= 2 && strings.Trim(mark, "-/_~<") == "" && !strings.HasPrefix(label, " ") && (len(mark) < 2 || !strings.HasSuffix(label, mark)) {
		return text, ""
	}
	label = strings.TrimLeft(label, " \t"+mark[:1]+"*")
	if trimmed := strings.TrimRight(label, marks+"> "); strings.ContainsAny(label[len(trimmed):], strings.Replace(mark, "<<", "<>", 1)) {
		// The tilde of "HEAD~" is no ornament.
		if strings.HasPrefix(label[len(trimmed):], "~") && mark[0] != '~' {
			trimmed += "~"
		}
		label = trimmed
	}
	return label, mark[:min(len(mark), 4)]
}

var statedChange = memo.Regexp(` *\((?:~|[-+]|about )?[\d.]+ ?[x%](?: (?:faster|slower|better|worse|improvement|speedup))?\)(:?)$`)

// withoutStatedChange drops the remark of "After (2.6x faster):", which differs from one workload to the next.
func withoutStatedChange(label string) string {
	if side, _, ok := strings.Cut(label, "("); ok && isSideHeading(side) {
		return statedChange().ReplaceAllString(label, "$1")
	}
	return label
}

// opensWord tells the "Fixed" of "1.Fixed depth" from the "X" of a release "4.X".
func opensWord(text string) bool { return len(text) > 2 && text[0]-'A' < 26 && text[1]-'a' < 26 }
