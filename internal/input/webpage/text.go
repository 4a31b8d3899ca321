// Package webpage turns HTML into plain text, and finds the messages on the saved
// pages of list archives.
package webpage

import (
	"fmt"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// MaxSize bounds a page, whose tree takes some twenty times its size.
const MaxSize = 16 << 20

// IsHTML reports whether text starts as a web page or a table copied from one does.
func IsHTML(text string) bool {
	head := strings.TrimSpace(text[:min(len(text), 2048)])
	if !strings.HasPrefix(head, "<") {
		return false
	}
	head = strings.ToLower(head)
	if strings.HasPrefix(head, "<!--") || strings.HasPrefix(head, "<?xml") {
		return strings.Contains(head, "<html")
	}
	for _, start := range [...]string{"<!doctype html", "<html", "<head>", "<body", "<meta ", "<table"} {
		if strings.HasPrefix(head, start) {
			return true
		}
	}
	return false
}

// Page is parsed HTML.
type Page struct{ root *html.Node }

// Parse reads HTML that is already UTF-8.
func Parse(source string) (Page, error) {
	if len(source) > MaxSize {
		return Page{}, fmt.Errorf("the HTML is over the limit of %d MiB; save it as plain text", MaxSize>>20)
	}
	root, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return Page{}, fmt.Errorf("the HTML cannot be read (%w); save it as plain text", err)
	}
	return Page{root}, nil
}

// Text lays the page out as a mail would be: tables as rows between pipes,
// quotations behind ">", and preformatted text as it stands.
func (p Page) Text() string { return textOf(p.root) }

func textOf(n *html.Node) string {
	var w writer
	w.node(n)
	w.endLine()
	return w.out.String()
}

// oneLine returns the text of n with its white space collapsed.
func oneLine(n *html.Node) string {
	var w writer
	w.children(n)
	return strings.Join(strings.Fields(w.out.String()), " ")
}

type writer struct {
	out strings.Builder
	// quotes and preformatted count the enclosing elements of each kind.
	quotes, preformatted int
	// inLine is set once the line has text, and afterGap while the last line is blank.
	inLine, afterGap bool
	// space is white space that is written only if more text follows on the line.
	space string
}

func (w *writer) node(n *html.Node) {
	if n.Type == html.TextNode {
		w.text(n.Data)
		return
	}
	switch n.DataAtom {
	case atom.Head, atom.Script, atom.Style, atom.Template, atom.Select, atom.Textarea, atom.Svg, atom.Noscript:
	case atom.Br:
		w.newLine()
	case atom.Table:
		w.table(n)
	case atom.Blockquote:
		w.endLine()
		w.quotes++
		w.children(n)
		w.endLine()
		w.quotes--
	case atom.Pre:
		w.endLine()
		w.preformatted++
		w.children(n)
		w.preformatted--
		w.endLine()
	case atom.P, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Hr, atom.Ul, atom.Ol:
		w.paragraph(n)
	case atom.Div, atom.Li, atom.Tr, atom.Td, atom.Th, atom.Dt, atom.Dd, atom.Caption, atom.Section, atom.Article, atom.Summary:
		w.endLine()
		w.children(n)
		w.endLine()
	default:
		w.children(n)
	}
}

func (w *writer) children(n *html.Node) {
	style := strings.ReplaceAll(attribute(n, "style"), " ", "")
	if strings.Contains(style, "display:none") {
		return
	}
	if strings.Contains(style, "white-space:pre") {
		w.preformatted++
		defer func() { w.preformatted-- }()
	}
	for child := range n.ChildNodes() {
		w.node(child)
	}
}

func (w *writer) paragraph(n *html.Node) {
	// Outlook makes a paragraph of each line, and styles the gaps away.
	part := w.gap
	if strings.HasPrefix(attribute(n, "class"), "Mso") {
		part = w.endLine
	}
	part()
	w.children(n)
	part()
}

// text keeps runs of spaces inside a line, where a browser would collapse them:
// they are often all that aligns a pasted table.
func (w *writer) text(text string) {
	for text != "" {
		word := strings.TrimLeft(text, " \t\n")
		w.whiteSpace(text[:len(text)-len(word)])
		end := strings.IndexAny(word, " \t\n")
		if end < 0 {
			end = len(word)
		}
		w.write(strings.ReplaceAll(word[:end], "\u00a0", " "))
		text = word[end:]
	}
}

func (w *writer) whiteSpace(space string) {
	switch {
	case space == "":
	case w.preformatted > 0:
		for range strings.Count(space, "\n") {
			w.newLine()
		}
		w.write(space[strings.LastIndexByte(space, '\n')+1:])
	case !w.inLine:
	case strings.Contains(space, "\n"):
		w.space = " "
	default:
		w.space = space
	}
}

func (w *writer) write(text string) {
	if text == "" {
		return
	}
	if !w.inLine {
		w.out.WriteString(strings.Repeat("> ", w.quotes))
	}
	w.out.WriteString(w.space)
	w.out.WriteString(text)
	w.inLine, w.space = true, ""
}

func (w *writer) newLine() {
	if !w.inLine {
		w.out.WriteString(strings.TrimSpace(strings.Repeat("> ", w.quotes)))
	}
	w.out.WriteByte('\n')
	w.afterGap, w.inLine, w.space = !w.inLine, false, ""
}

func (w *writer) endLine() {
	if w.inLine {
		w.newLine()
	}
}

func (w *writer) gap() {
	w.endLine()
	if !w.afterGap && w.out.Len() > 0 {
		w.newLine()
	}
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}
