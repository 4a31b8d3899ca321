package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/memo"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Leans weighs each label as the name of a side.
func Leans(labels []string) []vocab.Lean {
	leans := make([]vocab.Lean, len(labels))
	for i, label := range labels {
		leans[i] = knownLeans.Get(label, leanOfLabel)
	}
	switch {
	case len(labels) == 2 && vocab.Precedes(labels[0], labels[1]):
		return []vocab.Lean{vocab.Earlier, vocab.Candidate}
	case len(labels) == 2 && vocab.Precedes(labels[1], labels[0]):
		return []vocab.Lean{vocab.Candidate, vocab.Earlier}
	case slices.ContainsFunc(leans, vocab.Lean.Strong):
		return leans
	case len(labels) == 2 && vocab.Negates(labels[0], labels[1]):
		return []vocab.Lean{vocab.Lacking, vocab.Having}
	case len(labels) == 2 && vocab.Negates(labels[1], labels[0]):
		return []vocab.Lean{vocab.Having, vocab.Lacking}
	}
	// With no "before" beside it, "eager (now)" is how things are, and not how they have become.
	if at := slices.IndexFunc(labels, func(label string) bool { return strings.HasSuffix(label, " (now)") }); at >= 0 {
		leans[at] = vocab.Present
	} else if ofCode := vocab.LeansOfCode(labels); ofCode != nil && slices.Min(leans) == slices.Max(leans) {
		return ofCode
	}
	return leans
}

var knownLeans memo.Numbers[vocab.Lean]

func leanOfLabel(label string) vocab.Lean {
	if words := vocab.Words(label); len(words) > 9 || vocab.ReadsAsSentence(words) {
		if lean := vocab.LeanOfClause(label); lean != vocab.Neither || len(words) > 9 || words[0] != "with" && words[0] != "without" {
			return lean
		}
	}
	return vocab.LeanOf(label)
}
