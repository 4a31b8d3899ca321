package tools

import (
	"regexp"
	"regexp/syntax"
	"strings"
	"sync"
)

const numeral = `\d+(?:[.,]\d+)*(?:[eE][-+]?\d+)?`

// placeholders are the words in braces that a pattern may hold. Those after
// {value} describe the last value before them.
var placeholders = []string{
	"{n}", `[-+]?` + numeral,
	"{time}", `(?:[pnuµμm]?s|[num]?sec|min)`,
	// Mail that was decoded with the wrong charset has the last four.
	"{±}", `(?:±|\+/?-|Â±|ą|\x{fffd}+|\?)`,
	"{value}", `(?P<value>` + numeral + `)`,
	"{clock}", `(?P<value>(?:\d+[hm:] ?){0,2}\d+(?:[.,]\d+)?s?)`,
	"{count}", `(?P<count>\d+(?:[,.'’ \x{202f}]\d{2,3})*)`,
	"{k}", `(?P<multiplier>[kKMG]?)`,
	"{unit}", `(?P<unit>[A-Za-zµμ]+(?:/[a-z]+)?)`,
	"{spread}", `(?P<spread>` + numeral + `)`,
	"{spread unit}", `(?P<spreadUnit>[A-Za-zµμ]+)`,
	"{percent}", `(?P<percent>` + numeral + `) ?%`,
	"{runs}", `(?P<runs>\d{1,9})`,
}

var expander = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer(placeholders...) })

// pattern is a regular expression with placeholders, compiled on first use.
type pattern struct {
	regexp func() *regexp.Regexp
	// needed is text that every match has. To look for it takes far less than to compile or to match.
	needed func() string
}

// whole matches a line that is any one of the alternatives.
func whole(alternatives ...string) *pattern {
	return part(`^(?:` + strings.Join(alternatives, "|") + `)$`)
}

// part matches anywhere in a line.
func part(source string) *pattern {
	return &pattern{
		regexp: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expander().Replace(source)) }),
		needed: sync.OnceValue(func() string {
			parsed, err := syntax.Parse(expander().Replace(source), syntax.Perl)
			if err != nil {
				return ""
			}
			return longestLiteral(parsed)
		}),
	}
}

// upTo matches the parts in order, as far as they go: people cut a line off after the figure that they care for.
func upTo(parts ...string) string {
	return `(?:` + strings.Join(parts, `(?:`) + strings.Repeat(`)?`, len(parts))
}

// longestLiteral looks only at the parts of an expression that cannot be passed over.
func longestLiteral(expression *syntax.Regexp) (longest string) {
	if expression.Op == syntax.OpLiteral && expression.Flags&syntax.FoldCase == 0 {
		return string(expression.Rune)
	}
	if expression.Op != syntax.OpConcat && expression.Op != syntax.OpCapture {
		return ""
	}
	for _, part := range expression.Sub {
		if literal := longestLiteral(part); len(literal) > len(longest) {
			longest = literal
		}
	}
	return longest
}

func (p *pattern) mayMatch(text string) bool { return text != "" && strings.Contains(text, p.needed()) }

func (p *pattern) matches(text string) bool { return p.mayMatch(text) && p.regexp().MatchString(text) }

// groups returns the match and its groups, or nil.
func (p *pattern) groups(text string) []string {
	if !p.mayMatch(text) {
		return nil
	}
	return p.regexp().FindStringSubmatch(text)
}
