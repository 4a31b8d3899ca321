package header

import (
	"strings"
)

// used are the fields that anything reads, apart from those that show that a text is mail.
var used = []string{
	"Subject", "Date", "Message-Id", "References", "In-Reply-To", "Content-Type", "Content-Transfer-Encoding", "Content-Disposition",
	"From", "List-Id", "List-Archive", "Archived-At", "X-Archived-At", "To", "Cc", "Reply-To",
}

// skimmed counts the first of those fields, which place a message in its thread and open it.
const skimmed = 8

// withoutTransit copies the lines of text up to the first empty one, and says where that ends. Once a Received shows
// that this is mail, it keeps only that and the wanted fields: servers add most of a header on a list, and
// to parse that takes longer than to screen the body.
func withoutTransit(text string, wanted []string) (fields []byte, end int) {
	fields = make([]byte, 0, 768)
	dropped, routed, onlyMarks := false, false, !isFolded(text)
	for line := range strings.Lines(text) {
		isReceipt := !routed && strings.HasPrefix(line, "Received: ") && strings.TrimSpace(line) != "Received:"
		if isReceipt && onlyMarks {
			fields = fields[:0]
		}
		if end += len(line); !isFolded(line) {
			other := isOtherField(line, wanted)
			dropped, onlyMarks = routed && (other || len(wanted) == skimmed && statesDefault(line) && !isFolded(text[end:])), onlyMarks && other
		}
		if !dropped {
			fields = append(fields, line...)
		}
		if isReceipt {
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
			for _, name := range wanted {
				if len(name) == i && name[0]|0x20 == line[0]|0x20 && strings.EqualFold(name, line[:i]) {
					return false
				}
			}
			return true
		}
		if line[i]-'!' > '~'-'!' {
			break
		}
	}
	return false
}

// statesDefault detects the fields that mailers add to plain text, and that change nothing in how it is read.
func statesDefault(line string) bool {
	return line == "Content-Disposition: inline\n" || line == "Content-Transfer-Encoding: 7bit\n" || line == "Content-Transfer-Encoding: 8bit\n"
}

// isFolded detects a line that carries on the field above.
func isFolded(text string) bool { return text != "" && (text[0] == ' ' || text[0] == '\t') }
