package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// People paste a banner or a table's header once, or not at all, and then figures under labels of their own.

// expected gives the tools whose rows may stand on a line without a header.
func (p *view) expected(at int) toolSet {
	if at > p.namedUntil {
		return p.headed
	}
	return p.headed.or(p.named)
}

// expectRows notes that a line names the tool that is being tried.
func (p *view) expectRows(at int) {
	const reach = 40
	p.named, p.namedUntil = p.named.or(p.reader), at+reach
}

// isUnderOtherHeader detects a row in a table that somebody has put together, whose columns need not be the tool's.
func (t lineTool) isUnderOtherHeader(p *view, at int) bool {
	const reach, fewestGaps = 40, 2
	isNumber := func(word string) bool { return startsWithDigit(word) && !vocab.HasLetter(word) }
	for i := p.above(at); i >= max(0, at-reach); i = p.above(i) {
		line := strings.TrimSpace(p.raw(i))
		if words := strings.Fields(line); vocab.HasLetter(line) && !slices.ContainsFunc(words, isNumber) {
			_, isOwn := t.matchExact(p.text(i))
			return !isOwn && len(words) > fewestGaps && (strings.Count(line, "  ") >= fewestGaps || strings.Contains(line, "\t"))
		}
	}
	return false
}

// dropSweptSettings forgets those of the last banner that changed within one output, since later figures may be of any of their values.
func (p *view) dropSweptSettings(records []record) {
	if banner, kept := p.banners[p.reader]; kept {
		p.banners[p.reader] = slices.DeleteFunc(slices.Clone(banner), func(f found.Facet) bool {
			return slices.ContainsFunc(records, func(r record) bool {
				return len(r.figures) > 0 && r.setting(f.Axis) != "" && r.setting(f.Axis) != f.Value
			})
		})
	}
}

// keepBanner saves the settings of a line for the tool's next output, in case that has no banner of its own.
// Those that are compared may well differ there.
func (p *view) keepBanner(m match, isTop bool, compared []string) {
	var banner record
	if !isTop {
		banner.settings = p.banners[p.reader]
	}
	banner.take(m, 0, cells.Style{})
	for _, axis := range compared {
		banner.unset(axis)
	}
	if p.banners == nil {
		p.banners = map[toolSet][]found.Facet{}
	}
	p.banners[p.reader] = banner.settings
}
