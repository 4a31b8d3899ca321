package vocab

import (
	"slices"
	"strings"
)

var (
	meansLeads = newSet(`with without w/ w/o using before after when via`)
	placeLeads = newSet(`on for in under through`)
)

// OpensMeans reports whether a word starts a phrase that says how a figure was got, as "with polling" does.
func OpensMeans(word string) bool { return meansLeads.has(word) }

// OpensSide reports whether a word starts a phrase such as "without the patch" or "prior to it".
func OpensSide(word string) bool {
	return word == "prior" || meansLeads.has(word) && leanOfWord(word) != Neither
}

// OpensPlace reports whether a word starts a phrase that says where or for what, as "on the laptop" does.
func OpensPlace(word string) bool { return placeLeads.has(word) }

var subjectStarts = newSet(`it we i you they the my our this that there i'm it's we're`)

// StartsSubject reports whether a word may end a leading phrase, as in "with polling the test takes".
func StartsSubject(word string) bool { return subjectStarts.has(word) }

// StandsForChange detects the last word of "with this" and "without it".
func StandsForChange(word string) bool { return word == "it" || word == "this" || word == "them" }

var resultVerbs = newSet(`is was takes took take taking measured used needs needed runs ran gets got get gives gave yields reaches reached achieves achieved achieve
	completes completed finishes finished spends spent does did manages managed draws sustains sustained delivered delivers reports shows costs uses consumes`)

// IsVerbOfResult reports whether a verb may lead from a thing to its result.
func IsVerbOfResult(word string) bool { return resultVerbs.has(word) }

var hedges = newSet(`about around roughly approx approximately almost nearly only just over circa ca less more ~`)

// IsHedge reports whether a word makes the figure after it vague, or plays it down.
func IsHedge(word string) bool { return hedges.has(word) }

var idlers = newSet(`i'm i've it's that's we're we've me us them its their your goes go went going came comes significantly slightly greatly
	dramatically back able far e.g i.e further overall however respectively instead whereas compared versus vs like using via under through sees seeing saw showed shows`)

// IsTelling reports whether a word has a meaning of its own.
func IsTelling(word string) bool { return !IsGrammar(word) && !hedges.has(word) && !idlers.has(word) }

var amountLeads = newSet(`is was are were of to from at get got gets vs`)

// LeadsToAmount reports whether a bare number after a word may be a result.
func LeadsToAmount(word string) bool { return amountLeads.has(word) }

var (
	framesBefore = newSet(`every each by within per past last first expected theoretical stddev`)
	framesAfter  = newSet(`run runs test interval intervals timeout delay window period sleep link nic later ago earlier
		faster slower longer shorter less more better worse difference improvement regression gain slowdown speedup`)
	differences = newSet(`increase decrease reduction improvement gain saving savings difference deviation regression`)
)

// FramesAmount reports whether the two words before a time or a rate, or the one after it, make it a setting, a difference or a spread.
func FramesAmount(before [2]string, after string) bool {
	return NamesKnob(before[:]) || framesBefore.has(before[1]) || differences.has(before[0]) && before[1] == "of" || framesAfter.has(after)
}

var scaleWords = map[string]float64{"thousand": 1e3, "million": 1e6, "billion": 1e9}

// ScaleOfWord gives the factor of "million" and the like, or 0.
func ScaleOfWord(word string) float64 { return scaleWords[strings.TrimSuffix(word, "s")] }

var comparatives = newSet(`faster slower better worse quicker higher lower longer shorter`)

// IsComparative reports whether a word ranks one result against another.
func IsComparative(word string) bool { return comparatives.has(word) }

// NamesWhole detects "of the time" and "of a core", of which a percent is a share.
func NamesWhole(words []string) bool {
	at := slices.Index(words, "of")
	return at >= 0 && slices.ContainsFunc(words[at:], func(word string) bool { return word == "time" || word == "core" || word == "cycles" })
}

var kindsOfMeasure = newSet(`average avg mean median max maximum min minimum peak worst best longest total system user elapsed wall
	read reads write writes insert update delete send receive tx rx encode decode encrypt decrypt compress decompress sequential random cold warm`)

// TellsMeasuresApart reports whether figures with and without a word measure different things, as with "read" or "peak".
func TellsMeasuresApart(word string) bool { return kindsOfMeasure.has(word) }

var (
	settingVerbs = newSet(`increase decrease reduce raise lower bump extend shorten set change`)
	orderLeads   = newSet(`to also so and we please lets s thus therefore`)
)

// OpensWithOrder detects "Also raise the wait to 4 ms from 1.5 ms", which sets a figure, round or not.
func OpensWithOrder(words []string) bool {
	return OrdersChange(words) && settingVerbs.hasAny(words[:min(2, len(words))]) && !TellsOfMeasuring(words)
}

// OrdersChange detects "raise the wait from 5 s to 30 s", but not "reduce the boot time from 9 s to 4 s by caching", which reports one.
func OrdersChange(words []string) bool {
	at := slices.IndexFunc(words, settingVerbs.has)
	return at >= 0 && (at == 0 || orderLeads.has(words[at-1])) && slices.Contains(words[at:], "from") && !slices.Contains(words[at:], "by")
}

var (
	emptyTitleWords = newSet(`scenario result results resulted resulting timed changed changes moved moves makes made find found means every each
		significant substantial modest minor slight huge big massive nice larger smaller negligible something mentioned executed turned along other between
		ran taken proven takes observed noticed seen even also still then already actually`)
	nounsInLy = newSet(`assembly reply apply family multiply poly readonly read-only supply`)
)

// TitlesNothing detects the adverbs and the idle words of a sentence, which do not help to name what it measures.
func TitlesNothing(word string) bool {
	return emptyTitleWords.has(word) || len(word) > len("only") && strings.HasSuffix(word, "ly") && !nounsInLy.has(word)
}
