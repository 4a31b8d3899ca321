package region

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/parse/internal/memo"
)

// withoutMarkup blanks Markdown's emphasis and the underscores that pad a drawn table, and keeps the columns.
// It also unpacks a printed tuple and keys in brackets.
func withoutMarkup(text string) string {
	if strings.ContainsAny(text, "*`") {
		text = withoutEmphasis(text)
	}
	if strings.HasPrefix(text, "('") {
		text = printedTuple().ReplaceAllString(text, "$1 $2")
	}
	if strings.HasSuffix(text, "]") && strings.Contains(text, "=") {
		text = bracketedKeys().ReplaceAllString(text, "$1: $2")
	}
	if setting := strings.TrimSpace(text); isQuotedSetting(setting) {
		text = strings.TrimRight(strings.ReplaceAll(text, setting[:1], " "), " ")
	}
	if strings.Contains(text, "---") && ruledWords().MatchString(text) {
		text = strings.ReplaceAll(text, "-", " ")
	}
	if strings.Count(text, "__") > 2 && paddedNames().MatchString(text) {
		text = padding().ReplaceAllStringFunc(text, func(pad string) string { return strings.ReplaceAll(pad, "_", " ") })
	}
	if strings.Contains(text, "%") && strings.Contains(text, "|") {
		text = flaggedPercent.ReplaceAllStringFunc(text, withoutFlags)
	}
	if !strings.Contains(text, "|_") && !strings.Contains(text, "_|") {
		return text
	}
	plain := []byte(text)
	for i := 1; i < len(plain); i++ {
		if plain[i] == '_' && strings.IndexByte("| ", plain[i-1]) >= 0 {
			plain[i] = ' '
		}
	}
	for i := len(plain) - 2; i >= 0; i-- {
		if plain[i] == '_' && strings.IndexByte("| ", plain[i+1]) >= 0 {
			plain[i] = ' '
		}
	}
	return string(plain)
}

// printedTuple finds "('rate: ', 747.9)", which Python 2 makes of a print with brackets.
var printedTuple = memo.Regexp(`^\('([^']*?) *', ([-\d.e]+)\)$`)

// bracketedKeys finds "open[ops/s=115,lat=0.2]".
var bracketedKeys = memo.Regexp(`^(\s*\w+)\[((?:[\w/]+=[\d.]+,? ?){2,})\]$`)

// isQuotedSetting detects "'stripe = 64KB'".
func isQuotedSetting(text string) bool {
	return len(text) > 2 && (text[0] == '"' || text[0] == '\'') && strings.IndexByte(text[1:], text[0]) == len(text)-2 && strings.Contains(text, "=")
}

var (
	emphasis        = strings.NewReplacer("****", "    ", "***", "   ", "**", "  ", "`", " ")
	emphasisInProse = strings.NewReplacer("****", "", "***", "", "**", "", "`", "")
)

// starredKey finds the "*iops=463*" that somebody marked in an output.
var starredKey = memo.Regexp(` \*(\w+=[\w./]+)\*`)

// withoutEmphasis leaves no gaps in a line of many words that had none, since they would pass for those of a table.
func withoutEmphasis(text string) string {
	const manyWords = 7
	if strings.Contains(text, "=") {
		text = starredKey().ReplaceAllString(text, " $1")
	}
	if line := strings.TrimSpace(text); strings.Count(line, " ") >= manyWords && !strings.Contains(line, "  ") && !strings.ContainsAny(line, "\t|") {
		return emphasisInProse.Replace(text)
	}
	return emphasis.Replace(text)
}

// flaggedPercent finds a cell whose percent has stars around it, or a letter before it that calls it a regression or a gain.
var flaggedPercent = regexp.MustCompile(`\| *(?:\* *[-+]?[\d.]+% *\*|[A-Z] [-+][\d.]+%)`)

func withoutFlags(cell string) string {
	return strings.Map(func(r rune) rune {
		if r == '*' || unicode.IsUpper(r) {
			return ' '
		}
		return r
	}, cell)
}

// ruledWords finds a header that is drawn into its rule: "-----min-----max---".
var ruledWords = memo.Regexp(`^\s*-{3,}\w+(?:-{3,}\w+)+-*$`)

// paddedNames finds a header that is filled with underscores: "___op__elapsed___ops/sec".
var (
	paddedNames = memo.Regexp(`^\s*_+[a-z][^\s|]*___[^\s|]*[^\s_]$`)
	padding     = memo.Regexp(`__+|^\s*_|\)_`)
)
