package build

import (
	"cmp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Labels up to this long are left as they were typed.
const shortLabel = 24

func anyLong(labels []string) bool {
	return slices.ContainsFunc(labels, func(label string) bool { return len(label) > shortLabel })
}

// shorten cuts long labels down to what tells them apart, and names the setting that they are values of.
func shorten(labels []string, baseline int) (short []string, varied string) {
	labels = withoutSharedUnit(labels)
	if !anyLong(labels) && !slices.ContainsFunc(labels, func(label string) bool { return strings.HasPrefix(label, "and ") }) {
		return labels, ""
	}
	if added, ok := addedOptions(labels, baseline); ok {
		return added, ""
	}
	if phrases, ok := sidePhrases(labels); ok && !differInOneWord(labels[0], labels[1]) {
		return phrases, ""
	}
	short, prefix := vocab.StripShared(labels)
	if slices.ContainsFunc(short, saysNothing) {
		return labels, ""
	}
	varied = settingIn(prefix)
	if varied == "" && len(prefix) > 0 && slices.ContainsFunc(short, isBareValue) {
		// "-1" and "-6" say more as "gzip -1" and "gzip -6".
		for i := range short {
			short[i] = prefix[len(prefix)-1] + " " + short[i]
		}
	}
	// Several candidates may share a build and differ in one setting.
	if candidates := slices.Delete(slices.Clone(short), baseline, baseline+1); anyLong(candidates) {
		if values, prefix := vocab.StripShared(candidates); settingIn(prefix) != "" {
			short, varied = slices.Insert(values, baseline, short[baseline]), settingIn(prefix)
		}
	}
	for i, label := range short {
		if !strings.HasSuffix(labels[i], label) {
			label = withoutLooseEnd(label)
		}
		short[i] = withPlainDefault(label)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(short)))) < len(labels) {
		return labels, ""
	}
	return short, varied
}

// addedOptions names commands by what each adds to that of the baseline.
func addedOptions(labels []string, baseline int) ([]string, bool) {
	const shortestCommand, mostAdded = 4, 3
	plain := strings.Fields(labels[baseline])
	if len(plain) < shortestCommand || !strings.Contains(labels[baseline], " -") {
		return nil, false
	}
	short := make([]string, len(labels))
	for i, label := range labels {
		words := strings.Fields(label)
		added := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(plain, word) })
		if short[i] = cmp.Or(strings.Join(added, " "), "baseline"); len(words) != len(plain)+len(added) || len(added) > mostAdded || slices.Contains(short[:i], short[i]) {
			return nil, false
		}
	}
	return short, true
}

// withoutSharedUnit cuts the "(tps)" that ends every label.
func withoutSharedUnit(labels []string) []string {
	last := strings.LastIndexByte(labels[0], '(')
	if unit, _, ok := vocab.CutUnit(labels[0][max(0, last):]); last < 1 || !ok || labels[0][last:] != "("+unit.Name+")" {
		return labels
	}
	short := make([]string, len(labels))
	for i, label := range labels {
		rest, ok := strings.CutSuffix(label, labels[0][last:])
		if short[i] = strings.TrimSpace(rest); !ok || short[i] == "" || slices.Contains(short[:min(i, 64)], short[i]) {
			return labels
		}
	}
	return short
}

// sidePhrases cuts two sentences such as "and with the fix applied we get" down to their sides.
func sidePhrases(labels []string) ([]string, bool) {
	if len(labels) != 2 {
		return nil, false
	}
	phrases, leans := slices.Clone(labels), roles.Leans(labels)
	if words := vocab.Words(labels[0]); !leans[0].Strong() && leans[1] == vocab.Candidate && len(words) > 3 && slices.ContainsFunc(words, vocab.IsGrammar) {
		return []string{grid.Before, cmp.Or(vocab.SidePhrase(labels[1]), labels[1])}, true
	}
	if !slices.ContainsFunc(labels, readsAsClause) {
		return nil, false
	}
	for i, label := range labels {
		if phrases[i] = vocab.TrimIdleWords(label); len(phrases[i]) <= 3*shortLabel/2 {
			continue
		}
		switch phrase := vocab.SidePhrase(label); {
		case phrase != "":
			phrases[i] = phrase
		case leans[i] < leans[1-i] && (leans[i].Strong() || leans[1-i].Strong()):
			phrases[i] = grid.Before
		case leans[i] > leans[1-i] && leans[i].Strong():
			phrases[i] = grid.After
		}
		phrases[i] = clip(phrases[i])
	}
	return phrases, !strings.EqualFold(phrases[0], phrases[1]) && !slices.Equal(phrases, labels)
}

// differInOneWord detects two commands with one other word, which names no side.
func differInOneWord(a, b string) bool {
	short := vocab.Distinguishing([]string{a, b})
	return !strings.Contains(short[0]+short[1], " ") && (vocab.LeanOf(short[0]) == vocab.LeanOf(short[1]) || strings.Contains(a, " -"))
}

// readsAsClause detects a label that is a piece of the author's prose.
func readsAsClause(label string) bool {
	rambles := len(vocab.Words(label)) > 7 && !strings.Contains(label, "(")
	return rambles || strings.HasPrefix(label, "and ") || vocab.ReadsAsSentence(vocab.Words(label))
}

func isBareValue(label string) bool {
	return !vocab.HasLetter(label) || label[0] == '-' && !strings.Contains(label, " ") && len(label) <= 4
}

// settingIn finds the name of a setting at the end of what the labels begin with.
func settingIn(prefix []string) string {
	last := len(prefix) - 1
	switch {
	case last >= 1 && (prefix[last] == "=" || prefix[last] == "to"):
		return strings.TrimLeft(prefix[last-1], "(")
	case last >= 0 && strings.Contains(prefix[last], "_") && prefix[last] == strings.ToLower(prefix[last]):
		return strings.Trim(prefix[last], "(:")
	}
	return ""
}

// withoutLooseEnd drops the "with" of "master with", whose object all labels share.
func withoutLooseEnd(label string) string {
	for _, end := range []string{" with", " with a", " with the", " and"} {
		if rest, ok := strings.CutSuffix(label, end); ok && vocab.LeanOf(rest).Strong() {
			return rest
		}
	}
	return label
}

// withPlainDefault writes "unset (default = 0)" as "default (0)".
func withPlainDefault(label string) string {
	word, value, ok := strings.Cut(label, " (default")
	if !ok || !slices.Contains([]string{"undefined", "unset", "not set"}, word) {
		return label
	}
	return "default (" + strings.TrimLeft(value, " =:")
}

const longestTitle = 60

// clip cuts a long heading at a word.
func clip(text string) string {
	if len(text) <= longestTitle {
		return text
	}
	if end := strings.LastIndexByte(text[:longestTitle], ' '); end > 0 {
		return strings.TrimRight(text[:end], ",;:") + "..."
	}
	return text
}

// saysNothing detects the "when" that is left of "when we cache" beside "when we do not cache".
func saysNothing(label string) bool {
	word := strings.ToLower(label)
	return len(word) > 1 && vocab.IsGrammar(word) && !vocab.IsSideWord(word)
}
