package score

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// labelList is the labels of one draft's sides.
type labelList struct {
	whole, short []string
	// telling is set only in the lists of facts.
	telling   []string
	low, high vocab.Lean
	// baselines and changes count the labels that lean each way.
	baselines, changes int
}

func newLabelList(labels []string) labelList {
	l := labelList{whole: labels, short: vocab.Distinguishing(labels)}
	leans := roles.Leans(labels)
	if slices.Min(leans) == slices.Max(leans) {
		leans = roles.Leans(l.short)
	}
	l.low, l.high = slices.Min(leans), slices.Max(leans)
	for _, lean := range leans {
		if lean < 0 {
			l.baselines++
		} else if lean > 0 {
			l.changes++
		}
	}
	return l
}

func (l labelList) areOpposed() bool {
	return l.low < 0 && l.high > 0 && (l.low.Strong() || l.high.Strong()) || l.low <= vocab.Mainline && l.high == vocab.Present || l.marksBaseline() || l.changesRelease()
}

// changesRelease detects "v5.13" before "this patch".
func (l labelList) changesRelease() bool {
	return len(l.whole) == 2 && l.low == vocab.Neither && l.high == vocab.Candidate && vocab.IsVersion(l.whole[0]) && vocab.LeanOf(l.whole[1]) == l.high
}

// marksBaseline detects "pack.base" beside "pack".
func (l labelList) marksBaseline() bool {
	return len(l.whole) == 2 && l.low <= vocab.Mainline && l.high == vocab.Neither && l.startsWithExtension() && len(vocab.Words(l.whole[0]))-len(vocab.Words(l.whole[1])) == 1
}

// areSwitched detects "with" and "without", or "poll" and "no poll".
func (l labelList) areSwitched() bool {
	return l.low == vocab.Lacking && (l.high == vocab.Having || len(l.whole) == 2 && (denies(l.whole[0], l.whole[1]) || denies(l.whole[1], l.whole[0])))
}

func denies(denial, thing string) bool {
	words := slices.DeleteFunc(vocab.Words(denial), func(word string) bool { return vocab.LeanOf(word) == vocab.Lacking })
	return vocab.LeanOf(thing) == vocab.Neither && slices.Equal(words, vocab.Words(thing))
}

func (l labelList) hasOneSide() bool {
	return !l.areOpposed() && l.low != l.high && (l.low.Strong() || l.high.Strong())
}

func (l labelList) namesSides() bool { return l.areOpposed() || l.areSwitched() || l.hasOneSide() }

// oneExtendsAnother detects "uring" beside "uring + poll".
func (l labelList) oneExtendsAnother() bool { return !l.namesSides() && l.startsWithExtension() }

func (l labelList) startsWithExtension() bool {
	first := vocab.Words(l.whole[0])
	second := vocab.Words(l.whole[1])
	if len(first) > len(second) {
		first, second = second, first
	}
	return len(first) > 0 && len(first) < len(second) && holdsAll(second, first)
}

// pairAmongOthers detects "scan (before)" and "scan (after)" among labels of other things.
func (l labelList) pairAmongOthers() bool {
	leans := map[string]vocab.Lean{}
	pair, others := false, false
	for _, label := range l.whole {
		side, rest := roles.WithoutSide(label)
		lean := vocab.LeanOf(side)
		pair, others = pair || rest != "" && leans[rest]*lean < 0, others || side == ""
		leans[rest] = lean
	}
	return pair && others
}

// stray detects a label that holds a measured figure, a ruler, half a bracket or a piece of code.
func stray(label string) bool {
	if strings.Count(label, "(") != strings.Count(label, ")") || strings.IndexByte(label, ')') < strings.IndexByte(label, '(') || strings.Contains(label, "---") || strings.ContainsAny(label, "|{}") || strings.Contains(label, "0x") {
		return true
	}
	for word := range strings.FieldsSeq(label) {
		figure, ok := cells.Parse(word, cells.Style{})
		// In "80% watermark" the percent is a setting.
		isSetting := ok && figure.Whole && !figure.Signed && cells.IsRound(figure.Value) && strings.HasPrefix(label, word)
		if ok && (figure.Step < 0.005 || figure.Step < 1 && figure.Value > 1e4*figure.Step || figure.IsChange() && !isSetting) {
			return true
		}
	}
	return false
}

func namesQuantity(label string) bool {
	words := vocab.Words(label)
	return vocab.LeanOf(label) == vocab.Neither && (vocab.NamesMetric(label) || vocab.StatisticOf(label) != vocab.NoStatistic || vocab.NamesSetting(label) ||
		vocab.NamesParameter(label) && !vocab.HasDigit(label) && len(words) <= 2 && !vocab.CountsInWords(words) || vocab.NamesPart(words) || vocab.NamesCount(words))
}

// variesChange detects changes that are one at several settings, as "new (64)" and "new (128)" are, beside baselines that are not.
func (l labelList) variesChange() bool {
	var baselines, changes []string
	for i, lean := range roles.Leans(l.whole) {
		if lean > 0 {
			changes = append(changes, l.whole[i])
		} else {
			baselines = append(baselines, l.whole[i])
		}
	}
	return vocab.AreSettings(changes) && !vocab.AreSettings(baselines)
}

// repeatsBaseline detects "main, small" and "main, large" among four sides or more, which are two comparisons.
func (l labelList) repeatsBaseline() bool {
	named := slices.DeleteFunc(roles.Leans(l.whole), func(lean vocab.Lean) bool { return lean != l.low })
	return l.low < 0 && l.low.Strong() && len(named) > 1 && 2*len(named) == len(l.whole)
}

// splitsBaseline detects "ext4 master", "patched" and "xfs master", where the change has lost its workload.
func (l labelList) splitsBaseline() bool {
	if len(l.whole) < 3 || l.baselines < 2 || l.changes == 0 {
		return false
	}
	side, rest := roles.WithoutSide(l.whole[0])
	return rest != "" && strings.HasSuffix(l.whole[0], " "+side) && slices.ContainsFunc(l.whole[2:], func(label string) bool { return strings.HasSuffix(label, " "+side) })
}

// wordyShare is the share of the labels that ramble, or break off in the middle of a sentence.
func (l labelList) wordyShare() float64 {
	sum := 0.0
	for i, label := range l.short {
		label, _, _ = strings.Cut(label, " (")
		words := vocab.Words(label)
		rambles := len(words) > 7 && strings.Count(label, " ") > 2
		// "Before the" is only what is left of "Before the change".
		breaksOff := vocab.EndsMidSentence(words) && (!l.areOpposed() || len(vocab.Words(l.whole[i])) > 4)
		sum += is(rambles || breaksOff) / float64(len(l.short))
	}
	return sum
}

// startsPlain detects "none" or "without RAID" as the first of labels that name no other side.
func (l labelList) startsPlain() bool {
	words := vocab.Words(l.whole[0])
	return !l.namesSides() && l.baselines == 1 && len(words) > 0 && vocab.LeanOf(words[0]) == vocab.Lacking
}

// tellingWords gives each label without the words that all of them have.
func tellingWords(labels []string) []string {
	words := make([][]string, len(labels))
	for i, label := range labels {
		words[i] = vocab.Words(label)
	}
	telling := make([]string, len(words))
	for i := range words {
		telling[i] = strings.Join(slices.DeleteFunc(slices.Clone(words[i]), func(word string) bool {
			return !slices.ContainsFunc(words, func(other []string) bool { return !slices.Contains(other, word) })
		}), " ")
	}
	return telling
}

// startsAtOnlyBuild detects "baseline" before labels that only turn things on and off.
func (l labelList) startsAtOnlyBuild() bool {
	leans := roles.Leans(l.whole)
	return leans[0] <= vocab.Mainline && slices.Min(leans[1:]) >= vocab.Lacking
}

// areOneTest detects the names of a tool's tests that differ only in a remark: "3: status (cached)".
func (l labelList) areOneTest() bool {
	stems := map[string]bool{}
	for _, label := range l.whole {
		_, name, _ := strings.Cut(label, ": ")
		stems[name[:max(0, strings.LastIndex(name, " ("))]] = true
	}
	return len(stems) == 1 && !stems[""]
}

// areCumulative detects "v1.8" above "+ cache" and "+ prefetch".
func (l labelList) areCumulative() bool {
	adds := func(label string) bool { return strings.HasPrefix(label, "+") && vocab.HasLetter(label) }
	return !adds(l.whole[0]) && share(l.whole[1:], adds) == 1
}
