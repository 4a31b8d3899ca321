package browse

import (
	"net/url"
	"strings"
)

// List holds the header fields that tell where a message is archived, as they were written.
type List struct {
	// ArchivedAt is Archived-At, Archive is List-Archive and ID is List-Id.
	ArchivedAt, Archive, ID string
}

// link leads to another site. Its text is the site's name, since the address is the sender's word.
type link struct {
	URL, Host string
	// WholeList means that it leads to the list's archive, and not to the message.
	WholeList bool
}

// knownArchives gives, by the end of a List-Id, the address that a Message-ID is added to.
// These lists name no archive in most of their mail.
var knownArchives = map[string]string{
	".vger.kernel.org":      "https://lore.kernel.org/all/",
	".lists.linux.dev":      "https://lore.kernel.org/all/",
	".lists.postgresql.org": "https://www.postgresql.org/message-id/",
}

// link returns the best link that the fields give for a message, or the zero link.
func (l List) link(messageID string) link {
	if found, ok := webLink(l.ArchivedAt); ok {
		return found
	}
	for _, id := range bracketed(l.ID) {
		for suffix, address := range knownArchives {
			if messageID != "" && strings.HasSuffix(strings.ToLower(id), suffix) {
				found, _ := webLink(address + url.PathEscape(messageID))
				return found
			}
		}
	}
	found, ok := webLink(l.Archive)
	found.WholeList = ok
	return found
}

// webLink returns the first http or https address in a field.
func webLink(field string) (link, bool) {
	for _, address := range bracketed(field) {
		u, err := url.Parse(address)
		if err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil {
			return link{URL: u.String(), Host: visible(u.Hostname())}, true
		}
	}
	return link{}, false
}

// bracketed returns what a field holds in angle brackets, or else all of it, without
// the white space that folding puts in (RFC 2369, RFC 5064).
func bracketed(field string) []string {
	parts := strings.Split(strings.Join(strings.Fields(field), ""), "<")
	if len(parts) == 1 {
		return parts
	}
	for i := range parts {
		parts[i], _, _ = strings.Cut(parts[i], ">")
	}
	return parts[1:]
}
