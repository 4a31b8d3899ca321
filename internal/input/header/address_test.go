package header

import (
	"net/mail"
	"slices"
	"testing"
)

func TestSender(t *testing.T) {
	for _, c := range []struct{ from, name, address string }{
		{"=?iso-8859-2?Q?Pawe=B3?= <p@example.org>", "Paweł", "p@example.org"},
		{"=?koi8-r?B?6dfBzg==?= <i@example.org>", "Иван", "i@example.org"},
		{"J\xf6rg <j@example.org>", "Jörg", "j@example.org"},
		{"a at example.org (Ann)", "Ann", "a@example.org"},
	} {
		h, _ := Split("From: " + c.from + "\n\n")
		got, err := mail.ParseAddress(h.Sender())
		if err != nil || got.Name != c.name || got.Address != c.address || h.Author() != c.name {
			t.Errorf("%q: got %v by %q, error %v", c.from, got, h.Author(), err)
		}
	}
}

func TestAnAddressThatCannotBeParsedStaysAsWritten(t *testing.T) {
	const odd = "ann@example.org <ann@example.org>"
	h, _ := Split("From: " + odd + "\nCc: \"Bo, B\" <b@example.org>, " + odd + ",\n root, c@example.org\n\n")
	if h.Sender() != odd || h.Author() != "ann@example.org" {
		t.Errorf("got sender %q and author %q", h.Sender(), h.Author())
	}
	want := []string{`"Bo, B" <b@example.org>`, odd, "root", "<c@example.org>"}
	if got := h.Addresses("Cc"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
