package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// scopesOfCaptions reads sides that are named below their figures. It gives nil unless every sheet, the last too,
// has such a name, the first two are a pair, and no side is named above the first sheet.
func (f *Frame) scopesOfCaptions(gaps [][]heading) []scope {
	if len(f.Sheets) < 2 || len(f.Sheets) > mostSides || slices.ContainsFunc(gaps[0], func(h heading) bool { return h.lean.Strong() && h.introduces() }) {
		return nil
	}
	scopes := make([]scope, len(f.Sheets))
	for i, s := range slices.Backward(f.Sheets) {
		if scopes[i].variant = s.captionBelow(); scopes[i].variant == nil {
			return nil
		}
	}
	a, b := *scopes[0].variant, *scopes[1].variant
	areWords := !strings.Contains(a.text+b.text, " ")
	if a.lean*b.lean >= 0 || !areWords && vocab.Likeness(a.text, b.text) < twinLikeness {
		return nil
	}
	return scopes
}

// captionBelow gives the few words that name a side and end the sheet's paragraph, or make up the next. Else it gives nil.
func (s *Sheet) captionBelow() *heading {
	const longest = 48
	text := s.Document.Lines
	next := s.Document.passages().After(s.Last+1, 1)
	if len(next) == 0 {
		return nil
	}
	p := next[0]
	endsParagraph := p.Last+1 >= len(text) || text[p.Last+1].Blank()
	if p.First > s.Last+2 || p.Depth != s.Depth() || p.Leads || p.Kind == outline.Command || len(p.Text) > longest || !endsParagraph {
		return nil
	}
	name := strings.Trim(p.Text, "^<-(). ")
	for _, opening := range []string{"this is ", "that is ", "this was ", "that was "} {
		if strings.HasPrefix(strings.ToLower(name), opening) {
			name = name[len(opening):]
		}
	}
	if lean := vocab.LeanOf(name); lean.Strong() {
		return &heading{Passage: p, text: name, lean: lean}
	}
	return nil
}
