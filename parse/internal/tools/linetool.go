package tools

import (
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// lineTool reads a tool by patterns. Only its rules must be set.
type lineTool struct {
	// rules are tried in order.
	rules []*rule
	// spread says what the tool means by a {spread} or {percent}.
	spread spreadMeaning
	// open names the settings whose values are compared where nothing else is.
	open []string
	// name is what a command or the prose calls the tool, where its rows may follow that without a header.
	name string
	// distinct is set where the results are plain to see whatever stands beside them.
	distinct bool
	// localized is set where a lone comma is always a decimal sign.
	localized bool
	// caveat is a note on every block.
	caveat *bench.Note
	// sampled marks a tool that prints a line each second of one run.
	sampled bool
	// preamble extends the output upwards over lines that no pattern can describe.
	preamble func(p *view, first int) int
	// finish corrects the records of one stretch of output, where lines alone mislead.
	finish func(p *view, records []record)
}

// restartTag marks the line that opens a report which compares its own records.
const restartTag = "restart"

func (t lineTool) read(p *view, at int) []found.Block {
	if t.name != "" && strings.Contains(p.raw(at), t.name) {
		p.expectRows(at)
	}
	start, ok := t.matchEndingAt(p, at)
	if !ok || !start.rule.starts && (!start.rule.resumes || p.expected(at).and(p.reader).empty() || t.isUnderOtherHeader(p, at)) {
		return nil
	}
	if slices.ContainsFunc(t.rules, func(r *rule) bool { return r.resumes }) {
		p.headed = p.headed.or(p.reader)
	}
	first, model := start.first, p.text(start.first)
	for above := p.above(first); above >= 0; above = p.above(first) {
		if mistyped(p.text(above), model) != "" {
			first = above
			continue
		}
		m, ok := t.matchEndingAt(p, above)
		if !ok || m.last >= first {
			break
		}
		first = m.first
	}
	records := t.records(p, first, model)
	p.dropSweptSettings(records)
	if t.preamble != nil {
		records[0].first = t.preamble(p, first)
	}
	if t.finish != nil {
		t.finish(p, records)
	}
	demoteRemarks(records)
	nameDiffSides(records)
	return t.blocks(records)
}

// records reads on from first for as long as the lines are the tool's, or are the model with a slip in it.
func (t *lineTool) records(p *view, first int, model string) []record {
	records := []record{{first: first, last: first, settings: p.banners[p.reader]}}
	var bannerTop *rule
	warned := false
	for i := first; i >= 0; {
		m, ok := t.matchAt(p, i)
		r := &records[len(records)-1]
		if !ok {
			broken := mistyped(p.text(i), model)
			if broken == "" {
				break
			}
			r.last, r.notes = i, append(r.notes, mistypedNote(broken, p.number(i)))
			i = p.below(i)
			continue
		}
		if bannerTop == nil && m.rule.opens {
			if bannerTop = m.rule; len(r.figures) == 0 {
				r.settings = nil
			}
		}
		if m.rule.opens {
			p.keepBanner(m, m.rule == bannerTop, t.open)
		}
		if r.endsBefore(m) {
			next := record{first: i}
			// Settings hold until the banner is printed afresh.
			if m.rule != bannerTop {
				next.settings = r.settings
			}
			// A label at the start of a line also holds for the lines right below it.
			if i == r.last+1 {
				next.aside.before = r.aside.before
			}
			records = append(records, next)
			r = &records[len(records)-1]
		}
		// One such note says as much as one for each run.
		if m.rule.warns && !warned {
			r.notes, warned = append(r.notes, errorsNote(p.text(i), p.number(i))), true
		}
		r.take(m, p.number(i), cells.Style{DecimalComma: t.localized})
		i = p.below(m.last)
	}
	return records
}

func errorsNote(text string, line int) bench.Note {
	return bench.Note{
		Kind:   notekind.ToolErrors,
		Text:   fmt.Sprintf("Line %d reports errors, and its run still counts: %.80q.", line, text),
		Remedy: "Check that both sides did the same work.",
	}
}

func samplesNote(name string) *bench.Note {
	return &bench.Note{
		Kind:   notekind.Samples,
		Text:   name + " prints a line each second, so these runs may all be samples of one.",
		Remedy: "Start it several times a side to see how far whole runs differ.",
	}
}

// demoteRemarks turns the words after a few runs of many, such as "(cold cache)",
// from labels into notes, unless they name a side.
func demoteRemarks(records []record) {
	if !slices.ContainsFunc(records, func(r record) bool { return r.aside.after == "" && len(r.figures) > 0 }) {
		return
	}
	for i := range records {
		if a := &records[i].aside; a.after != "" && vocab.LeanOf(a.after) == vocab.LeanOf("") {
			a.after, a.note = "", a.after
		}
	}
}

// nameDiffSides takes the lines with "-" and "+" for before and after. One sign alone is a bullet.
func nameDiffSides(records []record) {
	has := func(sign byte) bool {
		return slices.ContainsFunc(records, func(r record) bool { return r.aside.sign == sign })
	}
	if !has('-') || !has('+') {
		return
	}
	for i := range records {
		if r := &records[i]; r.aside.sign != 0 {
			r.aside.before = map[byte]string{'-': "before", '+': "after"}[r.aside.sign]
		}
	}
}

func (a aside) caption() string {
	if a.before != "" && a.after != "" {
		return a.before + " " + a.after
	}
	return a.before + a.after
}

// blocks makes a block of each stretch of records with one label.
func (t *lineTool) blocks(records []record) []found.Block {
	var blocks []found.Block
	members := 0
	for i := range records {
		r := &records[i]
		caption := r.aside.caption()
		if i == 0 || caption != blocks[len(blocks)-1].Caption || members > 1 && r.saw(restartTag) {
			blocks, members = append(blocks, found.Block{First: r.first, Caption: caption}), 0
		}
		block := &blocks[len(blocks)-1]
		block.Last = r.last
		members++
		facets := t.facets(r)
		for _, f := range r.figures {
			block.Observations = append(block.Observations, t.observe(r, f, facets))
		}
		block.Notes = append(block.Notes, r.notes...)
	}
	for i := range blocks {
		if t.caveat != nil && len(blocks[i].Observations) > 0 {
			blocks[i].Notes, blocks[i].Sampled = append(blocks[i].Notes, *t.caveat), t.sampled
		}
	}
	return blocks
}

func (t *lineTool) facets(r *record) []found.Facet {
	facets := slices.Clone(r.settings)
	for i := range facets {
		if slices.Contains(t.open, facets[i].Axis) {
			facets[i].Role = found.Open
		}
	}
	return facets
}

func (t *lineTool) observe(r *record, f figure, facets []found.Facet) found.Observation {
	if !f.isRun && (f.spread != nil || r.runs > 1) {
		return f.summary(facets, r.runs, t.spread)
	}
	o := f.run(facets)
	o.Runs[0].Note, o.Runs[0].Status = r.aside.note, r.status
	return o
}
