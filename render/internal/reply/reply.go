// Package reply writes a draft mail that answers the post: the brief report as its body
// and the whole as a PDF. It has no sender, date or ID, which the client that sends it adds.
package reply

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"unicode"

	"github.com/emersion/go-message"

	"github.com/benchsig/benchsig/render/internal/figure"
	"github.com/benchsig/benchsig/render/internal/text"
	"github.com/benchsig/benchsig/verdict"
)

const attachmentName = "benchsig-report.pdf"

// Write writes the draft in RFC 5322 form.
func Write(w io.Writer, report *verdict.Report) error {
	var body, pdf bytes.Buffer
	if err := text.Write(&body, report, text.Options{Brief: true}); err != nil {
		return err
	}
	if err := figure.PDF(&pdf, report); err != nil {
		return err
	}
	// A boundary made from the body is the same each time, and the body cannot hold it.
	digest := sha256.Sum256(body.Bytes())
	draft, err := message.CreateWriter(w, newHeader(append(envelope(report),
		field{"X-Unsent", "1"},
		field{"MIME-Version", "1.0"},
		field{"Content-Type", fmt.Sprintf(`multipart/mixed; boundary="=_%x"`, digest[:12])},
	)...))
	if err != nil {
		return err
	}
	err = writePart(draft, body.Bytes(),
		field{"Content-Type", "text/plain; charset=utf-8"},
		field{"Content-Transfer-Encoding", transferEncoding(body.Bytes())})
	if err != nil {
		return err
	}
	err = writePart(draft, pdf.Bytes(),
		field{"Content-Type", `application/pdf; name="` + attachmentName + `"`},
		field{"Content-Disposition", `attachment; filename="` + attachmentName + `"`},
		field{"Content-Transfer-Encoding", "base64"})
	if err != nil {
		return err
	}
	return draft.Close()
}

// transferEncoding leaves ASCII as it is, which mailing lists prefer.
func transferEncoding(body []byte) string {
	if slices.ContainsFunc(body, func(b byte) bool { return b > unicode.MaxASCII }) {
		return "quoted-printable"
	}
	return "7bit"
}

func writePart(draft *message.Writer, content []byte, fields ...field) error {
	part, err := draft.CreatePart(newHeader(fields...))
	if err != nil {
		return err
	}
	if _, err := part.Write(content); err != nil {
		return err
	}
	return part.Close()
}

// field is a header field whose value is already encoded and folded.
type field struct{ name, value string }

// newHeader leaves out the empty fields. go-message writes the last one added first.
func newHeader(fields ...field) message.Header {
	var header message.Header
	for _, each := range slices.Backward(fields) {
		if each.value != "" {
			header.AddRaw([]byte(each.name + ": " + each.value + "\r\n"))
		}
	}
	return header
}
