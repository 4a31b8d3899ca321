package open

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"
	"github.com/emersion/go-message/textproto"

	"github.com/benchsig/benchsig/internal/input/header"
	"github.com/benchsig/benchsig/parse/internal/memo"
)

// entity is a message or one part of it, still encoded.
type entity struct {
	contentType
	encoding string
	// fileName is empty for text that is meant to be read in line. With nameLost, it stands in for the sender's.
	fileName string
	nameLost bool
	body     string
	// line is the line of the input on which body starts.
	line int
}

// contentType is shared by the entities that have the same field.
type contentType struct {
	mediaType string
	// params are empty where paramsErr says why they could not be read.
	params    map[string]string
	paramsErr error
}

var contentTypes memo.Table[contentType]

func contentTypeOf(h message.Header) (t contentType) {
	var err error
	if t.mediaType, t.params, err = h.ContentType(); err != nil {
		t.paramsErr = fmt.Errorf("its Content-Type, %.100q, cannot be parsed", header.OneLine(t.mediaType))
		t.mediaType = mainValue(t.mediaType)
	}
	if !strings.Contains(t.mediaType, "/") {
		t.mediaType = "text/plain"
	}
	return t
}

const transferEncoding = "Content-Transfer-Encoding"

func newEntity(h message.Header, body string, line int) entity {
	e := entity{encoding: h.Get(transferEncoding), body: body, line: line}
	e.contentType = contentTypes.GetTextless(h.Get("Content-Type"), func(string) contentType { return contentTypeOf(h) })
	disposition := h.Get("Content-Disposition")
	if (disposition == "" || disposition == "inline") && e.params["name"] == "" {
		return e
	}
	name, _ := (&mail.AttachmentHeader{Header: h}).Filename()
	name = header.OneLine(name)
	e.fileName = name[strings.LastIndexAny(name, `/\`)+1:]
	e.nameLost = name == "" && strings.Contains(strings.ToLower(disposition), "filename")
	if e.nameLost || mainValue(disposition) == "attachment" {
		e.fileName = cmp.Or(e.fileName, "attachment")
	}
	return e
}

// mainValue returns what stands before a field's parameters.
func mainValue(field string) string {
	value, _, _ := strings.Cut(field, ";")
	return strings.ToLower(strings.TrimSpace(value))
}

var encodingHeaders memo.Table[message.Header]

// reader undoes the transfer encoding. Where that is not supported, it reads the body as it is.
func (e entity) reader() (io.Reader, error) {
	// Without the type, the charset is left alone: the data may be compressed, or in another one than declared.
	h := encodingHeaders.Get(e.encoding, func(encoding string) (h message.Header) {
		h.Set(transferEncoding, encoding)
		return h
	})
	part, err := message.New(h, strings.NewReader(e.withoutFooter()))
	// Mailers misspell "8bit".
	if err != nil && !strings.Contains(strings.ToLower(e.encoding), "bit") {
		return strings.NewReader(e.body), fmt.Errorf("its encoding, %.40q, is not supported", header.OneLine(e.encoding))
	}
	return part.Body, nil
}

// decoded undoes the transfer encoding. With an error, it returns what came before the damage.
func (e entity) decoded() (string, error) {
	// Most mail says nothing, or this.
	if e.encoding == "" || e.encoding == "7bit" || e.encoding == "8bit" {
		return e.body, nil
	}
	r, err := e.reader()
	if _, plain := r.(*strings.Reader); plain {
		return e.body, err
	}
	var data strings.Builder
	data.Grow(len(e.body))
	if _, err := io.CopyBuffer(&data, r, make([]byte, 4<<10)); err != nil {
		return data.String(), fmt.Errorf("its %s data is damaged or cut short", strings.ToLower(e.encoding))
	}
	return data.String(), nil
}

// withoutFooter cuts off the plain text that a list adds below a body in base64, which has no such characters.
func (e entity) withoutFooter() string {
	body := e.body
	if strings.EqualFold(e.encoding, "base64") {
		body, _, _ = strings.Cut(body, "\n--")
		body, _, _ = strings.Cut(body, "\n__")
	}
	return body
}

var (
	errNoParts  = errors.New("it has no MIME boundary")
	errUnclosed = errors.New("it ends before its last MIME boundary")
)

// children splits a multipart entity, and stops after limit parts. With an error, it returns the parts that are sound.
func (e entity) children(limit int) ([]entity, error) {
	if e.paramsErr != nil {
		return nil, e.paramsErr
	}
	if !strings.Contains(e.body, "--"+e.params["boundary"]) || e.params["boundary"] == "" {
		return nil, errNoParts
	}
	source := &lineByLine{rest: e.body, line: e.line}
	reader := textproto.NewMultipartReader(source, e.params["boundary"])
	var parts []entity
	for len(parts) <= limit {
		part, err := reader.NextPart()
		switch {
		case errors.Is(err, io.EOF):
			return parts, nil
		case err != nil && source.rest == "" && len(parts) == 0:
			return nil, errNoParts
		case err != nil && source.rest == "":
			return parts, errUnclosed
		case err != nil:
			return parts, fmt.Errorf("its MIME structure is broken at or before line %d", source.line-1)
		}
		child := newEntity(message.Header{Header: part.Header}, source.rest, source.line)
		if !part.Header.Has("Content-Type") && e.mediaType == "multipart/digest" {
			child.mediaType = "message/rfc822"
		}
		source.inBody = true
		size, err := io.Copy(io.Discard, part)
		source.inBody = false
		if child.body = child.body[:size]; err != nil {
			child.body = wholeLines(child.body)
			return append(parts, child), errUnclosed
		}
		parts = append(parts, child)
	}
	return parts, nil
}

// lineByLine keeps a buffered reader from reading ahead, and so shows where in the text each part starts.
type lineByLine struct {
	rest string
	line int
	// inBody lets it give several lines at once, up to one that may be a boundary.
	inBody bool
	// wasCut is set in the middle of a line.
	wasCut bool
}

func (r *lineByLine) Read(p []byte) (int, error) {
	if r.rest == "" {
		return 0, io.EOF
	}
	next := r.rest[:min(len(p), len(r.rest))]
	stop := "\n"
	if r.inBody && !r.wasCut && next[0] != '-' {
		stop = "\n-"
	}
	if end := strings.Index(next, stop); end >= 0 {
		next = next[:end+1]
	}
	r.line, r.wasCut = r.line+strings.Count(next, "\n"), next[len(next)-1] != '\n'
	r.rest = r.rest[len(next):]
	return copy(p, next), nil
}

// mayHoldText leaves out what is never worth decoding. Mailers label text files
// with any application type, so those are told by content.
func (e entity) mayHoldText() bool {
	kind, subtype, _ := strings.Cut(e.mediaType, "/")
	switch kind {
	case "image", "audio", "video", "font":
		return false
	}
	return !strings.Contains(subtype, "signature") && !strings.Contains(subtype, "vcard") && subtype != "pgp-keys"
}
