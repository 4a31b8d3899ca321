package reply

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	// This teaches go-message the charsets of encoded names.
	_ "github.com/emersion/go-message/charset"
	"github.com/emersion/go-message/mail"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/words"
)

// Warnings names each address of the post that the draft leaves out, and says if that leaves nobody to reply to.
func Warnings(original *bench.Mail) []string {
	if original == nil {
		return nil
	}
	var warnings []string
	seen := map[string]bool{}
	for _, text := range slices.Concat([]string{original.From}, original.ReplyTo, original.To, original.Cc) {
		if text != "" && usable(text) == nil && !seen[text] {
			seen[text] = true
			warnings = append(warnings, fmt.Sprintf("the reply leaves out %.200q, which is not a usable address; add it by hand if it is needed", text))
		}
	}
	if addresses(append([]string{original.From}, original.ReplyTo...), map[string]bool{}) == "" {
		warnings = append(warnings, "the reply has no To, as the post gives no usable From or Reply-To; add one before you send it")
	}
	return warnings
}

var angleAddress = regexp.MustCompile(`^[^<>]*(<[^<>]+>)\s*$`)

// usable parses an address, and does without a name that is at fault. It returns nil for what cannot be used.
func usable(text string) *mail.Address {
	address, err := mail.ParseAddress(text)
	if bare := angleAddress.FindStringSubmatch(text); err != nil && bare != nil {
		address, err = mail.ParseAddress(bare[1])
	}
	if err != nil || len(address.Address) > longestValue || words.Clean(address.Address) != address.Address {
		return nil
	}
	address.Name = words.Clean(address.Name)
	if strings.Contains(address.Name, "=?") || len(address.String()) > longestValue {
		address.Name = ""
	}
	return address
}

// addresses lists those of list that are usable and not yet seen, and marks them as seen.
func addresses(list []string, seen map[string]bool) string {
	var kept []string
	for _, text := range list {
		if address := usable(text); address != nil && !seen[strings.ToLower(address.Address)] {
			seen[strings.ToLower(address.Address)] = true
			kept = append(kept, address.String())
		}
	}
	return strings.Join(kept, ","+fold)
}
