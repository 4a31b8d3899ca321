package vocab

import (
	"cmp"
	"slices"
	"strings"
)

// SidePhrase gives the few words of a sentence that name its side. It never cuts a denial off them.
func SidePhrase(sentence string) string {
	lean := LeanOfClause(sentence)
	if lean == Neither {
		return ""
	}
	// "With HEAD (without the series)" is named by its surest words.
	return cmp.Or(firstPhrase(sentence, func(own Lean) bool { return own == lean }), firstPhrase(sentence, func(own Lean) bool { return own*lean > 0 }))
}

func firstPhrase(sentence string, fits func(Lean) bool) string {
	words := strings.Fields(sentence)
	const longest = 7
	for first, word := range words {
		if word = strings.ToLower(strings.Trim(word, ",(")); !IsSideWord(word) || word == "on" || word == "this" || word == "my" && first > 0 && words[first-1] != "with" && !IsSideWord(words[min(first+1, len(words)-1)]) {
			continue
		}
		for last := first; last < min(len(words), first+longest) && (last == first || !strings.HasSuffix(words[last-1], ",") && words[last][0] != '('); last++ {
			phrase := strings.Trim(strings.Join(words[first:last+1], " "), ",.()")
			goesOn := last+1 < len(words) && !strings.HasSuffix(words[last], ",") && (IsSideWord(strings.Trim(words[last+1], ",.")) || words[last+1] == "the" && !changeWords.has(words[last]))
			// In "before on a large box" the word turns nothing on.
			goesOn = goesOn && (words[last+1] != "on" || last+2 == len(words) || !articles.has(words[last+2]))
			if fits(LeanOfSentence(phrase)) && !goesOn && !awaitsChange(words[first:min(len(words), first+longest)], last-first) {
				return withItsNoun(phrase, words[last:])
			}
		}
	}
	return ""
}

// withItsNoun keeps the "kernel" of "with the stock kernel", where that ends the clause. The words start at the phrase's last.
func withItsNoun(phrase string, words []string) string {
	if len(words) < 2 || endsPhrase(words[0]) || len(words) > 2 && !endsPhrase(words[1]) || !builtNouns.has(strings.Trim(words[1], ",.:;")) {
		return phrase
	}
	return phrase + " " + strings.Trim(words[1], ",.:;")
}

var builtNouns = newSet(`kernel code driver build binary implementation version`)

// awaitsChange detects that "before the", which ends at an index of the words, goes on to "last two patches".
func awaitsChange(words []string, last int) bool {
	end := slices.IndexFunc(words, func(word string) bool {
		return changeWords.has(strings.Trim(word, ",.")) || strings.HasSuffix(word, ",")
	})
	return end > last && len(words) > 1 && articles.has(words[1]) && changeWords.has(strings.Trim(words[end], ",."))
}

var (
	// yieldingVerbs follow the name of what was measured, and lead to its figures.
	yieldingVerbs = newSet(`shows showed gives gave yields yield yielded gets got reports reported produces produced resulted
		achieves reaches takes took`)
	articles = newSet(`the a an`)
	// conditionEnds start another part of a sentence.
	conditionEnds = newSet(`and as in to at of for on from by there here then the it we i is are was were`)
)

// ConditionPhrase gives the few words of a sentence that say how its figures were got:
// the X of a closing "X gives", else the last "with X" or "using X".
func ConditionPhrase(sentence string) string {
	words := strings.Fields(sentence)
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = strings.ToLower(strings.Trim(word, `,.:;()"…`))
	}
	if tail := max(0, len(plain)-2); yieldingVerbs.hasAny(plain[tail:]) && !slices.ContainsFunc(plain, opensCondition) && !opensWithDeed(plain) {
		if doer := doerIn(words, plain); doer != "" {
			return doer
		}
	}
	for first, word := range slices.Backward(plain) {
		if opensCondition(word) || first == 0 && opensWithDeed(plain) {
			if phrase := conditionFrom(words[first:], plain[first:]); phrase != "" {
				return phrase
			}
		}
	}
	return ""
}

func opensCondition(word string) bool { return word == "with" || word == "without" || word == "using" }

// conditionFrom gives the phrase that the first word opens, or "" if grammar follows that.
func conditionFrom(words, plain []string) string {
	last := 1
	for last < len(plain) && (articles.has(plain[last]) || plain[last] == "to" && last == 1) {
		last++
	}
	if last >= len(plain) || IsGrammar(plain[last]) {
		return ""
	}
	for last+1 < len(plain) && !endsPhrase(words[last]) && words[last+1][0] != '(' {
		next, isLast := plain[last+1], last+2 == len(plain) || endsPhrase(words[last+1])
		switch {
		case next == "to" && adjustingVerbs.has(plain[last]) && !isLast:
			last += 2
		case next == "on" && (isLast || adjustingVerbs.has(plain[last])), last < longestPhrase && !endsCondition(next):
			last++
		default:
			return joinPhrase(words[:last+1])
		}
	}
	return joinPhrase(words[:last+1])
}

var adjustingVerbs = newSet(`set raised lowered increased decreased reduced changed bumped limited turned switched`)

func joinPhrase(words []string) string { return strings.Trim(strings.Join(words, " "), ",.:;()…") }

const longestPhrase = 5

// doerIn gives the words before the last verb such as "gives".
func doerIn(words, plain []string) string {
	verb := len(plain) - 1
	for !yieldingVerbs.has(plain[verb]) {
		verb--
	}
	first := verb
	for first > 0 && verb-first < longestPhrase-1 && !IsGrammar(plain[first-1]) && !endsPhrase(words[first-1]) {
		first--
	}
	return strings.Join(words[first:verb], " ")
}

func endsPhrase(word string) bool { return strings.ContainsAny(word[len(word)-1:], ",.:;)") }

// Likeness is the share of their words that two texts have in common, from 0 to 1. Numbers count as alike.
func Likeness(a, b string) float64 {
	left, right := Words(a), Words(b)
	total, shared := len(left)+len(right), 0
	for _, word := range left[:min(len(left), 60)] {
		if at := slices.IndexFunc(right, func(other string) bool { return other == word || HasDigit(word) && HasDigit(other) }); at >= 0 {
			right, shared = slices.Delete(right, at, at+1), shared+1
		}
	}
	return float64(2*shared) / float64(max(1, total))
}

// ListedSides finds "before/after", "old vs new" or "with and without", and gives the two names in their order.
func ListedSides(words []string) []string {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "vs" || word == "versus" || word == "and" })
	for i := 1; i < len(words); i++ {
		a, b := LeanOf(words[i-1]), LeanOf(words[i])
		if a*b < 0 && (a.Strong() && b.Strong() || strings.HasPrefix(words[i-1], "with") && strings.HasPrefix(words[i], "with")) {
			return words[i-1 : i+1]
		}
	}
	return nil
}

func endsCondition(word string) bool {
	return word == "" || word == "-" || conditionEnds.has(word) || yieldingVerbs.has(word) || sentenceWords.has(word)
}
