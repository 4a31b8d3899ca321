package figure

import (
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure/historyplot"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
)

// layoutOfHistory opens with the answer, and gives each benchmark a timeline, the worst first.
func layoutOfHistory(h *content.History) layout.Report {
	opening := bannerOf(h.Headline, nil, nil)
	opening.title, opening.caution, opening.opens = phrase.Clean(h.Title), h.Caution, true
	opening.details = append(opening.details, phrase.Clean(h.Confirm), h.Command)
	o := layout.Report{Title: opening.answer(), Description: opening.description(), Method: h.Method + " Made with benchsig.", Experiments: len(h.Timelines)}
	o.Sections = []*layout.Section{{Title: "Summary", Parts: func() []layout.Part { return []layout.Part{opening.part(), historyplot.Legend()} }}}
	for _, t := range h.Timelines {
		o.Sections = append(o.Sections, &layout.Section{Title: phrase.Clean(t.Name), Members: []int{t.Member}, Parts: func() []layout.Part {
			var lines []string
			for _, c := range t.Changes {
				lines = append(lines, phrase.Clean(c.Text))
			}
			if len(lines) == 0 {
				lines = []string{phrase.Clean(t.Headline) + "."}
			}
			return []layout.Part{historyplot.Part(t, len(h.Timelines) > 1), layout.Paragraphs(lines)}
		}})
	}
	var notes []string
	for _, note := range h.Notes {
		notes = append(notes, phrase.Clean(note.String()))
	}
	if len(notes) > 0 {
		o.Sections = append(o.Sections, &layout.Section{Title: "Notes", Parts: func() []layout.Part { return []layout.Part{layout.Paragraphs(notes)} }})
	}
	return o
}
