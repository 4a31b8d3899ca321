package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/tools"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Basis is the evidence for a baseline, as the end of a sentence.
type Basis string

// The kinds of evidence for a baseline.
const (
	ByLayout   Basis = "this layout puts the baseline first"
	ByTool     Basis = "the tool calls it the baseline"
	ByWords    Basis = "its words name a baseline"
	ByPercents Basis = "the percents in the text start from it"
	ByProse    Basis = "the text calls it the baseline"
	ByContrast Basis = "the other labels name a change to it"
	ByRemoval  Basis = "the subject tells of taking something away, and this side still has it"
	ByPraise   Basis = "the text praises the change, and this figure is the worse"
	ByVersion  Basis = "it is the older version"
	ByOrder    Basis = "it comes first"
)

// clues index the labels that the text points to, apart from their own words, or are -1.
type clues struct {
	byPercent, byProse int
	// ordered is set where the layout puts its baseline first.
	ordered bool
	// computed is set where a tool prints changes from its first column.
	computed bool
	// removed has the words of a subject that takes something away or turns it off.
	removed []string
}

func (r *Reading) pickBaselines() {
	byTool := r.Used[0].Tool && !r.Used[0].Dictated && r.Variant.ID != Headings
	known := map[string]int{}
	stated := map[string]int{}
	for _, d := range r.Drafts {
		if at := d.statedBaseline(); at >= 0 && byTool && r.Variant.ID != Files {
			stated[strings.Join(d.Labels(), "\x00")] = at
		}
	}
	for i, d := range r.Drafts {
		labels := d.Labels()
		key := strings.Join(labels, "\x00")
		if at, ok := stated[key]; ok {
			if d.Baseline = at; i == 0 {
				r.Basis = ByTool
			}
			continue
		}
		if at, ok := known[key]; ok {
			d.Baseline = at
			continue
		}
		c := clues{r.Arithmetic.start(labels), -1, byTool && !r.Variant.Part || r.Variant.ID == Files, byTool && r.Variant.ID == grid.Columns, r.Used[0].Document.Gist().removed}
		// Commands are listed in any order.
		if r.ListsCommands() && (areWithThenWithout(labels) || areWithThenWithout(vocab.Distinguishing(labels))) {
			c.ordered = false
		}
		// A tool that prints its own changes has chosen their baseline.
		if len(labels) <= mostSides && (!byTool || r.Variant.ID != grid.Columns && r.Variant.ID != Files) {
			c.byProse = slices.Index(labels, baselineInProse(labels, d.First().Sheet.Around()))
		}
		if at := slices.IndexFunc(d.Sides, func(s *Side) bool { return vocab.LeanOf(s.Points[0].at(grid.Remarks)) == vocab.Stated }); at >= 0 && r.Variant.ID != grid.Remarks {
			c.byProse, c.byPercent = at, at
		}
		var basis Basis
		if d.Baseline, basis = pickBaseline(labels, c); i == 0 {
			r.Basis = basis
		}
		known[key] = d.Baseline
	}
}

// statedBaseline gives the side that its tool marks as the baseline, or -1. Marks on every side speak of another axis.
func (d *Draft) statedBaseline() int {
	isMarked := func(s *Side) bool { return tools.IsBaseline(&s.Points[0].Observation) }
	if !slices.ContainsFunc(d.Sides, func(s *Side) bool { return !isMarked(s) }) {
		return -1
	}
	return slices.IndexFunc(d.Sides, isMarked)
}

// FindBaseline picks among the labels of an experiment that names no baseline.
func FindBaseline(labels []string) (int, Basis) {
	return pickBaseline(labels, clues{byPercent: -1, byProse: -1})
}

func pickBaseline(labels []string, c clues) (int, Basis) {
	leans := Leans(labels)
	if slices.Min(leans) == slices.Max(leans) {
		leans = Leans(vocab.Distinguishing(labels))
	}
	low, high, lowest := slices.Min(leans), slices.Max(leans), mostLikeBaseline(labels, leans)
	namesBaseline := low.Strong() && low < 0 && low != high
	proseAllows := low < vocab.Present || c.byProse < 0 || lowest == 0 && leans[c.byProse] == vocab.Neither && len(labels) > 2
	percentsAllow := c.byPercent < 0 || leans[c.byPercent] >= 0 || low <= vocab.Earlier && leans[c.byPercent] != low
	switch {
	case c.percentsStartAtFirst(labels, leans):
		return 0, ByPercents
	case len(labels) == 2 && c.byPercent != 1 && (vocab.PrecedesTree(labels[0], labels[1]) || startsAtOlder(labels, leans)):
		return 0, ByVersion
	case len(labels) == 2 && c.byPercent != 0 && !c.computed && vocab.PrecedesTree(labels[1], labels[0]):
		return 1, ByVersion
	case (len(labels) == 2 || lowest > 0) && allAddToFirst(labels):
		return 0, ByContrast
	case c.ordered && leans[0] < vocab.Candidate && (low > vocab.Present || leans[0] == low || low == vocab.Present && (c.computed || leans[0] < 0)) && c.byProse < 0:
		return 0, ByLayout
	case len(labels) > 2 && startsAtRelease(labels, leans) && c.byPercent <= 0 && c.byProse <= 0 && (c.ordered && low > vocab.Stated || low >= vocab.Present):
		return 0, ByVersion
	case leans[0] == vocab.Neither && vocab.IsVersion(labels[0]) && (low == vocab.Present || c.ordered && low > vocab.Stated) && c.byPercent <= 0:
		return 0, ByOrder
	case low == vocab.Present && len(labels) > 2 && leans[0] <= vocab.Neither && isAboutDefault(labels[lowest]) && c.byPercent <= 0 && c.byProse <= 0:
		return 0, ByOrder
	case namesBaseline && proseAllows && percentsAllow:
		return lowest, ByWords
	}
	return pickUnnamedBaseline(labels, leans, lowest, c)
}

// percentsStartAtFirst reports whether the author's changes count from the first label, and no word speaks against it.
func (c clues) percentsStartAtFirst(labels []string, leans []vocab.Lean) bool {
	low, high, several := slices.Min(leans), slices.Max(leans), len(labels) > 2
	if c.byPercent == 0 && (!low.Strong() && !high.Strong() || several && leans[0] == vocab.Neither || leans[0] == vocab.Lacking) {
		return true
	}
	return c.computed && (several && leans[0] <= vocab.Neither || low == vocab.Neither && vocab.Likeness(labels[0], labels[1]) > 0)
}

// mostLikeBaseline gives the label that leans most towards a baseline.
func mostLikeBaseline(labels []string, leans []vocab.Lean) int {
	low := slices.Min(leans)
	if at := counterpartOfChange(labels, leans); at >= 0 && leans[at] == low && leans[0] == low && low != vocab.Neither {
		return at
	}
	if leans[0] == low && strings.ContainsAny(labels[0], "~^") {
		return 0 // "HEAD~5" is older than "HEAD~"
	}
	return plainest(labels, func(i int) bool { return leans[i] == low })
}

// pickUnnamedBaseline goes by the percents, the prose or the contrast, where no label's own words decide. Lowest is the one that leans most towards a baseline.
func pickUnnamedBaseline(labels []string, leans []vocab.Lean, lowest int, c clues) (int, Basis) {
	low, high := slices.Min(leans), slices.Max(leans)
	switch {
	case c.byPercent >= 0 && (leans[c.byPercent] <= 0 && (low == high || leans[c.byPercent] < 0 || len(labels) > 2) || leans[c.byPercent] == low):
		return c.byPercent, ByPercents
	case len(labels) == 2 && c.byProse == 1 && leans[0] == low && (secondExtendsFirst(labels) || secondExtendsFirst(vocab.Distinguishing(labels))):
		// The prose has no word for the first alone.
		return 0, ByContrast
	case c.byProse >= 0 && (leans[c.byProse] < vocab.Candidate && (leans[0] >= 0 || c.byProse == 0 || len(labels) > 2 && !leans[0].Strong() && !vocab.IsSwitch(labels[0])) || leans[c.byProse] == low):
		return c.byProse, ByProse
	case len(labels) == 2 && leans[0] == vocab.Neither && low == vocab.Lacking && secondExtendsFirst(labels) && vocab.IsVersion(labels[0]):
		// A release with something turned off is a change to that release.
		return 0, ByContrast
	case len(labels) > 2 && leans[0] == vocab.Having && !slices.ContainsFunc(leans[1:], func(lean vocab.Lean) bool { return lean != vocab.Lacking }):
		// Each of the others takes something away from the first.
		return 0, ByContrast
	case c.removed != nil && len(labels) == 2 && low == vocab.Lacking && !high.Strong() && (lowest == 1 && !isOnlyDenial(labels[1]) || c.namesRemoved(labels[1])):
		return 1 - lowest, ByRemoval
	case len(labels) > 2 && lowest == len(labels)-1 && high == vocab.Neither && low == vocab.Lacking && areNamedAlike(labels):
		// The last does without the thing that the others do in several ways, to show how far there is to go.
		return 0, ByOrder
	case low != high && (len(labels) == 2 || leans[0] > 0 || leans[lowest] == vocab.Neither || isOnlyDenial(labels[lowest])):
		return lowest, ByContrast
	case len(labels) == 2 && (isLaterFirst(labels) || isLaterFirst(vocab.Distinguishing(labels)) && namesRelease(labels[0])):
		return 1, ByVersion
	case len(labels) == 2 && areOnAndOff(labels[0], labels[1]):
		return 1, ByContrast
	}
	if len(labels) == 2 && vocab.IsLaterVersion(labels[1], labels[0]) {
		return 0, ByVersion
	}
	if len(labels) > 2 && areReleasesInOrder(labels) {
		return 0, ByVersion
	}
	if plain := plainest(labels, func(int) bool { return true }); plain > 0 && !vocab.IsVersion(labels[0]) {
		return plain, ByContrast
	}
	return 0, ByOrder
}

func secondExtendsFirst(labels []string) bool { return strings.HasPrefix(labels[1], labels[0]) }

// namesRemoved reports whether a label has a telling word of the subject.
func (c clues) namesRemoved(label string) bool {
	return slices.ContainsFunc(vocab.Words(label), func(word string) bool {
		return vocab.IsTelling(word) && !vocab.IsSideWord(word) && slices.Contains(c.removed, word)
	})
}

// ListsCommands reports whether the sides are the commands that a tool was given.
func (r *Reading) ListsCommands() bool {
	return tools.ComparesCommands(r.Used[0].Reader) && r.Variant.ID != Headings && r.Variant.ID != Files
}

// areOnAndOff detects "poll=1" and "poll=0", in that order.
func areOnAndOff(on, off string) bool {
	name, isOff := strings.CutSuffix(off, "0")
	return isOff && on == name+"1" && !vocab.HasDigit(name)
}

func isOnlyDenial(label string) bool {
	words := vocab.Words(label)
	return len(words) > 0 && len(words) <= 3 && vocab.LeanOf(words[0]) < 0 || slices.Contains(words, "without")
}

// plainest gives the first allowed label, or the one whose words all the other allowed labels contain.
func plainest(labels []string, allowed func(int) bool) int {
	var indexes []int
	var words [][]string
	shortest := 0
	for i, label := range labels {
		if allowed(i) {
			indexes, words = append(indexes, i), append(words, vocab.Words(label))
			if last := len(words) - 1; len(words[last]) < len(words[shortest]) {
				shortest = last
			}
		}
	}
	for _, other := range words {
		if slices.ContainsFunc(words[shortest], func(word string) bool { return !slices.Contains(other, word) }) {
			return indexes[0]
		}
	}
	return indexes[shortest]
}

// baselineInProse finds "X is the reference" or "against X", by a word that only X has.
func baselineInProse(labels []string, c *Context) string {
	owner := map[string]string{}
	for _, label := range labels {
		for _, word := range vocab.Words(label) {
			if previous, seen := owner[word]; seen && previous != label || vocab.IsFiller(word) || len(word) == 1 && !vocab.IsDigits(word) {
				owner[word] = ""
			} else {
				owner[word] = label
			}
		}
	}
	for _, r := range c.All {
		for _, cue := range r.cues() {
			for _, word := range cue {
				switch word {
				case "single":
					word = "1"
				case "left":
					return labels[0]
				}
				if owner[word] != "" {
					return owner[word]
				}
			}
		}
	}
	return ""
}

// isAboutDefault detects "zstd at its default level", which is one method among others, and not what was there before.
func isAboutDefault(label string) bool {
	words := vocab.Words(label)
	return len(words) > 1 && slices.Contains(words, "default") && !strings.Contains(label, "(")
}

func areWithThenWithout(labels []string) bool {
	return slices.Equal(Leans(labels), []vocab.Lean{vocab.Having, vocab.Lacking})
}

// areNamedAlike reports whether the labels all have a word in common.
func areNamedAlike(labels []string) bool {
	return slices.ContainsFunc(vocab.Words(labels[0]), func(word string) bool {
		return !slices.ContainsFunc(labels[1:], func(label string) bool { return !slices.Contains(vocab.Words(label), word) })
	})
}

// counterpartOfChange finds, among three labels or more, the one that differs from the only change in nothing but
// the words for a side: the "nft old" of "nft new", or the "polling" of "polling and my patch". Failing that it gives -1.
func counterpartOfChange(labels []string, leans []vocab.Lean) int {
	change := slices.Index(leans, vocab.Candidate)
	if len(labels) < 3 || len(labels) > mostSides || change < 0 || slices.Contains(leans[change+1:], vocab.Candidate) {
		return -1
	}
	own, found := unsidedWords(labels[change]), -1
	for i, label := range labels {
		if i == change || len(own) == 0 || !slices.Equal(own, unsidedWords(label)) {
			continue
		}
		if found >= 0 {
			return -1
		}
		found = i
	}
	return found
}

func unsidedWords(label string) []string {
	return slices.DeleteFunc(vocab.Words(label), func(word string) bool { return vocab.IsSideWord(word) || vocab.IsFiller(word) || vocab.IsGrammar(word) })
}

// startsAtOlder detects two versions in their order. That the later is "trunk", or that prose measures from it, does not make it the baseline.
func startsAtOlder(labels []string, leans []vocab.Lean) bool {
	return leans[0] <= vocab.Neither && leans[1] >= vocab.Mainline && leans[1] != vocab.Lacking && vocab.AreSuccessiveVersions(labels[0], labels[1])
}

func isLaterFirst(labels []string) bool { return vocab.IsLaterVersion(labels[0], labels[1]) }

// namesRelease tells "on 16.1" from "ratio 0.9".
func namesRelease(label string) bool {
	word, _, _ := strings.Cut(strings.ToLower(label), " ")
	return word == "on" || word == "with" || word == "in" || vocab.HasVersions(word)
}

// startsAtRelease detects a history: a release, and after it only later releases and builds such as "HEAD" or "this patch".
func startsAtRelease(labels []string, leans []vocab.Lean) bool {
	for i := 1; i < len(labels); i++ {
		if !leans[i].Strong() && !vocab.IsLaterVersion(labels[i], labels[0]) && !strings.HasPrefix(labels[i], labels[0]) {
			return false
		}
	}
	return leans[0] == vocab.Neither && vocab.IsVersion(labels[0])
}

// allAddToFirst detects "base", "base + cache" and "base + revert".
func allAddToFirst(labels []string) bool {
	return !slices.ContainsFunc(labels[1:], func(label string) bool {
		return !strings.HasPrefix(strings.TrimSpace(strings.TrimPrefix(label, labels[0])), "+")
	})
}

// areReleasesInOrder detects "v6.15", "v6.16" and "next+queues": the first two releases ascend, and no later label goes back.
func areReleasesInOrder(labels []string) bool {
	return vocab.IsLaterVersion(labels[1], labels[0]) && !slices.ContainsFunc(labels[2:], func(label string) bool { return vocab.IsLaterVersion(labels[0], label) })
}
