package lines

import "strings"

func isMailHeader(text string) bool {
	name, _, ok := strings.Cut(text[:min(len(text), 20)], ":")
	if !ok {
		return false
	}
	switch name {
	case "From", "To", "Author", "Commit", "Committer":
		return strings.Contains(text, "@")
	case "Sent", "Gesendet", "Envoyé ", "Envoyé", "Enviado", "Inviato":
		return strings.Count(text, ":") > 1
	case "Cc", "CC", "Date", "Message-ID", "Message-Id", "In-Reply-To", "References", "Link", "Closes", "Fixes",
		"AuthorDate", "CommitDate", "CommitterDate", "Commit-ID", "Gitweb":
		return true
	}
	return strings.HasSuffix(name, "-by") || strings.HasSuffix(name, "-By")
}

// isFurniture detects attributions, signature rules, footnote links and an archive page's buttons.
func isFurniture(text string) bool {
	switch text[0] {
	case '-':
		return text == "--"
	case '[':
		return len(text) > 4 && text[1]-'0' <= 9 && strings.Contains(text[:min(len(text), 12)], " http")
	case 'd':
		return strings.HasPrefix(text, "download | ")
	case '<':
		return strings.HasSuffix(text, ">") && strings.Contains(text, "@")
	}
	return strings.HasSuffix(text, "wrote:") || strings.HasSuffix(text, "> writes:") || isGermanAttribution(text) || isAddressAndPhone(text)
}

// isGermanAttribution detects "Am 13.05.13 um 14:25 schrieb NAME:" and "NAME schrieb am 21.07.2017 um 08:23:".
func isGermanAttribution(text string) bool {
	return strings.HasSuffix(text, ":") && strings.Contains(text, " schrieb")
}

// isAddressAndPhone detects a signature's "name@example.org   +1 555 0100".
func isAddressAndPhone(text string) bool {
	address, phone, ok := strings.Cut(text, "+")
	return ok && len(phone) > 8 && strings.Contains(address, "@") && strings.Trim(phone, "0123456789 -()") == ""
}
