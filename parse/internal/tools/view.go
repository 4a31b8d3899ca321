package tools

import (
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
)

const (
	diffAside = lines.Diff
	logAside  = lines.Log
	// No tool prints a longer line than this.
	longestLine = 4000
	// Nor does one leave more empty lines inside its output.
	longestGap = 3
	// A mailer may wrap a line onto this many more.
	mostWraps = 4
)

// view is the text as one tool's reader may see it: the lines at one depth of
// quoting that no block has taken. Only the kernel's own output starts on a line that is
// set aside, but any may go on through lines that look like code or a log.
type view struct {
	lines []lines.Line
	// floor is the first line that no block has taken.
	floor int
	depth int
	// jsonEnd is how far JSON that proved to be no tool's reaches, so that it is scanned once.
	jsonEnd int
	// reader is the tool that is being tried, and headed are those whose rows may now come without a header.
	reader, headed toolSet
	// named are the tools that a command or the prose has named. Their rows need no header as far as namedUntil.
	named      toolSet
	namedUntil int
	// banners keeps the settings of each tool's last banner.
	banners map[toolSet][]found.Facet
	// jmhParameters are those of the last header of JMH, which people paste only once.
	jmhParameters []string
	// mmtestsLabels are those of its last table.
	mmtestsLabels []string
	// omniColumns are the names in the last header of netperf's omni tests.
	omniColumns []string
	// squeezed keeps what text gave, since each pattern asks again.
	squeezed map[int]string
}

func (p *view) has(i int) bool {
	return i >= p.floor && i < len(p.lines) &&
		p.lines[i].Aside != diffAside && !p.lines[i].Unpicked && p.lines[i].Depth == p.depth && len(p.lines[i].Text) <= longestLine
}

// raw returns a line with its spacing, or "" for one that is not on the page.
func (p *view) raw(i int) string {
	if !p.has(i) {
		return ""
	}
	return strings.ReplaceAll(p.lines[i].Text, "\u00a0", " ")
}

// text returns a line as patterns expect it: see squeeze.
func (p *view) text(i int) string {
	if !p.has(i) {
		return ""
	}
	text, known := p.squeezed[i]
	if !known {
		// Readers look only at nearby lines, so a long text need not be kept twice.
		if p.squeezed == nil || len(p.squeezed) == mostSqueezed {
			p.squeezed = map[int]string{}
		}
		text = squeeze(p.raw(i))
		p.squeezed[i] = text
	}
	return text
}

const mostSqueezed = 1 << 10

func (p *view) number(i int) int { return p.lines[i].Number }

// below and above return the nearest line that is not empty and marks no cut, or -1.
func (p *view) below(i int) int { return p.nearest(i, 1) }
func (p *view) above(i int) int { return p.nearest(i, -1) }

func (p *view) nearest(i, step int) int {
	for range longestGap + 1 {
		if i += step; !p.has(i) {
			break
		}
		if !p.lines[i].Blank() && !isElision(p.lines[i].Text) {
			return i
		}
	}
	return -1
}

func isElision(text string) bool {
	text = strings.Trim(text, " \t[]<>()")
	return text == "…" || text == "snip" || len(text) > 1 && strings.Trim(text, ".") == ""
}

// Mailers wrap between these widths.
const (
	narrowestWrap = 68
	widestWrap    = 80
)

var unlikeAFragment = part(`:$|^[$#*]|^--|^==|^\S+[#$] |^\[[^\]]*\]$|^[\w-]+=\w+$|^[A-Z][a-z]+ [a-z]+ `)

// isFragment reports whether a line is the end of the one above, which was full,
// rather than a label or a command.
func (p *view) isFragment(i int) bool {
	above, text := p.raw(i-1), p.raw(i)
	if len(above) > widestWrap+len("±µ") || above == "" || text == "" {
		return false
	}
	word, _, _ := strings.Cut(strings.TrimLeft(text, " "), " ")
	// The spaces at which a line was wrapped are lost, and columns have many.
	lost := 1
	if strings.Contains(strings.TrimSpace(above), "    ") {
		lost = widestWrap - narrowestWrap
	}
	text = squeeze(text)
	return len(above)+lost+len(word) > narrowestWrap && !namesSide(text) && !unlikeAFragment.matches(text)
}

// joined matches a line alone or with the next, unless that is a match of its own. It gives the last line used.
func (p *view) joined(i int, pattern *pattern) (groups []string, last int) {
	return readJoined(p, i, pattern.groups)
}

// readJoined is joined for any reader of a line, which gives nil where the line is not its kind.
func readJoined[T any](p *view, i int, read func(string) []T) (parts []T, last int) {
	text, next := p.text(i), p.text(i+1)
	if parts = read(text); parts != nil || text == "" || next == "" || read(next) != nil {
		return parts, i
	}
	return read(text + " " + next), i + 1
}

// climb returns the topmost of the lines above first that all match, or first.
func (p *view) climb(first int, pattern *pattern) int {
	for pattern.matches(p.text(p.above(first))) {
		first = p.above(first)
	}
	return first
}

// descend is climb, downwards.
func (p *view) descend(last int, pattern *pattern) int {
	for pattern.matches(p.text(p.below(last))) {
		last = p.below(last)
	}
	return last
}

// squeeze undoes what pasting does to a line: it leaves single spaces between
// words, and no indent, backticks, bold marks or sbt's "[info]".
func squeeze(text string) string {
	if strings.Contains(text, "**") && !strings.Contains(text, "***") && strings.Count(text, "**")%2 == 0 {
		text = strings.ReplaceAll(text, "**", "")
	}
	if plain := strings.TrimLeft(text, " "); lines.IsSingleSpaced(plain) && !strings.Contains(plain, "`") {
		return strings.TrimPrefix(plain, "[info] ")
	}
	var out strings.Builder
	out.Grow(len(text))
	gap := false
	for _, r := range text {
		switch {
		case r == '`':
		case r == ' ' || (r < ' ' || r > '~') && unicode.IsSpace(r) && r != '\u202f':
			gap = out.Len() > 0
		default:
			if gap {
				out.WriteByte(' ')
			}
			out.WriteRune(r)
			gap = false
		}
	}
	return strings.TrimPrefix(out.String(), "[info] ")
}
