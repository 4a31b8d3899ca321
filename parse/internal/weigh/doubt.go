package weigh

import (
	"fmt"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/build"
)

func (w *weigher) markDoubtful(k *Contest) {
	best := k.Readings[0]
	doubt, next := best.Score.Objection(), 1
	if rival := k.Rival(); rival > 0 {
		doubt, next = "the text can nearly as well be read with "+k.contrast(rival), rival
	}
	note := bench.Note{
		Kind:   notekind.Doubtful,
		Text:   fmt.Sprintf("The sides are taken to be %s, but %s.", build.Describe(best.Reading), doubt),
		Remedy: `To check it, give the message to "benchsig explain".`,
	}
	// Flags are for the one who picked the text. In a scan, nobody is there to pass them.
	if !w.Wary {
		note.Remedy = w.suggest("If that is right", k, 0)
	}
	if !w.Wary && next < len(k.Readings) {
		note.Remedy += " " + w.suggest("For "+k.contrast(next), k, next)
	}
	for i := range k.Group.Experiments {
		e := &k.Group.Experiments[i]
		e.Confidence, e.Notes = bench.Doubtful, append(e.Notes, note)
	}
}

// contrast names a rival by what sets it apart from the best reading.
func (k *Contest) contrast(rival int) string {
	if sides := build.Describe(k.Readings[rival].Reading); sides != build.Describe(k.Readings[0].Reading) {
		return sides + " as the sides"
	}
	return "other figures for the same sides"
}
