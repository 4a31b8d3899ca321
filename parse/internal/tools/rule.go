package tools

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// rule is one kind of line that a tool prints.
//
// Its pattern is matched against the squeezed line. Each {value}, {clock} or {count}
// is a figure of the next of the metrics. A group named "metric" or "unit" gives that
// of the figure before it, and any other is a setting, which holds from there on.
type rule struct {
	exact *pattern
	// labelled finds the same among words that a person added.
	labelled *pattern
	metrics  []found.Metric
	// tag lets a tool's finish tell which lines a record had.
	tag string
	// starts marks a line that no other program or person would write.
	starts bool
	// resumes marks a row that is the tool's anywhere below its first output, as people paste a header once.
	resumes bool
	// opens marks a line that comes before the figures of a run.
	opens bool
	// warns marks a line that reports errors, which may make a run look faster than it is.
	warns bool
	// openEnded marks a pattern that would swallow any line joined to it.
	openEnded bool
}

func newRule(source string, metrics []found.Metric) *rule {
	r := &rule{exact: whole(source), metrics: metrics}
	r.openEnded = strings.Contains(source, ".*") || strings.Contains(source, "[^(]*") || strings.HasSuffix(strings.TrimRight(source, ")?"), ".+")
	r.labelled = part(`^(?P<before>|.*?[^\w.,])(?:` + source + `)(?P<after>|[^\w.,].*|[.,](?: .*)?)$`)
	return r
}

// result is a line with figures that is surely the tool's.
func result(source string, metrics ...found.Metric) *rule {
	return detail(source, metrics...).starting()
}

// detail is a line with figures that is the tool's only beside its other lines.
func detail(source string, metrics ...found.Metric) *rule { return newRule(source, metrics) }

// row is a line with figures that is the tool's once its header has been seen.
func row(source string, metrics ...found.Metric) *rule {
	r := newRule(source, metrics)
	r.resumes = true
	return r
}

// setting is a line of the banner above the figures.
func setting(source string) *rule {
	r := newRule(source, nil)
	r.opens = true
	return r
}

// noise is any of the lines that say nothing of use.
func noise(sources ...string) *rule {
	return &rule{exact: whole(sources...), openEnded: true}
}

func (r *rule) starting() *rule {
	r.starts = true
	return r
}

func (r *rule) warning() *rule {
	r.warns = true
	return r
}

func (r *rule) tagged(tag string) *rule {
	r.tag = tag
	return r
}

// match is a rule found on one line, or on two where a mailer wrapped it.
type match struct {
	rule        *rule
	first, last int
	names       []string
	groups      []string
	aside       aside
	// followed is set where anything stands after what the rule matched.
	followed bool
}

func (t *lineTool) matchExact(text string) (match, bool) {
	for _, r := range t.rules {
		if groups := r.exact.groups(text); groups != nil {
			return match{rule: r, names: r.exact.regexp().SubexpNames(), groups: groups}, true
		}
	}
	if !hasSign(text) || hasSign(text[2:]) {
		return match{}, false
	}
	m, ok := t.matchExact(text[2:])
	m.aside.sign = text[0]
	return m, ok
}

func hasSign(text string) bool { return strings.HasPrefix(text, "- ") || strings.HasPrefix(text, "+ ") }

func (t *lineTool) matchLabelled(text string) (match, bool) {
	for _, r := range t.rules {
		if r.labelled == nil {
			continue
		}
		groups := r.labelled.groups(text)
		if groups == nil {
			continue
		}
		if aside, ok := readAside(groups[1], groups[len(groups)-1], t.distinct && r.starts); ok {
			names := r.labelled.regexp().SubexpNames()
			last := len(groups) - 1
			return match{rule: r, names: names[2:last], groups: groups[2:last], aside: aside, followed: groups[last] != ""}, true
		}
	}
	return match{}, false
}

// matchAt matches the line that starts at i, with the lines that a mailer wrapped it onto.
func (t *lineTool) matchAt(p *view, i int) (match, bool) {
	text := p.text(i)
	if text == "" {
		return match{}, false
	}
	m, ok := t.matchLine(text)
	m.first, m.last = i, i
	for last := i + 1; last <= i+mostLineWraps; last++ {
		tail, fragment := p.text(last), p.isFragment(last)
		isHeading := ok && strings.HasSuffix(tail, ":")
		if tail == "" || isHeading || startAlike(text, tail) || !fragment && last > i+1 {
			break
		}
		joined, wrapped := t.matchWrapped(text, tail, m.aside.before)
		// A line that is whole does not become another's loose pattern by taking the heading below it.
		wrapped = wrapped && (!ok || m.rule.openEnded || !joined.rule.openEnded)
		if wrapped && (!joined.rule.openEnded || fragment && !t.startsFigures(tail, p.text(last+1))) {
			m, ok = joined, true
			m.first, m.last = i, last
		} else if !fragment || ok {
			break
		}
		text += " " + tail
	}
	return m, ok
}

const mostLineWraps = 2

// startsFigures keeps a line of figures that is labelled, or is itself wrapped,
// from being taken for the end of the line above.
func (t *lineTool) startsFigures(text, next string) bool {
	m, ok := t.matchExact(text + " " + next)
	if !ok {
		m, ok = t.matchLabelled(text)
	}
	return ok && m.rule.labelled != nil
}

// startAlike spares a long list of runs the search for wrapped lines.
func startAlike(a, b string) bool {
	word, _, _ := strings.Cut(a, " ")
	return !strings.HasSuffix(a, ":") && strings.HasPrefix(b, a[:min(len(word)+1, len(a))])
}

func (t *lineTool) matchLine(text string) (match, bool) {
	if m, ok := t.matchExact(text); ok || !vocab.HasDigit(text) {
		return m, ok
	}
	if m, ok := t.matchLabelled(text); ok || !strings.Contains(text, "%)") {
		return m, ok
	}
	return t.matchExact(addedChange.regexp().ReplaceAllString(text, ""))
}

// addedChange is the "(+1.6%)" that an author types into the middle of a tool's line.
var addedChange = part(` ?\([-+]{n}%\)`)

// matchWrapped matches two lines as one, if the second is no more than the rest of the tool's line.
func (t *lineTool) matchWrapped(head, tail, label string) (match, bool) {
	m, ok := t.matchExact(strings.TrimSuffix(head, " \\") + " " + tail)
	if !ok && label != "" {
		m, ok = t.matchLabelled(head + " " + tail)
		ok = ok && !m.followed && m.aside.before == label
	}
	if !ok {
		return match{}, false
	}
	// The end of a line of figures may look like noise.
	alone, standsAlone := t.matchExact(tail)
	return m, !standsAlone || alone.rule.labelled == nil && len(m.rule.metrics) > 0 && !m.rule.openEnded
}

// matchEndingAt matches the line that ends at i.
func (t *lineTool) matchEndingAt(p *view, i int) (match, bool) {
	first := i - 1
	if p.isFragment(i) && p.isFragment(i-1) {
		first--
	}
	for ; first < i; first++ {
		if m, ok := t.matchAt(p, first); ok && m.last == i {
			return m, true
		}
	}
	return t.matchAt(p, i)
}
