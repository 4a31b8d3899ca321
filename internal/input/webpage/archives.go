package webpage

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Messages returns the messages on a page of public-inbox, the PostgreSQL
// archives or pipermail, each as a plain mail. On other pages it finds none.
func (p Page) Messages() []string {
	for _, find := range [...]func(*html.Node) []string{postgresMessages, publicInboxMessages, pipermailMessages} {
		if messages := find(p.root); len(messages) > 0 {
			return messages
		}
	}
	return nil
}

// mail collects the fields of a message.
type mail struct{ fields strings.Builder }

func (m *mail) add(name, value string) {
	if value = strings.Join(strings.Fields(value), " "); value != "" {
		m.fields.WriteString(name + ": " + value + "\n")
	}
}

func (m *mail) withBody(body string) string {
	return m.fields.String() + "Content-Type: text/plain; charset=utf-8\n\n" + body
}

func hasClass(n *html.Node, class string) bool {
	return slices.Contains(strings.Fields(attribute(n, "class")), class)
}

func first(root *html.Node, tag atom.Atom) *html.Node {
	for n := range root.Descendants() {
		if n.DataAtom == tag {
			return n
		}
	}
	return &html.Node{}
}

// linkedID returns the message ID that ends the path of a link.
func linkedID(link *html.Node) string {
	id, err := url.PathUnescape(path.Base(attribute(link, "href")))
	if err != nil || !strings.Contains(id, "@") {
		return ""
	}
	return "<" + id + ">"
}

// postgresMessages reads the page of one message, or the flat view of a thread.
func postgresMessages(root *html.Node) []string {
	var headers []*mail
	var bodies []string
	current := &mail{}
	for n := range root.Descendants() {
		switch {
		case hasClass(n, "message-header"):
			current = postgresHeader(n)
		case hasClass(n, "message-content"):
			headers, bodies = append(headers, current), append(bodies, postgresBody(n))
		case hasClass(n, "message-responses") && n.DataAtom == atom.Ul:
			current.add("In-Reply-To", linkedID(first(n, atom.A)))
		}
	}
	if current.fields.Len() == 0 {
		return nil
	}
	for i, header := range headers {
		bodies[i] = header.withBody(bodies[i])
	}
	return bodies
}

func postgresHeader(table *html.Node) *mail {
	var m mail
	addresses := strings.NewReplacer("(at)", "@", "(dot)", ".")
	for _, row := range rowsOf(table) {
		if len(row) != 2 {
			continue
		}
		switch name := strings.TrimSuffix(oneLine(row[0]), ":"); name {
		case "From", "To", "Cc":
			m.add(name, addresses.Replace(oneLine(row[1])))
		case "Subject", "Date":
			m.add(name, oneLine(row[1]))
		case "Message-ID":
			m.add(name, "<"+oneLine(row[1])+">")
		}
	}
	return &m
}

// postgresBody keeps the spaces at the start of a line, which the page holds
// although a browser does not show them.
func postgresBody(content *html.Node) string {
	w := writer{preformatted: 1}
	for child := range content.ChildNodes() {
		if child.Type != html.TextNode || strings.TrimSpace(child.Data) != "" {
			w.node(child)
		}
	}
	return w.out.String()
}

// publicInboxMessages reads the page of one message, or either view of a thread.
func publicInboxMessages(root *html.Node) []string {
	var messages []string
	thread := ""
	for n := range root.Descendants() {
		if n.DataAtom != atom.Pre {
			continue
		}
		text := textOf(n)
		head, body, _ := strings.Cut(text, "\n\n")
		var m mail
		switch {
		case attribute(n, "id") == "b":
			publicInboxHeader(&m, head)
		case strings.HasPrefix(text, "* ") && strings.HasPrefix(attribute(first(n, atom.A), "id"), "m"):
			id := publicInboxEntry(&m, n, head)
			// An entry names its parent only by a link within the page, and the page is one thread.
			m.add("References", thread)
			if thread == "" {
				thread = id
			}
		default:
			continue
		}
		if at := strings.LastIndex(body, "\n^ permalink"); at >= 0 {
			body = body[:at]
		}
		messages = append(messages, m.withBody(body))
	}
	return messages
}

func publicInboxHeader(m *mail, head string) {
	unfolded := strings.NewReplacer("\n\t", " ", "\n ", " ", "[thread overview]", "", " (raw)", "").Replace(head)
	for line := range strings.Lines(unfolded) {
		if name, value, ok := strings.Cut(line, ": "); ok && !strings.Contains(name, " ") {
			m.add(name, value)
		}
	}
}

// publicInboxEntry reads the head of a message in a thread view, and returns its ID.
func publicInboxEntry(m *mail, entry *html.Node, head string) string {
	subject, rest, _ := strings.Cut(head, "\n")
	m.add("Subject", strings.TrimPrefix(subject, "* "))
	for line := range strings.Lines(rest) {
		if from, ok := strings.CutPrefix(line, "From: "); ok {
			name, date, _ := strings.Cut(from, " @ ")
			date, _, _ = strings.Cut(date, " (")
			m.add("From", name)
			m.add("Date", date)
		}
	}
	for n := range entry.Descendants() {
		if n.DataAtom == atom.A && oneLine(n) == "permalink" {
			m.add("Message-ID", linkedID(n))
			return linkedID(n)
		}
	}
	return ""
}

// pipermailMessages reads a page that gives subject, author and date in its
// first heading, bold and italic text, and marks the body with a comment.
func pipermailMessages(root *html.Node) []string {
	begun := false
	for n := range root.Descendants() {
		begun = begun || n.Type == html.CommentNode && n.Data == "beginarticle"
		if begun && n.DataAtom == atom.Pre {
			var m mail
			m.add("Subject", oneLine(first(root, atom.H1)))
			m.add("From", oneLine(first(root, atom.B)))
			m.add("Date", oneLine(first(root, atom.I)))
			return []string{m.withBody(textOf(n))}
		}
	}
	return nil
}
