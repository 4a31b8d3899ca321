package document

import (
	"strings"

	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/words"
)

// ofHistory lists the changes, worst first. In brief it keeps to the answer and the warnings.
func ofHistory(h *content.History, brief bool) Document {
	d := Document{Answer: findings(h.Headline), Summary: sentences([]string{h.Headline.Tally, h.Confirm}), Command: h.Command}
	if h.Caution.Mark != "" {
		d.Caution = plain(h.Caution.Mark + ". " + strings.Join(h.Caution.Reasons, " "))
	}
	if brief {
		d.Notes = warnings(h.Notes)
		return d
	}
	d.Title, d.Notes, d.Method = plain(h.Title), sentences(texts(h.Notes)), h.Method
	if len(h.Changes) == 0 {
		return d
	}
	section := Section{Heading: "Changes, worst first"}
	for _, c := range h.Changes {
		section.Notes = append(section.Notes, plain(c.Benchmark+": "+c.Text))
	}
	var steady []string
	for _, t := range h.Timelines {
		if len(t.Changes) == 0 && t.History.Fitted() {
			steady = append(steady, t.Name)
		}
	}
	if len(steady) > 0 {
		const mostNamed = 5
		section.Notes = append(section.Notes, plain("No step found in "+words.Listed(steady, mostNamed)+"."))
	}
	d.Sections = []Section{section}
	return d
}
