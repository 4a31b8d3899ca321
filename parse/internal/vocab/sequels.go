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
	openers      = newSet(`and but then while whereas so`)
)

// SequelIn reads the words of a lead-in.
func SequelIn(words []string) Sequel {
	for len(words) > 0 && openers.has(words[0]) {
		words = words[1:]
	}
	sequel := NoSequel
	for i, word := range words {
		next := ""
		if i+1 < len(words) {
			next = words[i+1]
		}
		switch {
		case outcomeVerbs.has(word), word == "now" && (i > 0 && words[i-1] != "right" || next == "it" || next == "we"), word == "new" && (next == "results" || next == "numbers"),
			i == 0 && (opensWithDeed(words) || word == "once" || word == "following" && next == "the"):
			return Outcome
		case rerunMarks.has(word), word == "same" && testNouns.has(next), word == "this" && next == "time" && i > 0:
			sequel = Rerun
		}
	}
	return sequel
}

func opensWithDeed(words []string) bool {
	return slices.ContainsFunc(words[:min(1, len(words))], deeds.has)
}
