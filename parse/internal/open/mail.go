package open

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/header"
	"github.com/benchsig/benchsig/internal/input/unpack"
	"github.com/benchsig/benchsig/internal/input/webpage"
	"github.com/benchsig/benchsig/internal/notekind"
)

// mailReader gathers the text of one message.
type mailReader struct {
	sieve Sieve
	// body holds the pieces of text in line, which attachments may come between.
	body        []bench.Source
	attachments []bench.Source
	notes       []bench.Note
	names       map[string]int
	// parts and unpacked are counted against their limits.
	parts, unpacked int
}

func (s Sieve) readMail(h *header.Header, body string, line int) (Document, error) {
	m := mailReader{sieve: s}
	if err := m.message(h, body, line, 0); err != nil {
		return Document{}, err
	}
	return Document{
		Parts:  append([]bench.Source{joinSources(m.body)}, m.attachments...),
		Notes:  m.notes,
		Header: h,
	}, nil
}

// Mail decodes the headers, or gives nil if the document is no mail. Only a mail with results is worth that work.
func (d Document) Mail() *bench.Mail {
	h := d.Header
	if h == nil {
		return nil
	}
	return &bench.Mail{
		Subject:    h.Line("Subject"),
		From:       h.Sender(),
		ReplyTo:    h.Addresses("Reply-To"),
		To:         h.Addresses("To"),
		Cc:         h.Addresses("Cc"),
		Date:       h.Line("Date"),
		MessageID:  h.ID(),
		References: h.Ancestors(),
	}
}

func joinSources(pieces []bench.Source) bench.Source {
	if len(pieces) == 0 {
		return bench.Source{FirstLine: 1}
	}
	texts := make([]string, len(pieces))
	for i, piece := range pieces {
		texts[i] = piece.Text
	}
	return bench.Source{Text: strings.Join(texts, "\n"), FirstLine: pieces[0].FirstLine}
}

func (m *mailReader) message(h *header.Header, body string, line, depth int) error {
	if h.Err != nil && h.Len() > 0 {
		m.damaged("The header", fmt.Errorf("%w, so from line %d on it is taken for the body", h.Err, line))
	}
	return m.walk(newEntity(h.Header.Header, body, line), depth)
}

func (m *mailReader) walk(e entity, depth int) error {
	if depth > maxMIMEDepth {
		return fmt.Errorf("its MIME parts are nested over the limit of %d deep; save the part with the results as a file", maxMIMEDepth)
	}
	if m.parts++; m.parts > maxMIMEParts {
		return fmt.Errorf("it has over the limit of %d MIME parts; save the part with the results as a file", maxMIMEParts)
	}
	switch {
	case strings.HasPrefix(e.mediaType, "multipart/"):
		return m.multipart(e, depth)
	case e.mediaType == "message/rfc822" || e.mediaType == "message/global":
		return m.forwarded(e, depth)
	case e.mayHoldText():
		m.leaf(e)
	}
	return nil
}

func (m *mailReader) multipart(e entity, depth int) error {
	parts, err := e.children(maxMIMEParts)
	if errors.Is(err, errNoParts) {
		// Archives that strip attachments leave the header as it was.
		m.leaf(e)
		return nil
	}
	if err != nil {
		m.damaged("The message", err)
	}
	if len(parts) == 0 {
		return nil
	}
	if e.mediaType == "multipart/alternative" {
		parts = []entity{bestAlternative(parts)}
	}
	for _, part := range parts {
		if err := m.walk(part, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// bestAlternative takes the plain text, unless it is empty or the HTML has a
// table, which mailers flatten to a cell a line.
func bestAlternative(parts []entity) entity {
	best := parts[0]
	for _, part := range parts[1:] {
		switch {
		case strings.TrimSpace(best.body) == "", strings.HasPrefix(part.mediaType, "multipart/mixed"):
			best = part
		case part.mediaType == "text/plain" && !hasTable(best), hasTable(part):
			best = part
		}
	}
	return best
}

// hasTable looks for a table that has figures in it, as that of a signature has not.
func hasTable(e entity) bool {
	if e.mediaType == "multipart/related" {
		if parts, _ := e.children(0); len(parts) > 0 {
			e = parts[0]
		}
	}
	if e.mediaType != "text/html" {
		return false
	}
	source, err := e.decoded()
	if err != nil || !strings.Contains(strings.ToLower(source), "<table") {
		return false
	}
	parsed, err := webpage.Parse(clean(source))
	if err != nil {
		return false
	}
	rows := 0
	for line := range strings.Lines(parsed.Text()) {
		if strings.HasPrefix(strings.TrimLeft(line, "> "), "| ") && shapeOf(line).figures > 0 {
			rows++
		}
	}
	return rows > 0
}

// forwarded reads an attached message, whose body becomes a part of its own.
func (m *mailReader) forwarded(e entity, depth int) error {
	message, err := e.decoded()
	if err != nil {
		m.damaged("A forwarded message", err)
		message = wholeLines(message)
	}
	h, body := header.Split(message)
	outer := m.body
	m.body = nil
	err = m.message(&h, body, lineOf(body, message), depth+1)
	m.attach(cmp.Or(e.fileName, "forwarded message"), joinSources(m.body).Text)
	m.body = outer
	return err
}

func (m *mailReader) leaf(e entity) {
	name := e.fileName
	if name == "" && e.mediaType != "text/plain" && e.mediaType != "text/html" && !strings.HasPrefix(e.mediaType, "multipart/") {
		name = "attachment"
	}
	if name != "" && !m.sieve.wants(e, name) {
		return
	}
	text, err := m.decode(e)
	if err != nil {
		what := "The body"
		if name != "" {
			what = fmt.Sprintf("The attachment %q", name)
		}
		m.damaged(what, err)
	}
	if e.nameLost && strings.TrimSpace(text) != "" {
		m.notes = append(m.notes, bench.Note{
			Kind:   notekind.AttachmentName,
			Text:   fmt.Sprintf("The name of an attachment cannot be decoded, so it is called %q.", name),
			Remedy: "If its name matters, save it and give it as a file.",
		})
	}
	if name != "" {
		m.attach(name, text)
		return
	}
	// Lines are those of the file where decoding kept them, and else count from the start of the body.
	line := e.line
	if text != e.body && strings.Count(text, "\n") != strings.Count(e.body, "\n") {
		line = 1
	}
	m.body = append(m.body, bench.Source{Text: text, FirstLine: line})
}

// decode returns the text of a part. With an error, it returns the lines that are sound.
func (m *mailReader) decode(e entity) (string, error) {
	data, damage := e.decoded()
	if unpack.Compression(data) != "" {
		var err error
		data, err = decompress(data, maxUnpacked-m.unpacked)
		m.unpacked += len(data)
		if errors.As(err, new(sizeError)) {
			m.unpacked = maxUnpacked
			return "", fmt.Errorf("the attachments unpack to over the limit of %d MiB", maxUnpacked>>20)
		} else if err != nil {
			return "", err
		}
	}
	if binary, ok := unpack.Identify(toText(data, undeclared)); ok {
		m.notes = append(m.notes, bench.Note{
			Kind:   notekind.BinaryPart,
			Text:   fmt.Sprintf("The attachment %q looks like %s, and was not read.", cmp.Or(e.fileName, e.mediaType), binary.Name),
			Remedy: "If it holds results, " + binary.Remedy + ".",
		})
		return "", nil
	}
	text := clean(toText(data, m.charset(e)))
	if damage != nil {
		text = wholeLines(text)
	}
	damage = cmp.Or(damage, e.paramsErr)
	if e.mediaType == "text/html" || e.fileName != "" && webpage.IsHTML(text) {
		parsed, err := webpage.Parse(text)
		if err != nil {
			return "", err
		}
		return clean(parsed.Text()), damage
	}
	if strings.EqualFold(e.params["format"], "flowed") && e.fileName == "" {
		text = unflow(text, strings.EqualFold(e.params["delsp"], "yes"))
	}
	return text, damage
}

func (m *mailReader) charset(e entity) encoding.Encoding {
	name := e.params["charset"]
	charset, supported := charsetNamed(name)
	if !supported {
		m.notes = append(m.notes, bench.Note{
			Kind:   notekind.UnknownCharset,
			Text:   fmt.Sprintf("The charset %.40q is not supported, so text in it may be misread.", header.OneLine(name)),
			Remedy: "Save the text from a mail client as UTF-8, and give that file.",
		})
	}
	return charset
}

// wholeLines drops a last line that was cut short, where half a figure would pass for a run.
func wholeLines(text string) string {
	return text[:strings.LastIndexByte(text, '\n')+1]
}

func (m *mailReader) attach(name, text string) {
	if strings.TrimSpace(text) == "" {
		return
	}
	for _, extension := range [...]string{".gz", ".xz", ".zst", ".bz2"} {
		name = cmp.Or(strings.TrimSuffix(name, extension), name)
	}
	if m.names == nil {
		m.names = map[string]int{}
	}
	for m.names[name]++; m.names[name] > 1; m.names[name]++ {
		name = fmt.Sprintf("%s (%d)", name, m.names[name])
	}
	m.attachments = append(m.attachments, bench.Source{Name: name, Text: text, FirstLine: 1})
}

func (m *mailReader) damaged(what string, cause error) {
	m.notes = append(m.notes, bench.Note{
		Kind:   notekind.DamagedPart,
		Text:   fmt.Sprintf("%s could not be read in full: %v.", what, cause),
		Remedy: "Save the message again, or give that part as a file.",
	})
}
