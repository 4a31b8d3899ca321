package header

import "testing"

func TestOnlyMarksAboveTheFirstReceivedAreDropped(t *testing.T) {
	const rest = "Received: by a\nList-Id: <l>\nFrom: a@example.org\nSubject: s\n\nbody\n"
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
