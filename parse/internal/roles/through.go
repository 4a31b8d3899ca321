package roles

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// scopesOfOneSentence names two pastes by the sentence that runs through them, or gives nil. Its grammar leaves no other way to read them.
func (f *Frame) scopesOfOneSentence(gaps [][]heading) []scope {
	if len(f.Sheets) != 2 {
		return nil
	}
	if scopes := fromAndTo(gaps); scopes != nil {
		return scopes
	}
	return f.namedBelow()
}

// fromAndTo reads "with this patch it goes from", a paste, "to", a paste.
func fromAndTo(gaps [][]heading) []scope {
	var scopes []scope
	for i, joint := range [][2]string{{"from", grid.Before}, {"to", grid.After}} {
		at := nth(0, func(h heading) bool { return h.Kind != outline.Command })(gaps[i])
		if at < 0 || lastOf(vocab.Words(gaps[i][at].Label)) != joint[0] || vocab.SpeaksOfUndoing(vocab.Words(gaps[i][at].Label)) {
			return nil
		}
		name := *gaps[i][at].Passage
		name.Kind, name.Style = outline.Marked, ""
		scopes = append(scopes, scope{variant: &heading{Passage: &name, text: joint[1], lean: vocab.LeanOf(joint[1])}})
	}
	return scopes
}

// namedBelow reads "it takes", a paste, "without the patch, and", a paste, "with it."
func (f *Frame) namedBelow() []scope {
	const reach, longest = 3, 8
	var scopes []scope
	for _, s := range f.Sheets {
		below := s.Document.passages().After(s.Last+1, 1)
		if len(below) == 0 || below[0].First > s.Last+reach || below[0].Kind == outline.Command || below[0].Text[0] < 'a' {
			return nil
		}
		name, _, _ := strings.Cut(below[0].Text, ",")
		name = strings.TrimSuffix(strings.TrimRight(name, ".:"), " and")
		if words := vocab.Words(name); len(words) == 0 || len(words) > longest || !vocab.IsSideWord(words[0]) {
			return nil
		}
		scopes = append(scopes, scope{variant: &heading{Passage: below[0], text: name, lean: vocab.LeanOf(name)}})
	}
	first, last := scopes[0].variant, scopes[1].variant
	if first.lean*last.lean >= 0 || !strings.HasSuffix(last.Text, ".") || strings.HasSuffix(first.Text, ".") || !strings.Contains(first.Text, " and") {
		return nil
	}
	return scopes
}
