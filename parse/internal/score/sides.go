package score

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

func readsAsWorkloads(x *roles.Axis) bool {
	labels := x.Values[:min(len(x.Values), sideSample)]
	named := x.Role == found.Workload && x.ID != grid.Upper || vocab.NamesWorkloads(x.Name) || vocab.NamesParameter(x.Name)
	return len(labels) > 1 && (named || share(labels, vocab.NamesOperation) > 0.5 || share(labels, vocab.NamesMachine) > 0.5 || vocab.AreSettings(labels) && !vocab.IsVersion(labels[0]) && x.ID != grid.Upper)
}

// hasStandIns reports whether the labels are the reader's own "before" and "after".
func (f *facts) hasStandIns() bool {
	return f.Unnamed || f.Variant.ID == grid.Sides && (f.sheet.Traits.Directed || f.Variant.Values[0] == grid.First)
}

// sidesElsewhere reports whether labels that name sides stand among its workloads.
func (f *facts) sidesElsewhere() bool {
	for _, x := range f.Keys {
		if len(x.Values) > 1 && len(x.Values) <= 8 && newLabelList(x.Values).areOpposed() {
			return true
		}
	}
	var passed []string
	for _, p := range f.Passed[:min(len(f.Passed), sideSample)] {
		passed = append(passed, p.Label)
	}
	return len(passed) > 1 && newLabelList(passed).areOpposed()
}

// headingsDiffer reports whether the headings of the sides are set in unlike ways.
func (f *facts) headingsDiffer() bool {
	return slices.ContainsFunc(f.Headings, func(p *outline.Passage) bool {
		first := f.Headings[0]
		if p.Leads && first.Leads && (p.Kind == outline.Sentence || first.Kind == outline.Sentence) && f.Clipped {
			return false
		}
		return p.Kind != first.Kind || p.Kind == outline.Marked && p.Style != first.Style
	})
}

// headingsSetOneThing detects "depth=1" and "depth=8" above outputs that are alike in all else.
func (f *facts) headingsSetOneThing() bool {
	labels := f.lists[0].whole
	name, _, keyed := strings.Cut(labels[0], "=")
	// A number is as often a workload, where a word is a method.
	return keyed && (f.variesAlone() || !vocab.HasDigit(labels[0]+labels[1])) && f.Variant.ID == roles.Headings && !slices.ContainsFunc(labels, func(label string) bool { return !strings.HasPrefix(label, name+"=") })
}

// unevenSides nears 1 as the workloads of one sheet have more lists of sides. One that only lacks a side is no other list.
func (f *facts) unevenSides() float64 {
	if f.toolCompares() {
		return 0
	}
	var lists [][]string
	for _, d := range f.drafts {
		if d.First().Sheet != f.drafts[0].First().Sheet && f.Variant.ID != roles.Headings {
			continue
		}
		labels := d.Labels()[:len(sidesOf(d))]
		if !slices.ContainsFunc(lists, func(other []string) bool {
			return holdsAll(other, labels) || holdsAll(labels, other) || areSamePair(labels, other)
		}) {
			lists = append(lists, labels)
		}
	}
	return 1 - 1/float64(len(lists))
}

// areSamePair detects "with the cache disabled" and "enabled" where they come again in fewer words.
func areSamePair(a, b []string) bool {
	if len(a) != 2 || len(b) != 2 {
		return false
	}
	leans := roles.Leans(a)
	return leans[0]*leans[1] < 0 && slices.EqualFunc(a, b, func(x, y string) bool {
		return holdsAll(vocab.Words(x), vocab.Words(y)) || holdsAll(vocab.Words(y), vocab.Words(x))
	})
}

func holdsAll(whole, part []string) bool {
	return !slices.ContainsFunc(part, func(label string) bool { return !slices.Contains(whole, label) })
}

// turnsOffLast detects "on" above "off". People put the baseline first, and also call "off" the baseline.
// A "with" that stands first and does worse is as often what the change removes.
func (f *facts) turnsOffLast() bool {
	l, d := f.lists[0], f.drafts[0]
	if f.Basis != roles.ByContrast || d.Baseline == 0 || l.high.Strong() {
		return false
	}
	return l.low == vocab.Lacking && slices.ContainsFunc(vocab.Words(d.Sides[d.Baseline].Label), vocab.IsSwitch) || f.Worsens()
}

// areBuckets detects labels such as "0-9" and "10-19", or "[0, 1)" and "[1, 10)", each of which starts where the last ends.
func areBuckets(x *roles.Axis) bool {
	adjoining, end := 0, math.NaN()
	for _, label := range x.Values[:min(len(x.Values), sideSample)] {
		from, to, _ := strings.Cut(strings.Replace(strings.TrimLeft(label, "[( "), ", ", "-", 1), "-")
		low, isRange := cells.ScanNumber(strings.TrimSpace(from), cells.Style{})
		high, ends := cells.ScanNumber(strings.TrimLeft(to, "> "), cells.Style{})
		if isRange && ends && low.Value < high.Value {
			if low.Value == end || low.Value == end+1 {
				adjoining++
			}
			end = high.Value
		}
	}
	return adjoining >= 3
}

// timesOpposedSides detects a time or a rate for a baseline and a change, which is a result however round it is.
func (f *facts) timesOpposedSides() bool {
	return f.sheet.Traits.Wording == "" && !f.hasStandIns() && (f.lists[0].areOpposed() || f.lists[0].areSwitched()) && (isSpeed(f.drafts[0]) || f.drafts[0].Measure.Unit == "%" && f.Arithmetic.InProse) && !f.near(2, vocab.SpeaksOfSettings)
}

// passesOverSide detects a heading that would make a pair with the one side that has a name.
func (f *facts) passesOverSide() bool {
	l := f.lists[0]
	return f.Variant.ID == roles.Headings && slices.ContainsFunc(f.Passed[:min(len(f.Passed), sideSample)], func(p *outline.Passage) bool {
		return p.Lean().Strong() && (l.hasOneSide() && p.Lean()*(l.low+l.high) < 0 || f.prefersOuterHeading(p))
	})
}

// prefersOuterHeading detects a side that is named by a plain lead-in, though a side's heading that is set like the others' stands right below it.
func (f *facts) prefersOuterHeading(passed *outline.Passage) bool {
	headings := f.Headings[:min(len(f.Headings), sideSample)]
	isAbove := func(h *outline.Passage) bool {
		return h.Stretch == passed.Stretch && h.First < passed.First && h.Lean() == vocab.Neither
	}
	isLike := func(h *outline.Passage) bool { return h.Style == passed.Style && h.Lean().Strong() }
	return slices.ContainsFunc(headings, isAbove) && slices.ContainsFunc(headings, isLike)
}

// hasOddHeading detects a third heading that names no side, beside a baseline's and a change's. It often opens another matter.
func (f *facts) hasOddHeading() bool {
	l := f.lists[0]
	return f.Variant.ID == roles.Headings && l.areOpposed() && l.baselines+l.changes < len(l.whole) && (f.headingsDiffer() || vocab.LeanOf(l.whole[len(l.whole)-1]) == vocab.Neither) && !hasLongRuns(f.drafts[0])
}

// timesSleep detects counters that were read around "sleep", as people do to show what a tool prints.
func (f *facts) timesSleep() bool {
	if text := f.sheet.Document.Lines; len(text) > f.sheet.First && strings.Contains(text[f.sheet.First].Text, "stats for 'sleep ") {
		return true
	}
	return f.sheet.Tool && slices.ContainsFunc(f.sheet.Around().Near, func(r *roles.Remark) bool {
		return r.Kind == outline.Command && strings.HasSuffix(strings.TrimRight(r.Label, "0123456789"), " sleep ") || r.Text == "^C"
	})
}

// areKnownAsSides reports whether more than their own words speaks for labels such as "test" or "two queues".
func (f *facts) areKnownAsSides() bool {
	l := f.lists[0]
	return l.hasOneSide() && len(l.whole) == 2 || l.areSwitched() || hasSeries(f.drafts[0]) || f.sheet.Tool || f.sheet.Traits.Twinned || f.hasStandIns()
}

// sideAmongWorkloads detects "unoptimized" over a column, where only one word such as "legacy" speaks for the rows.
func (f *facts) sideAmongWorkloads() bool {
	return f.lists[0].hasOneSide() && f.sheet.Traits.Headed && slices.ContainsFunc(f.Keys, func(x *roles.Axis) bool {
		return len(x.Values) > 1 && len(x.Values) <= 4 && vocab.LeanOf(x.Values[0]) <= vocab.Mainline
	})
}

// namesNoSide reports whether no label names a side, on any axis, so that other evidence must do.
func (f *facts) namesNoSide() bool {
	return !f.Variant.Part && !f.lists[0].namesSides() && !slices.ContainsFunc(f.Keys, func(x *roles.Axis) bool {
		return len(x.Values) > 1 && len(x.Values) <= 3 && newLabelList(x.Values).namesSides()
	})
}

// labelsHoldResults detects "patched 101 MB/s" over figures in MB/s, where a row was taken for part of the header.
func (f *facts) labelsHoldResults() bool {
	unit := f.drafts[0].Measure.Unit
	return !f.sheet.Tool && f.Variant.ID != roles.Headings && (f.lists[0].namesSides() || f.sheet.Reader != grid.Table) && region.IsSpeed(unit) && slices.ContainsFunc(f.lists[0].whole, func(label string) bool {
		return slices.ContainsFunc(region.Tokenize(label, cells.Style{}), func(t region.Token) bool {
			return t.Figure == nil && f.sheet.Traits.OddHeader && region.IsSpeed(t.Text) || t.Figure != nil && (t.Figure.Unit == unit || t.Figure.Unit == "" && t.Figure.Multiplier != 0 && !cells.IsRound(t.Figure.Value/t.Figure.Step) && roles.Apart(t.Figure.Value, f.drafts[0].Sides[0].Level()) < 5)
		})
	})
}

// endsInSideName detects a side's name right below the last figures, with nothing after it.
// Then each name may belong to the figures above it, and the sides would be swapped.
func (f *facts) endsInSideName() bool {
	last := f.Used[len(f.Used)-1]
	text := last.Document.Lines
	if f.Variant.ID != roles.Headings || last.Last+1 >= len(text) || last.Last+2 < len(text) && !text[last.Last+2].Blank() {
		return false
	}
	if n := len(f.Headings); n > 0 && f.Headings[n-1].First > last.Last {
		return false
	}
	below := text[last.Last+1].Text
	return len(vocab.Words(below)) <= 4 && !vocab.HasDigit(below) && !strings.HasSuffix(below, ":") && vocab.LeanOf(below).Strong()
}

// hasOnlyLongLabels detects whole commands or sentences for sides. What sets them apart may be anything.
func (f *facts) hasOnlyLongLabels() bool {
	const longest = 9
	l := f.lists[0]
	return f.Variant.ID == roles.Headings && !l.namesSides() && !f.isCarefulSweep() && slices.ContainsFunc(l.whole, func(label string) bool { return len(strings.Fields(label)) > longest }) &&
		slices.ContainsFunc(l.telling, func(words string) bool { return words == "" || strings.Count(words, " ") > 1 })
}

// areDirections detects iperf's command with and without its flag for the way back.
func (f *facts) areDirections() bool {
	reverses := func(label string) bool {
		return slices.ContainsFunc(strings.Fields(label), func(word string) bool { return word == "-R" || word == "--reverse" })
	}
	l := f.lists[0]
	return len(l.whole) == 2 && !l.namesSides() && reverses(l.whole[0]) != reverses(l.whole[1])
}

// picksPair detects the "scan (before)" and "scan (after)" of a list whose other lines are there for reference.
func (f *facts) picksPair() bool {
	return f.Variant.Part && f.Variant.ID != roles.Headings && len(f.Variant.Values) == 2 && f.lists[0].areOpposed()
}

// startsAtBaseline detects a first side that is named as the baseline, which any number of others may be held against.
func (f *facts) startsAtBaseline() bool {
	return f.Basis == roles.ByWords && f.drafts[0].Baseline == 0 && f.lists[0].baselines == 1 && f.Variant.ID != roles.Headings
}

// hasRecurringHeading detects one of two headings that names no side and, unlike the other, stands elsewhere too.
func (f *facts) hasRecurringHeading() bool {
	recurs := func(p *outline.Passage) bool {
		return p.Kind != outline.Command && p.Lean() == vocab.Neither && f.sheet.Document.Gist().Labels[p.Label] > 1
	}
	return len(f.Headings) == 2 && recurs(f.Headings[0]) != recurs(f.Headings[1])
}

// areWorkloads reports whether their header or their tool calls the labels different jobs.
func (f *facts) areWorkloads() bool {
	return (vocab.NamesWorkloads(f.Variant.Name) || f.Variant.ID == grid.Columns && share(f.lists[0].whole, numbersWorkload) == 1 || f.Variant.Role == found.Workload && !f.Variant.Part) && !f.lists[0].areOneTest()
}

// headerLosesSide detects the "After" of a header whose names have slipped, so that "Before" is held against a unit or the name of the rows.
func (f *facts) headerLosesSide() bool {
	l := f.lists[0]
	if !l.hasOneSide() || !f.sheet.Traits.Headed || f.Variant.ID == roles.Headings {
		return false
	}
	isUnit := func(label string) bool {
		_, ok := vocab.ParseUnit(label)
		return ok && strings.Contains(label, "/")
	}
	if slices.ContainsFunc(l.whole, isUnit) {
		return true
	}
	labels := vocab.Words(strings.Join(f.Variant.Values, " "))
	isLost := func(word string) bool {
		lean := vocab.LeanOf(word)
		return lean.Strong() && lean != vocab.Present && lean*(l.low+l.high) < 0 && !slices.Contains(labels, word)
	}
	first := f.sheet.Observations[0].Line()
	for _, line := range f.sheet.Document.Lines[f.sheet.First : f.sheet.Last+1] {
		if line.Number >= first {
			break
		}
		if slices.ContainsFunc(vocab.Words(line.Text), isLost) {
			return true
		}
	}
	return false
}

// numbersWorkload detects "Query 2".
func numbersWorkload(label string) bool {
	name, number, _ := strings.Cut(label, " ")
	return vocab.IsDigits(number) && vocab.NamesWorkloads(name)
}

// pairsEveryLabel detects "scan (before)", "scan (after)", "sort (before)" and "sort (after)", with no line left over.
func (f *facts) pairsEveryLabel() bool {
	return f.picksPair() && !f.sheet.Tool && len(f.Sideless)+len(f.Lone) == 0 && len(f.drafts) > 1
}

// hasTwinLeadIns detects "when the scheduler is none, I get" and "when the scheduler is bfq, I get" above times or rates.
func (f *facts) hasTwinLeadIns() bool {
	const shortest, alike = 5, 0.7
	if len(f.Headings) < 2 || len(f.Used) < len(f.Sheets) || !f.namesNoSide() || slices.ContainsFunc(f.lists[0].telling, vocab.NamesOperation) || !slices.ContainsFunc(f.drafts, isSpeed) {
		return false
	}
	return !slices.ContainsFunc(f.Headings[:min(len(f.Headings), sideSample)], func(p *outline.Passage) bool {
		return p.Kind == outline.Command || vocab.NameOtherJobs(p.Label, f.Headings[0].Label) || !p.Leads && !vocab.ReadsAsSentence(vocab.Words(p.Label)) || strings.Count(p.Label, " ") < shortest-1 || vocab.Likeness(p.Label, f.Headings[0].Label) < alike
	})
}

// labelsMayBeResults detects a side's column that one cell of words has turned into labels. The numbers of patches are short.
func (f *facts) labelsMayBeResults() bool {
	isFigure := func(label string) bool { return len(label) > 2 && vocab.HasDigit(label[:1]) }
	return f.sheet.Reader == grid.Table && f.Variant.ID != grid.Columns && vocab.LeanOf(f.Variant.Name).Strong() && !f.lists[0].namesSides() && slices.ContainsFunc(f.lists[0].whole, isFigure)
}
