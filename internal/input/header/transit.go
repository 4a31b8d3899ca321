package header

import (
	"slices"
	"strings"
)

// used are the fields that anything reads, apart from those that show that a text is mail.
var used = []string{
	"From", "Subject", "Date", "Message-Id", "References", "In-Reply-To", "Content-Type", "Content-Transfer-Encoding",
	"Content-Disposition", "List-Id", "List-Archive", "Archived-At", "X-Archived-At",
	"To", "Cc", "Reply-To",
}

// recipients counts the last of those fields.
const recipients = 3

// withoutTransit copies the lines of text up to the first empty one, and says where that ends. From the first Received
// on, which shows that this is mail, it copies only the wanted fields: servers add most of a header on a list, and
// to parse that takes longer than to screen the body.
func withoutTransit(text string, wanted []string) (fields []byte, end int) {
	fields = make([]byte, 0, 768)
	dropped, routed := false, false
	for line := range strings.Lines(text) {
		if line[0] != ' ' && line[0] != '\t' {
			dropped = routed && isOtherField(line, wanted)
		}
		if end += len(line); !dropped {
			fields = append(fields, line...)
		}
		if !routed && strings.HasPrefix(line, "Received: ") && strings.TrimSpace(line) != "Received:" {
			routed, dropped = true, true
		}
		if line == "\n" || line == "\r\n" {
			break
		}
	}
	return fields, end
}

// isOtherField is false of a line that is no field, so that the parser meets it.
func isOtherField(line string, wanted []string) bool {
	for i := range len(line) {
		if line[i] == ':' {
			return !slices.ContainsFunc(wanted, func(name string) bool { return len(name) == i && strings.EqualFold(name, line[:i]) })
		}
		if line[i] <= ' ' || line[i] > '~' {
			break
		}
	}
	return false
}
