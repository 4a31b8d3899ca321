package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// heading is a passage above a sheet that may label it.
type heading struct {
	*outline.Passage
	// text is its label without the number of a run.
	text     string
	numbered bool
	lean     vocab.Lean
	// clipped marks a text that is only a phrase of the passage.
	clipped bool
	// again marks one that speaks of one more run.
	again bool
	// retold marks one that tells what became of the figures above.
	retold bool
}

func (h heading) isLabel() bool { return h.Kind == outline.Marked || h.Kind == outline.Plain }
func (h heading) introduces() bool {
	return h.Kind != outline.Sentence || h.Leads
}

// isBullet detects an item of a list, which heads nothing that prose parts from it.
func (h heading) isBullet() bool {
	return !h.Leads && (strings.HasPrefix(h.Text, "- ") || strings.HasPrefix(h.Text, "* "))
}

// isParagraph detects prose that no label above it reaches past.
func (h heading) isParagraph() bool {
	return h.Kind == outline.Sentence && !h.Leads && len(h.Text) > 100
}

// scope is what the headings above a sheet say of it.
type scope struct {
	// variant is the heading that names its side. Without one, it goes on with the side above.
	variant *heading
	// outer stands above that heading, and inner below it.
	outer, inner []heading
	// repeat is set where a heading calls it one more run.
	// A sentence that only seems to say so sets again.
	repeat, again bool
	// recounts is set where it is the first of the runs that are counted under a new heading.
	recounts bool
	// nested is set where it takes more than the nearest of the inner headings to name it.
	nested bool
}

// headingsOf gives, for each sheet, the passages above it that are not the same above all.
func headingsOf(sheets []*Sheet) [][]heading {
	counts, gaps := map[string]int{}, 0
	var labels []string
	for _, s := range sheets {
		seen := map[string]bool{}
		for _, p := range s.gap {
			if !seen[p.Text] {
				counts[p.Text], seen[p.Text], labels = counts[p.Text]+1, true, append(labels, p.Label)
			}
		}
		gaps += min(1, len(s.gap))
	}
	all, cutRunNumber := make([][]heading, len(sheets)), vocab.RunNumberCutter(labels)
	for i, s := range sheets {
		for _, p := range s.gap {
			h := heading{Passage: p}
			h.text, h.numbered = cutRunNumber(p.Label)
			if p.Kind == outline.Command {
				h.text, h.numbered = p.Label, false
			}
			if (counts[p.Text] < gaps || gaps < 2) && (h.numbered || h.text != "" && !vocab.OnlyAnnounces(h.text)) {
				h.lean, h.again = p.Lean(), p.Kind != outline.Command && len(p.Text) < 60 && vocab.SpeaksOfRepeat(p.Text)
				all[i] = append(all[i], h)
			}
		}
	}
	return all
}

// picker finds the heading of a gap that names its side, or gives -1.
type picker func(gap []heading) int

// nth picks among the headings that fit, counting from the nearest. Only the name of a side reaches past a paragraph.
func nth(n int, fits func(heading) bool) picker {
	return func(gap []heading) int {
		left, remote := n, false
		for i, h := range slices.Backward(gap) {
			if h.text != "" && !h.Unpicked && fits(h) && (!remote || h.lean.Strong()) {
				if left--; left < 0 {
					return i
				}
			}
			remote = remote || h.isParagraph()
		}
		return -1
	}
}

func either(first, second picker) picker {
	return func(gap []heading) int {
		if at := first(gap); at >= 0 {
			return at
		}
		return second(gap)
	}
}

// pickers lists the ways in which people put the name of a side above its figures.
var pickers = func() []picker {
	side := nth(0, func(h heading) bool { return h.lean.Strong() && h.introduces() })
	leaning := nth(0, func(h heading) bool { return h.lean != vocab.Neither && h.introduces() })
	marked := func(h heading) bool { return h.Kind == outline.Marked }
	command := func(h heading) bool { return h.Kind == outline.Command }
	anySide := nth(0, func(h heading) bool { return h.lean.Strong() })
	return []picker{
		side, nth(0, func(h heading) bool { return h.lean.Strong() && h.introduces() && !command(h) }),
		leaning, either(side, leaning), either(side, nth(0, marked)), either(side, nth(0, heading.isLabel)),
		either(side, nth(0, func(h heading) bool { return h.Leads })), either(side, anySide),
		nth(0, heading.isLabel), nth(1, heading.isLabel), nth(2, heading.isLabel), nth(0, marked), nth(1, marked), topLabel,
		nth(0, command), nth(1, command), nth(0, func(h heading) bool { return h.Style == outline.SettingStyle }),
		nth(0, heading.introduces), nth(0, func(h heading) bool { return h.Leads }),
		nth(0, func(h heading) bool { return h.Kind == outline.Sentence }),
	}
}()

// topLabel picks the first of the labels and commands that stand together above the figures.
func topLabel(gap []heading) int {
	top := -1
	for i := len(gap) - 1; i >= 0 && gap[i].Kind != outline.Sentence; i-- {
		if gap[i].isLabel() && gap[i].text != "" && !gap[i].Unpicked {
			top = i
		}
	}
	return top
}

// scopings gives each distinct way to pick the sheets' sides from their headings.
func scopings(gaps [][]heading) [][]scope {
	var all [][]scope
	var tried [][]int
	picks := make([]int, len(gaps))
	for _, pick := range slices.Concat(pickers, twinPickers(gaps)) {
		for i, gap := range gaps {
			picks[i] = pick(gap)
		}
		preferCounterparts(gaps, picks)
		if slices.Max(picks) < 0 || slices.ContainsFunc(tried, func(other []int) bool { return slices.Equal(other, picks) }) {
			continue
		}
		tried = append(tried, slices.Clone(picks))
		scopes := make([]scope, len(gaps))
		for i, gap := range gaps {
			scopes[i] = scopeOf(gap, picks[i])
		}
		if byTurns, ok := sidesByTurns(scopes); ok {
			all = append(all, byTurns)
		}
		all = append(all, implySides(scopes))
		if phrased, ok := withPhrases(scopes); ok {
			all = append(all, phrased)
		}
	}
	if joined, ok := joinedScopes(gaps); ok {
		all = append(all, joined)
	}
	return all
}

// preferCounterparts takes "Before:" in place of the command below it, where another sheet's side is "After".
func preferCounterparts(gaps [][]heading, picks []int) {
	for i, at := range picks[:min(len(picks), mostSides)] {
		if at < 1 || gaps[i][at].Kind != outline.Command || gaps[i][at].lean != vocab.Neither {
			continue
		}
		above := gaps[i][at-1]
		for k, other := range picks[:min(len(picks), mostSides)] {
			if other >= 0 && above.isLabel() && above.lean.Strong() && gaps[k][other].lean*above.lean < 0 {
				picks[i] = at - 1
			}
		}
	}
}

func scopeOf(gap []heading, pick int) scope {
	var s scope
	for i, h := range gap {
		s.repeat = s.repeat || h.numbered
		s.again = s.again || h.again
		switch {
		case h.text == "":
		case i == pick:
			s.variant = new(h)
		case i < pick:
			s.outer = append(s.outer, h)
		default:
			s.inner = append(s.inner, h)
		}
	}
	s.recounts = s.repeat && len(s.outer) > 0 && !slices.ContainsFunc(gap, func(h heading) bool { return h.numbered && !vocab.NumbersFirstRun(h.Label, h.text) })
	return s
}

// joinedScopes takes the labels that stand on adjoining lines as one, where a side has a heading of two lines.
func joinedScopes(gaps [][]heading) ([]scope, bool) {
	scopes, found := make([]scope, len(gaps)), false
	standsAlone := map[string]bool{}
	for _, gap := range gaps {
		if len(gap) == 1 {
			standsAlone[gap[0].text] = true
		}
	}
	for i, gap := range gaps {
		pick := nth(0, heading.isLabel)(gap)
		if scopes[i] = scopeOf(gap, pick); pick < 1 || !gap[pick-1].isLabel() || gap[pick-1].Last != gap[pick].First-1 {
			continue
		}
		upper, joined := gap[pick-1], *gap[pick].Passage
		// "== ext4 ==" above "Before:" heads a section.
		if gap[pick].lean.Strong() && upper.Kind == outline.Marked && (upper.Style != joined.Style || upper.Leads) && upper.lean == vocab.Neither {
			continue
		}
		// So does "with nulls" above an "after:" that stands alone elsewhere.
		if gap[pick].lean.Strong() && standsAlone[gap[pick].text] {
			continue
		}
		// "Measured on the board:" leads in to all sides.
		if i == 0 && upper.Leads && joined.Leads && upper.lean == vocab.Neither && len(gaps[len(gaps)-1]) == 1 {
			continue
		}
		joined.First, joined.Label = upper.First, upper.text+" "+gap[pick].text
		scopes[i] = scopeOf(gap[:pick-1], pick)
		scopes[i].variant, found = &heading{Passage: &joined, text: joined.Label, lean: vocab.LeanOf(joined.Label)}, true
	}
	return scopes, found
}

// titleOf gives the headings that name a workload: labels, else the sentence that leads in, else a command.
func titleOf(headings []heading, most int) []heading {
	var labels []heading
	headings = withoutNoTitles(headings)
	remote := false
	for _, h := range slices.Backward(headings) {
		headsOthers := len(labels) > 0 && h.Kind == outline.Plain && h.Stretch < labels[0].Stretch
		if h.Kind == outline.Sentence && len(labels) > 0 || len(labels) == most || headsOthers {
			break
		}
		remote = remote || h.isParagraph()
		if h.isLabel() && (!remote || !h.isBullet()) {
			labels = slices.Insert(labels, 0, h)
		}
	}
	for _, fits := range []func(heading) bool{func(h heading) bool { return h.Leads }, heading.introduces} {
		if at := nth(0, fits)(headings); at >= 0 && labels == nil {
			labels = []heading{headings[at]}
		}
	}
	return labels
}

// withoutNoTitles drops the lines that are no titles. Only a heading that is marked as one reaches past them.
func withoutNoTitles(headings []heading) []heading {
	if !slices.ContainsFunc(headings, func(h heading) bool { return !h.MayBeTitle() }) {
		return headings
	}
	var kept []heading
	for _, h := range headings {
		if h.MayBeTitle() {
			kept = append(kept, h)
		} else {
			kept = slices.DeleteFunc(kept, func(above heading) bool { return above.Kind != outline.Marked && !above.Leads || above.isBullet() })
		}
	}
	return kept
}

func textOf(headings []heading) string {
	var texts []string
	for _, h := range headings {
		if h.introduces() {
			texts = append(texts, fold(h.text))
		}
	}
	return strings.Join(texts, "\n")
}
