package header

import (
	"cmp"
	"strings"

	"github.com/emersion/go-message/mail"
)

// Addresses returns the addresses in all the fields of one name, in RFC 5322 form with
// their names in UTF-8. One that cannot be parsed stays as it was written.
func (h *Header) Addresses(key string) []string {
	var all []string
	for _, value := range h.Values(key) {
		for _, entry := range entries(OneLine(value)) {
			list, err := mail.ParseAddressList(entry)
			if err != nil {
				all = append(all, entry)
			}
			for _, address := range list {
				all = append(all, address.String())
			}
		}
	}
	return all
}

// entries gives a list whole if it can be parsed, and else in pieces, so that one bad address does not cost the others.
func entries(list string) []string {
	if _, err := mail.ParseAddressList(list); err == nil {
		return []string{list}
	}
	quoted := false
	var pieces []string
	for piece := range strings.FieldsFuncSeq(list, func(r rune) bool {
		quoted = quoted != (r == '"')
		return !quoted && (r == ',' || r == ';')
	}) {
		if piece = strings.TrimSpace(piece); piece != "" {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// Sender returns the author's address as Addresses does.
func (h *Header) Sender() string {
	from := h.from()
	if list, err := mail.ParseAddressList(from); err == nil && len(list) > 0 {
		return list[0].String()
	}
	return from
}

// Author returns the author's name, or else the address.
func (h *Header) Author() string {
	if list, err := mail.ParseAddressList(h.from()); err == nil && len(list) > 0 {
		return OneLine(cmp.Or(list[0].Name, list[0].Address))
	}
	name, address, _ := strings.Cut(h.Line("From"), "<")
	return cmp.Or(strings.Trim(name, `" `), strings.Trim(address, "> "))
}

// from mends pipermail's "name at example.org (Name)".
func (h *Header) from() string {
	from := OneLine(h.Get("From"))
	if !strings.Contains(from, "@") {
		return strings.Replace(from, " at ", "@", 1)
	}
	return from
}
