package vocab

import (
	"slices"
	"strings"
)

// Lean says how much a label reads like a baseline (below zero) or a candidate (above).
type Lean int

// The leans, from the surest baseline to the surest candidate.
const (
	Stated    Lean = -5 // baseline, reference
	Earlier   Lean = -4 // before, unpatched, old
	Mainline  Lean = -3 // master, upstream
	Present   Lean = -2 // HEAD, current: a baseline unless something older is there
	Lacking   Lean = -1 // without, off
	Neither   Lean = 0
	Having    Lean = 1 // with, on
	Candidate Lean = 3 // patched, after, new
)

// Strong reports whether the lean names a build, and not merely a setting.
func (l Lean) Strong() bool { return l <= Present || l >= Candidate }

var (
	leanLists = []struct {
		lean  Lean
		words set
	}{
		{Stated, newSet(`baseline baselines basline reference`)},
		{Earlier, newSet(`before unpatched unpatch vanilla old original orignal orginal orig originally previous previously prev unmodified pristine
			unoptimized unoptimised untouched nopatch prepatch wopatch withoutpatch unchanged vorher parent legacy prior`)},
		{Mainline, newSet(`master main trunk upstream mainline stock base tip origin linus`)},
		{Present, newSet(`head current cur currently existing default dflt unstable today`)},
		{Lacking, newSet(`clean without wo no non not off disabled disable none false normal serial plain regular ref control
			pre reverted revert stable classic standard naive good working`)},
		{Having, newSet(`with on enabled enable true post now parallel bad broken regressed`)},
		{Candidate, newSet(`after afer afterwards new nachher optimized optimised optimization optimisation opt improved modified
			withpatch postpatch proposed proposal candidate contender pr applied enhanced treatment experiment experimental`)},
	}
	// changeWords name the change itself, so "without" or "before" turns them round.
	changeWords = newSet(`patch patches patched patchset patchsets patching series fix fixes change changes commit pr rfc
		optimization optimisation optimizations optimisations improvements modification modifications`)
	// plainChangeWords are too common to name a side without "with" or "this".
	plainChangeWords = newSet(`change changes commit series fixes improvements modification modifications`)
	denials          = newSet(`without wo no non not pre before prior reverted revert un minus sans excluding lacking absence`)
	revertWords      = newSet(`revert reverted`)
	undoings         = newSet(`reverted not off disabled`)
	introducers      = newSet(`with this these my post plus after above below proposed including`)
)

func leanOfLabel(label string) Lean {
	// The subject that follows a commit's hash speaks of its own change.
	if hash, _, quoted := strings.Cut(label, ` ("`); quoted && IsVersion(hash) {
		label = hash
	}
	if lean := leanOfGit(label); lean != Neither {
		return lean
	}
	words := sideWords(strings.Replace(label, " main(", " ", 1))
	if len(words) == 1 {
		words[0] = respelled(words[0])
	}
	if len(words) == 0 || mentionsBothSides(words) {
		return Neither
	}
	if leanOfWord(words[0]) == Stated && !strings.Contains(label, "+") && !slices.Contains(words, "with") {
		return Stated
	}
	// The "without" of "without the lock (this patch)" denies something else.
	if strings.HasSuffix(label, " (this patch)") || strings.HasSuffix(label, " (patched)") {
		return Candidate
	}
	if name, ok := strings.CutPrefix(label, "-"); ok && changeWords.has(name) {
		return Earlier
	}
	if lean := leanOfChange(words); lean != Neither {
		return lean
	}
	if _, added, _ := strings.Cut(label, "+"); changeWords.has(strings.ToLower(strings.TrimSpace(added))) {
		return Candidate
	}
	if tellsWhatWas(label, words) {
		return Earlier
	}
	switch last := words[len(words)-1]; {
	case last == "next" && len(words) == 2 && strings.ContainsAny(label, "-/") && !strings.Contains(label, " "):
		return Mainline
	case len(words) > 1 && words[0] == "not" && words[1] == "working":
		return Having
	case label[0] == '!' || strings.HasSuffix(label, "=n") || isUnsetOption(words):
		return Lacking
	case strings.HasSuffix(label, "=y") || last == "instead" || len(words) == 1 && last == "w":
		return Having
	}
	// A remark in brackets does not overturn "with X".
	outside, _, bracketed := strings.Cut(label, "(")
	if last := words[len(words)-1]; (last == "before" || last == "after") && strings.HasSuffix(strings.ToLower(label), "("+last+")") {
		return leanOfWord(last)
	}
	if bracketed && len(words) > 2 && words[0] == "with" && !strings.Contains(strings.ToLower(label), "baseline") {
		words = sideWords(outside)
	}
	lean := strongestLean(words)
	switch {
	case lean == Present && (strings.Contains(label, "HEAD~") && !strings.Contains(label, "HEAD~0") || strings.Contains(label, "HEAD^")):
		return Earlier
	case lean <= Lacking && lean != Stated && words[0] != "before" && addsSomething(label):
		return Having
	}
	return lean
}

func strongestLean(words []string) Lean {
	lean := Neither
	for i, word := range words {
		if isPreposition(words, i) || isAdjective(words, i) || word == "reference" && i > 0 && words[i-1] == "for" {
			continue
		}
		if word == "applied" && i > 0 || (word == "pre" || word == "post") && i+1 < len(words) && !HasDigit(words[i+1]) {
			continue
		}
		if i > 0 && leanOfWord(word) == Candidate && (words[i-1] == "not" || words[i-1] == "non" || words[i-1] == "no") {
			return Earlier
		}
		if l := leanOfWord(word); l.Strong() && (!lean.Strong() || l == Stated) || lean == Neither || lean == Having && l == Lacking {
			lean = l
		}
	}
	return lean
}

func sideWords(label string) []string {
	if strings.Contains(label, "/") {
		label = slashed.Replace(label)
	}
	words := Words(label)
	// "No. of" is short for a number.
	if len(words) > 1 && words[0] == "no" && (words[1] == "of" || len(label) > 2 && label[2] == '.') {
		return words[1:]
	}
	return words
}

var slashed = strings.NewReplacer("w/o", "without ", "W/O", "without ", "W/o", "without ", "w/ ", "with ", "W/ ", "with ", "w/p", "with p")

var leans = func() *lexicon[Lean] {
	byWord := map[string]Lean{}
	for _, list := range leanLists {
		for word := range list.words.meanings {
			byWord[word] = list.lean
		}
	}
	return newLexicon(byWord)
}()

func leanOfWord(word string) Lean { return leans.of(word) }

// leanOfChange reads "with the patch" and "without this change".
func leanOfChange(words []string) Lean {
	for i, word := range words {
		isThis := word == "this" && i > 0 && i == len(words)-1 && strings.HasPrefix(words[i-1], "with") ||
			(word == "branch" || word == "tree" || word == "diff") && i > 0 && (words[i-1] == "this" || words[i-1] == "my")
		if !isThis && !changeWords.has(withoutNumber(word)) && !strings.HasPrefix(word, "patchv") {
			continue
		}
		before := words[max(0, i-4):i]
		// The name of the patch may stand between: "without my fast-path-for-reads patch".
		if at := slices.Index(words[:i], "without"); at >= 0 && at+1 < i && i-at < reachOf("without") && introducers.has(words[at+1]) && !slices.Contains(words[at:i], "with") {
			before = words[at:i]
		}
		if plainChangeWords.has(word) {
			before = leadingUpTo(words[:i])
		}
		switch {
		case denials.hasAny(before), i > 0 && words[i-1] == "previous", undoings.hasAny(words[i+1 : min(len(words), i+3)]):
			return Earlier
		case !plainChangeWords.has(word) || introducers.hasAny(before) || i+1 < len(words) && words[i+1] == "applied":
			return Candidate
		}
	}
	return Neither
}

// leadingUpTo gives the words that bear on the one after them: back to the first that is neither filler nor an introducer.
func leadingUpTo(words []string) []string {
	start := len(words)
	for start > 0 && (fillerWords.has(words[start-1]) || introducers.has(words[start-1]) || denials.has(words[start-1]) || words[start-1] == "after") {
		start--
	}
	return words[start:]
}

// isPreposition detects the "after" of "vacuum after a delete", which names no side.
func isPreposition(words []string, i int) bool {
	// So is the "on" of "measured on the board".
	if words[i] == "on" && i+1 < len(words) {
		return i == 0 || fillerWords.has(words[i+1]) && words[i+1] != "and" && words[i+1] != "with" || placedWords.has(words[i-1])
	}
	if words[i] == "after" && i > 1 && i == len(words)-1 && EndsMidSentence(words) {
		return true
	}
	// "After 10 minutes" tells when, and "after 3 patches" does not.
	if words[i] == "after" && i+2 < len(words) && IsDigits(words[i+1]) && strings.HasSuffix(words[i+2], "s") && !changeWords.has(words[i+2]) && !repeatWords.has(words[i+2]) {
		return true
	}
	if words[i] != "after" && words[i] != "before" || i == 0 || len(words)-i < 3 && !strings.HasSuffix(words[len(words)-1], "ing") {
		return false
	}
	return !IsSideWord(words[len(words)-1]) && !fillerWords.has(words[i-1]) && !sentenceWords.has(words[i+1]) && !HasDigit(words[i+1])
}

var placedWords = newSet(`measured tested benchmarked benchmark benchmarks test tests results result numbers run running based performance`)

var trees = newSet(`branch commit tree build line linux case`)

// isAdjective detects the "base" of "attached base packages" and the "main" of "in main memory".
func isAdjective(words []string, i int) bool {
	if words[i] != "base" && words[i] != "main" || i == 0 || i == len(words)-1 {
		return false
	}
	next := words[i+1]
	return !builds.has(next) && !trees.has(next) && !HasDigit(next) && !IsSideWord(next) && !IsGrammar(next)
}

// addsSomething detects "master + 0001", which builds on a baseline and is none.
func addsSomething(label string) bool {
	at := strings.IndexByte(label, '+')
	return at > 0 && len(Words(label[at:])) > 0 && leanOfWords(Words(label[:at])).Strong()
}

func leanOfWords(words []string) Lean {
	for _, word := range words {
		if lean := leanOfWord(word); lean != Neither {
			return lean
		}
	}
	return Neither
}

// mentionsBothSides detects "before and after" and "master vs patched", which announce a comparison.
func mentionsBothSides(words []string) bool {
	joined, low, high := false, false, false
	for i, word := range words {
		joined = joined || word == "vs" || word == "versus" || word == "against" || word == "and" || word == "to"
		lean := leanOfWord(word)
		low = low || lean <= Mainline || word == "head" || word == "without" && i > 0 && words[i-1] == "and"
		high = high || lean == Candidate || word == "patched" || word == "with" && i+1 < len(words) && words[i+1] == "and"
	}
	return joined && low && high
}

// IsSideWord reports whether a word takes part in naming a side, as all of "without this patch" do.
func IsSideWord(word string) bool {
	return leanOfWord(word) != Neither || changeWords.has(word) || introducers.has(word) || word == "w" || word == "o"
}

var outcomeLeads = newSet(`to down up just this only about`)

// LeadsToOutcome detects the "to" or "down to" between two results, also after a remark on the first.
func LeadsToOutcome(text string) bool {
	words := Words(text[strings.LastIndexByte(text, ',')+1:])
	return slices.Contains(words, "to") && !slices.ContainsFunc(words, func(word string) bool { return !outcomeLeads.has(word) })
}

// IsSwitch reports whether a label is only the position of a switch.
func IsSwitch(label string) bool {
	switch strings.ToLower(label) {
	case "on", "off", "yes", "no", "true", "false", "enabled", "disabled":
		return true
	}
	return false
}

// IsChangeWord reports whether a word names the change itself, as "patch" does.
func IsChangeWord(word string) bool { return changeWords.has(word) }

// isParentCommit detects "4fbcca4e~1" and "v2.3^".
func isParentCommit(label string) bool {
	at := strings.IndexAny(label, "~^")
	return at > 0 && strings.Trim(label[at:], "~^123456789") == "" && IsVersion(label[:at])
}

// oftenMistyped have no other word one slip away.
var oftenMistyped = []string{"original", "baseline", "vanilla", "before", "mainline", "upstream"}

// respelled gives the side's name that a word misses by one letter, or the word.
func respelled(word string) string {
	for _, name := range oftenMistyped {
		start := 0
		for start < min(len(word), len(name)) && word[start] == name[start] {
			start++
		}
		typed, meant := word[start:], name[start:]
		if start > 0 && typed != "" && meant != "" && (typed[1:] == meant[1:] || typed == meant[1:] || typed[1:] == meant) {
			return name
		}
	}
	return word
}

// Negates detects labels that are the positions of a switch only beside each other: "n" and "y", or "uncached" and "cached".
func Negates(denial, thing string) bool {
	denial, thing = strings.ToLower(denial), strings.ToLower(thing)
	if denial == "n" && thing == "y" || denial == "no" && thing == "yes" {
		return true
	}
	prefix, ok := strings.CutSuffix(denial, thing)
	return ok && (prefix == "no" || prefix == "non" || prefix == "un") && !strings.Contains(thing, " ")
}

// tellsWhatWas detects "was", "Was Python" and "time, was".
func tellsWhatWas(label string, words []string) bool {
	last := len(words) - 1
	return words[last] == "was" && strings.Contains(label, ", was") || words[0] == "was" && (last == 0 || last < 3 && label[0] == 'W')
}

// isUnsetOption detects the kernel's "CONFIG_X is not set".
func isUnsetOption(words []string) bool {
	return len(words) > 4 && words[0] == "config" && slices.Equal(words[len(words)-3:], []string{"is", "not", "set"})
}

// AreSidesOfOne detects "old ratio" and "new ratio": two words each, of which one is shared and the others are opposite sides.
func AreSidesOfOne(a, b string) bool {
	x, y := Words(a), Words(b)
	if len(x) != 2 || len(y) != 2 {
		return false
	}
	return x[0] == y[0] && leanOfWord(x[1])*leanOfWord(y[1]) < 0 || x[1] == y[1] && leanOfWord(x[0])*leanOfWord(y[0]) < 0
}

var (
	sidePrepositions = newSet(`before after with without`)
	pointers         = newSet(`this these the my any`)
)

// OpensWithPhraseOfSide detects "before this patch set", in which no later word starts the name of another side.
func OpensWithPhraseOfSide(words []string) bool {
	return len(words) > 2 && sidePrepositions.has(words[0]) && pointers.has(words[1]) && !sidePrepositions.hasAny(words[2:])
}

// leanOfGit knows a parent commit, and the commands that put a change aside or undo it, and that bring it back.
func leanOfGit(label string) Lean {
	switch {
	case label == "git stash pop", label == "git stash apply":
		return Candidate
	case label == "git stash", strings.HasPrefix(label, "git revert "), isParentCommit(label):
		return Earlier
	}
	return Neither
}
