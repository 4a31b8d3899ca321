package vocab

import (
	"slices"
	"strings"
)

// ClaimOf is Merit for a passage of prose. It also knows the verbs that promise a gain, and passes over what is denied: "no regression".
func ClaimOf(words []string) int {
	gains, loses := false, false
	for i, word := range words {
		speedsUp := strings.HasPrefix(word, "speed") && slices.Contains(words[i+1:min(len(words), i+3)], "up")
		gain := gainWords.has(word) || speedsUp || word == "win" || strings.HasPrefix(word, "optimi") && word != "optimistic" || strings.HasPrefix(word, "accelerate")
		loss := lossWords.has(word) || word == "regressions"
		if (gain || loss) && !denials.hasAny(words[max(0, i-3):i]) {
			gains, loses = gains || gain, loses || loss
		}
	}
	return balance(gains, loses)
}

// balance is 1 for gains alone, -1 for losses alone, and else 0.
func balance(gains, loses bool) int {
	switch {
	case gains && !loses:
		return 1
	case loses && !gains:
		return -1
	}
	return 0
}

var (
	gainOrders  = newSet(`improve optimize optimise speed accelerate boost tune`)
	savingVerbs = newSet(`reduce reduces reduced reducing reduction fewer saves shrink shrinks minimize minimise`)
)

// SellsGain detects a subject such as "net: speed up the lookup" or "add a fast path".
func SellsGain(subject string) bool {
	words := Words(subject[strings.LastIndexAny(subject, ":]")+1:])
	if len(words) < 2 || strings.HasPrefix(strings.ToLower(subject), "re:") {
		return false
	}
	return gainOrders.has(words[0]) || HasWords(words, "fast path")
}

// TellsOfSaving detects "reduces the number of calls". What reduces the performance saves nothing.
func TellsOfSaving(words []string) bool {
	at := slices.IndexFunc(words, savingVerbs.has)
	return at >= 0 && !denials.hasAny(words[max(0, at-3):at]) && !slices.ContainsFunc(words[max(0, at-3):min(len(words), at+4)], func(word string) bool {
		return word == "performance" || word == "throughput" || word == "bandwidth" || word == "speed" || word == "score"
	})
}

var removals = newSet(`remove removing drop disable delete kill avoid skip stop eliminate`)

// OrdersRemoval detects a subject such as "net: drop the lock" or "Do not inline the copy".
func OrdersRemoval(subject string) bool {
	words := Words(subject[strings.LastIndexAny(subject, ":]")+1:])
	opening := strings.Join(words[:min(len(words), 2)], " ")
	return len(words) > 1 && (removals.has(words[0]) || slices.Contains([]string{"do not", "don t", "back out", "turn off", "get rid"}, opening))
}

// turnWords lead away from a baseline that a sentence has named.
var turnWords = newSet(`now new than so and but unlike over replaces replaced`)

// TellsOfBaseline reports whether the words that open a sentence, up to its first figure, put that figure on the baseline's side.
func TellsOfBaseline(opening string) bool {
	words := Words(opening)
	turns := turnWords.hasAny(words) || deeds.hasAny(words) || SpeaksOfComparing(words)
	return SpeaksOfUndoing(words) || LeanOfClause(opening) <= Present && !turns
}

// SpeaksOfUndoing detects "without this patch" or "when the commit is reverted", in a sentence that does not go on to the change itself.
func SpeaksOfUndoing(words []string) bool {
	at := slices.Index(words, "without")
	lacksChange := at >= 0 && leanOfChange(words[at:min(len(words), at+4)]) == Earlier
	return (lacksChange || slices.Contains(words, "reverted") || takesPatchOut(words)) && !slices.Contains(words, "with") && !slices.Contains(words, "now")
}

var (
	patchWords          = newSet(`patch patches series patchset`)
	takingOut, takenOut = newSet(`removing dropping backing`), newSet(`removed dropped backed`)
)

// takesPatchOut detects "removing this patch" and "when the series is dropped".
func takesPatchOut(words []string) bool {
	at := slices.IndexFunc(words, patchWords.has)
	if at < 0 {
		return false
	}
	return takingOut.hasAny(words[max(0, at-3):at]) || at+2 < len(words) && (words[at+1] == "is" || words[at+1] == "are") && takenOut.has(words[at+2])
}
