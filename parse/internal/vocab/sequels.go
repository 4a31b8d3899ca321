package vocab

import "slices"

// Sequel is what a lead-in says of its figures, as against those above.
type Sequel uint8

// The kinds of sequel.
const (
	NoSequel Sequel = iota
	// Rerun is the same test once more: "I ran it again with".
	Rerun
	// Outcome is what a change has made of the figures: "it is now", "switching to a tree gives".
	Outcome
)

var (
	deeds = newSet(`applying switching enabling disabling setting turning changing removing dropping adding moving replacing converting
		raising lowering increasing reducing bumping`)
	rerunMarks   = newSet(`again repeat repeated repeating rerun reran retest retested retesting instead`)
	testNouns    = newSet(`test tests run job benchmark workload load command measurement experiment thing setup`)
	outcomeVerbs = newSet(`becomes become improves improved brings`)
	withdrawals  = newSet(`removing dropping disabling`)
	returns      = newSet(`back release`)
	openers      = newSet(`and but then while whereas so`)
)

// SequelIn reads the words of a lead-in.
func SequelIn(words []string) Sequel {
	for len(words) > 0 && openers.has(words[0]) {
		words = words[1:]
	}
	if goesBack(words) {
		return NoSequel
	}
	sequel := NoSequel
	for i, word := range words {
		next := ""
		if i+1 < len(words) {
			next = words[i+1]
		}
		switch {
		case outcomeVerbs.has(word), word == "now" && (i > 0 && words[i-1] != "right" || next == "it" || next == "we"), word == "new" && (next == "results" || next == "numbers"),
			i == 0 && (opensWithDeed(words) || word == "once"):
			return Outcome
		case rerunMarks.has(word), word == "same" && testNouns.has(next), word == "this" && next == "time" && i > 0:
			sequel = Rerun
		}
	}
	return sequel
}

// goesBack detects a lead-in that changes nothing, as "again with the same settings", or that returns to the baseline.
func goesBack(words []string) bool {
	at := slices.Index(words, "with")
	isUnchanged := at >= 0 && slices.Contains(words[at:min(len(words), at+3)], "same")
	return isUnchanged || returns.hasAny(words)
}

// opensWithDeed detects "switching to a tree", but not "adding them up", nor "removing the patch", which leads to the baseline.
func opensWithDeed(words []string) bool {
	if len(words) == 0 || !deeds.has(words[0]) {
		return false
	}
	object := words[1:min(len(words), 3)]
	return !slices.Contains(object, "up") && (!withdrawals.has(words[0]) || !slices.ContainsFunc(object, IsChangeWord))
}

var jobs = newSet(`client server sender receiver suspend resume upload download mount unmount`)

// NameOtherJobs reports whether each of two lead-ins has an operation, a statistic or an end of a link that the other lacks.
func NameOtherJobs(a, b string) bool {
	hasOwn := func(own, other []string) bool {
		return slices.ContainsFunc(own, func(word string) bool {
			return (jobs.has(word) || TellsMeasuresApart(word)) && !slices.Contains(other, word)
		})
	}
	x, y := Words(a), Words(b)
	return hasOwn(x, y) && hasOwn(y, x)
}
