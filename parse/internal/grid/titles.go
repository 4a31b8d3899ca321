package grid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// titleOf names what was measured: by the telling words that lead up to the first figure, or else by those after a figure.
func titleOf(sides []side) string {
	first, last := sides[0], sides[len(sides)-1]
	return cmp.Or(first.wordsBefore(), first.wordsAfter(), last.wordsAfter())
}

// pastAside steps back over the long remark in brackets that ends at a word, if one does.
func (s side) pastAside(end int) int {
	const shortest = 3
	if end < s.outer || !strings.HasSuffix(strings.TrimRight(s.words[end].Text, ",:"), ")") {
		return end
	}
	for j := end; j > s.outer && s.words[j].Figure == nil; j-- {
		if strings.HasPrefix(s.words[j].Text, "(") && end-j >= shortest {
			return j - 1
		} else if strings.Contains(s.words[j].Text, "(") {
			break
		}
	}
	return end
}

// fitsTitle reports whether a word may help to name what a side measured.
func (s side) fitsTitle(j int) bool {
	plain := s.words[j].plain
	isVerb := vocab.IsVerbOfResult(plain) || vocab.SpeaksOfChange([]string{plain}) && plain != "speed"
	return s.isTelling(j, 0) && !isVerb && !s.isRemarkOnChange(j) && !vocab.TitlesNothing(plain) && s.beside(j, -1) != "my" && !vocab.IsSideWord(plain) && !slices.Contains(strings.Fields(strings.ToLower(s.name)), plain)
}

// isRemarkOnChange detects the "win" of "the win is large, with throughput up from 3 to 4 GB/s". In a title it would make the figures changes.
func (s side) isRemarkOnChange(j int) bool {
	isMetric := func(w word) bool { return vocab.NamesMetric(w.plain) && !vocab.SpeaksOfChange([]string{w.plain}) }
	return j < s.i && vocab.IsDerived(s.words[j].plain) && slices.ContainsFunc(s.words[j+1:s.i], isMetric)
}

const longestTitle = 4

// wordsBefore gives the last telling words before the figure.
func (s side) wordsBefore() string {
	var kept []string
	for j, passed := s.i-1, 0; j >= s.outer && !s.used[j] && len(kept) < longestTitle; j = s.pastAside(j - 1) {
		w, fits := s.words[j], s.fitsTitle(j)
		partsClauses := w.plain == "and" && !vocab.IsSideWord(s.beside(j, -1)) || passed > 0 && endsIn(w.Text, ",;")
		endsPhrase := passed > 1 && !fits && w.plain != "of" && s.beside(j, -1) != "of"
		if partsClauses || endsPhrase {
			break
		}
		if fits {
			kept = append(kept, s.titleWord(j))
		}
		if fits || s.isTelling(j, 0) && vocab.IsVerbOfResult(w.plain) {
			passed++
		}
	}
	slices.Reverse(kept)
	return strings.Join(kept, " ")
}

func (s side) wordsAfter() string {
	// What follows "12 s and 9 s" is of both.
	if s.i > 1 && s.beside(s.i, -1) == "and" && s.words[s.i-2].Figure != nil {
		return ""
	}
	var kept []string
	_, to := s.core()
	for j := s.i + 1; j <= to && len(kept) < longestTitle; j++ {
		if s.fitsTitle(j) || s.words[j].Figure != nil && !s.isResult(j) && s.isTelling(j, 1) && !s.words[j].Figure.IsChange() {
			kept = append(kept, strings.Trim(s.words[j].Text, punctuation))
		}
	}
	return strings.Join(kept, " ")
}

// titleWord gives a word without its punctuation, and a setting with its value.
func (s side) titleWord(j int) string {
	if strings.HasSuffix(s.words[j].Text, "=") && j+1 < s.i && s.words[j+1].Gap == region.Joined {
		return strings.Trim(s.text(j, j+1), punctuation)
	}
	return strings.Trim(s.words[j].Text, punctuation)
}
