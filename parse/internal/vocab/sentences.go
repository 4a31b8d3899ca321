package vocab

var sentenceSides = newSet(`before after unpatched patched master head baseline vanilla mainline upstream previously
	currently originally trunk stock`)

var builds = newSet(`code implementation version kernel behavior behaviour algorithm approach design`)

// LeanOfSentence is LeanOf for prose, where "new", "main" and "no" mean nothing.
func LeanOfSentence(sentence string) Lean {
	words := sideWords(sentence)
	if mentionsBothSides(words) {
		return Neither
	}
	for i, word := range words {
		switch word {
		case "with", "without", "after", "before":
			if lean := leanOfChange(words[i:min(len(words), i+reachOf(word))]); lean != Neither {
				return lean
			}
		case "when", "if":
			if clause := words[i:min(len(words), i+reachOf(word)+1)]; revertWords.hasAny(clause) && changeWords.hasAny(clause) {
				return Earlier
			}
		}
	}
	for i, word := range words {
		if word == "patched" || word == "proposed" {
			return Candidate
		}
		if i+1 < len(words) && builds.has(words[i+1]) && (word == "current" || word == "base" || word == "existing" || word == "new" || word == "old" || word == "original") {
			return leanOfWord(word)
		}
		if sentenceSides.has(word) && !isPreposition(words, i) {
			return leanOfWord(word)
		}
	}
	return Neither
}

// reachOf is how many words from a preposition on may name the change.
func reachOf(preposition string) int {
	if preposition == "without" {
		return 9
	}
	return 5
}
