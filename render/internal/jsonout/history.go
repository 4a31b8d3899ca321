package jsonout

import "github.com/benchsig/benchsig/verdict"

// history writes the fields that docs/history.md describes.
func (e *encoder) history(x verdict.Experiment) {
	if x.Superseded {
		e.key("superseded").boolean(true)
	}
	h := x.History
	if h == nil {
		return
	}
	label := func(r verdict.Revision) { e.text(r.Label) }
	array(e.key("steps"), h.Steps, func(s verdict.Step) {
		e.object(func() {
			e.key("at").text(s.At)
			inlineArray(e.key("suspects"), h.Revisions[s.First:s.Last+1], label)
			e.change(s)
		})
	})
	array(e.key("creep"), h.Creep, func(s verdict.Step) {
		e.object(func() {
			e.key("from").text(h.Revisions[s.First].Label)
			e.key("to").text(h.Revisions[s.Last].Label)
			e.change(s)
		})
	})
	var spikes []verdict.Revision
	for _, r := range h.Revisions {
		if r.Spike {
			spikes = append(spikes, r)
		}
	}
	inlineArray(e.key("spikes"), spikes, label)
}

func (e *encoder) change(s verdict.Step) {
	nullable(e.key("change"), s.Change, e.number)
	nullable(e.key("interval"), s.Interval, e.interval)
	e.key("p").number(s.P)
	e.key("outcome").text(string(s.Outcome))
	e.key("effect").text(string(s.Effect))
	e.key("undone").boolean(s.Undone)
	e.key("verdict").text(s.Verdict)
}
