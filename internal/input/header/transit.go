package header

import "strings"

// transitFields start the names of the fields that servers add. They are most of a header on a list, and nothing reads them.
var transitFields = [...]string{
	"X-", "x-", "Received", "ARC-", "DKIM-", "Authentication-Results", "IronPort-", "Delivered-To",
	"List-Subscribe", "List-Unsubscribe", "List-Post", "List-Help", "Feedback-ID", "Autocrypt",
}

// withoutTransit copies the lines of text up to the first empty one, and says where that ends.
// It leaves out the fields that servers add, since to parse them takes longer than to screen the body.
func withoutTransit(text string) (fields []byte, end int) {
	fields = make([]byte, 0, 1<<10)
	dropped, routed := false, false
	for line := range strings.Lines(text) {
		if line[0] != ' ' && line[0] != '\t' {
			// One Received shows that this is mail.
			received := strings.HasPrefix(line, "Received:")
			dropped, routed = isTransitField(line) && (routed || !received), routed || received
		}
		if end += len(line); !dropped {
			fields = append(fields, line...)
		}
		if line == "\n" || line == "\r\n" {
			break
		}
	}
	return fields, end
}

func isTransitField(line string) bool {
	for _, start := range transitFields {
		if line[0] == start[0] && strings.HasPrefix(line, start) {
			name, _, named := strings.Cut(line, ":")
			return named && !strings.Contains(name, " ") && !strings.EqualFold(name, "X-Archived-At")
		}
	}
	return false
}
