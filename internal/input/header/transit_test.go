package header

import "testing"

func TestOnlyMarksAboveTheFirstReceivedAreDropped(t *testing.T) {
	const rest = "Received: by a\nList-Id: <l>\nMessage-Id: <a@example.org>\nSubject: s\n\nbody\n"
	if h, body := Skim("Return-Path: <b@example.org>\n" + rest); !h.IsMail() || h.Len() != 3 || body != "body\n" {
		t.Errorf("got %d fields and the body %q", h.Len(), body)
	}
	if h, _ := Split("Return-Path: <b@example.org>\nDate: today\n" + rest); h.Get("Date") != "today" || h.Get("List-Id") != "<l>" {
		t.Error("a field that is used is lost")
	}
	for _, broken := range []string{"no field\n", " indented\n"} {
		if h, body := Split(broken + rest); h.Err == nil || body != broken+rest {
			t.Errorf("%q: got %v and the body %q", broken, h.Err, body)
		}
	}
}

func TestASkimmedHeaderIsMailWhereTheWholeOneIs(t *testing.T) {
	const start = "Received: by a\nFrom: a@example.org\n"
	if h, _ := Skim(start + "Content-Transfer-Encoding: 8bit\n\nbody\n"); !h.IsMail() {
		t.Error("a mail with no subject is taken for text")
	}
	h, _ := Skim(start + "Subject: s\nDate: today\nContent-Disposition: inline\n ; filename=runs.txt\n\nbody\n")
	if got := h.Get("Content-Disposition"); got != "inline ; filename=runs.txt" {
		t.Errorf("a folded field is %q", got)
	}
}
