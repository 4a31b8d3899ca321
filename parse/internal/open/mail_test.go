package open

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
)

const mailHead = "From: Author <author@example.org>\nSubject: results\n"

type mailCase struct {
	name, input string
	want        []bench.Source
	note        string
}

func multipart(kind string, parts ...string) string {
	return "Content-Type: multipart/" + kind + "; boundary=" + kind + "\n\n--" + kind + "\n" +
		strings.Join(parts, "\n--"+kind+"\n") + "\n--" + kind + "--\n"
}

func attachment(name, data string) string {
	return "Content-Type: application/octet-stream; name=\"" + name + "\"\nContent-Transfer-Encoding: base64\n\n" +
		base64.StdEncoding.EncodeToString([]byte(data))
}

func body(text string, line int) []bench.Source { return []bench.Source{{Text: text, FirstLine: line}} }

func withPart(parts []bench.Source, name, text string) []bench.Source {
	return append(parts, bench.Source{Name: name, Text: text, FirstLine: 1})
}

func mailCases() []mailCase {
	const separator = "From author@example.org Mon Jan  1 10:00:00 2024\n"
	const table = "Content-Type: text/html\n\n<table><tr><td>old<td>1</table>"
	return []mailCase{
		{"plain", mailHead + "\n1\n2\n", body("1\n2\n", 4), ""},
		{"mbox", separator + mailHead + "\n>From 1\n", body("From 1\n", 5), ""},
		{"mbox of two", separator + mailHead + "\n1\n" + separator + mailHead + "\n2\n", body("1\n", 5), "only the first"},
		{"no blank line", mailHead + "MIME-Version: 1.0\nold 1\n 2\n\nnew 2\n", body("old 1\n 2\n\nnew 2\n", 4), "from line 4 on it is taken for the body"},
		{"misspelt encoding", mailHead + "Content-Transfer-Encoding: 8-bit\n\n1\n", body("1\n", 5), ""},
		{"unknown encoding", mailHead + "Content-Transfer-Encoding: x-uue\n\nend\n", body("end\n", 5), `"x-uue", is not supported`},
		{"base64 with spaces", mailHead + "Content-Transfer-Encoding: base64\n\nMT Iz\tCg==\n", body("123\n", 5), ""},
		{"control code in quoted-printable", mailHead + "Content-Transfer-Encoding: quoted-printable\n\n1\n2\f3\n", body("1\n", 1), "quoted-printable data is damaged"},
		{"comment in the type", mailHead + "Content-Type: multipart/mixed; boundary=b (c)\n\n--b\n\n1\n--b--\n", body("", 1), `boundary=b (c)", cannot be parsed`},
		{"bad parameter", mailHead + "Content-Type: text/plain; charset=\n\n1", body("1", 5), "cannot be parsed"},
		{
			"name in UTF-8", mailHead + multipart("mixed", "Content-Disposition: attachment; filename*0*=utf-8''gr%C3%B6;\n filename*1=sse.txt\n\n1"),
			withPart(body("", 1), "grösse.txt", "1"), "",
		},
		{
			"name in another charset", mailHead + multipart("mixed", "Content-Disposition: inline; filename*=iso-8859-1''gr%F6sse.txt\n\n1"),
			withPart(body("", 1), "attachment", "1"), "name of an attachment cannot be decoded",
		},
		{"broken part", mailHead + multipart("mixed", "\n1\n", "no field\n\n2\n"), body("1\n", 7), "broken at or before line 11"},
		{"part after a long one", mailHead + multipart("mixed", "Content-Type: image/png\n\n"+strings.Repeat("x", 9000), "\n1\n"), body("1\n", 11), ""},
		{
			"quoted-printable", mailHead + "Content-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: Quoted-Printable\n\ntps =3D 12=\n34 =B1 5, a=z\n",
			body("tps = 1234 ± 5, a=z\n", 1), "",
		},
		{"base64 with a footer", mailHead + "Content-Transfer-Encoding: base64\n\nMTI\nzCg==\n-- \nlist\n", body("123\n", 1), ""},
		{"base64 cut short", mailHead + "Content-Transfer-Encoding: base64\n\nMTIzCjQ1N\n", body("123\n", 5), "damaged or cut short"},
		{"MIME alone", "Content-Type: text/plain\nContent-Transfer-Encoding: base64\n\nMTIzCg==\n", body("123\n", 4), ""},
		{"charset", mailHead + "Content-Type: text/plain; charset=koi8-r\n\n\xc4\xcf 1\n", body("до 1\n", 5), ""},
		{"charset of seven bits", mailHead + "Content-Type: text/plain; charset=iso-2022-jp\n\n\x1b$BA0\x1b(B 1\n", body("前 1\n", 5), ""},
		{"UTF-8 declared as ASCII", mailHead + "Content-Type: text/plain; charset=us-ascii\n\n1 ± 2\n", body("1 ± 2\n", 5), ""},
		{"UTF-16", mailHead + "Content-Type: text/plain; charset=utf-16\nContent-Transfer-Encoding: base64\n\n/v8AMQAK\n", body("1\n", 6), ""},
		{"UTF-7", mailHead + "Content-Type: text/plain; charset=utf-7\n\n1 +ALU-s\n", body("1 +ALU-s\n", 5), `"utf-7" is not supported`},
		{"unknown charset", mailHead + "Content-Type: text/plain; charset=x-none\n\n1 \xb5s\n", body("1 µs\n", 5), `"x-none" is not supported`},
		{"alternative", mailHead + multipart("alternative", "\nold 1\n", "Content-Type: text/html\n\n<p>old 1"), body("old 1\n", 7), ""},
		{"alternative with a table", mailHead + multipart("alternative", "\nold\n1\n", table), body("| old | 1 |\n\n", 1), ""},
		{"HTML only", mailHead + table, body("| old | 1 |\n\n", 1), ""},
		{
			"attachments", mailHead + multipart("mixed", "\nsee\n", attachment("../runs.txt.gz", gzipped("1\r\n")), "Content-Type: image/png\n\nx",
				"\nmore\n", attachment("=?utf-8?q?runs.txt?=", "2\n"), attachment("a.pdf", "%PDF-1")),
			withPart(withPart(body("see\n\nmore\n", 7), "runs.txt", "1\n"), "runs.txt (2)", "2\n"), `"a.pdf" looks like a PDF`,
		},
		{
			"damaged attachment", mailHead + multipart("mixed", "\nsee\n", attachment("runs.gz", gzipped("1\n")[:12])),
			body("see\n", 7), `"runs.gz" could not be read`,
		},
		{
			"forwarded", mailHead + multipart("mixed", "\nsee\n", "Content-Type: message/rfc822\n\n"+mailHead+multipart("related", "\n1\n", attachment("r", "2"))),
			withPart(withPart(body("see\n", 7), "r", "2"), "forwarded message", "1\n"), "",
		},
		{"truncated", mailHead + "Content-Type: multipart/mixed; boundary=b\n\n--b\n\n1234\n12", body("1234\n", 7), "last MIME boundary"},
		{"stripped by an archive", mailHead + "Content-Type: multipart/mixed; boundary=b\n\n1\n", body("1\n", 5), ""},
	}
}

func TestMail(t *testing.T) {
	for _, c := range mailCases() {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			got := read(t, strings.ReplaceAll(c.input, "\n", lineEnd))
			if diff := cmp.Diff(c.want, got.Parts); diff != "" {
				t.Errorf("%s with %q:\n%s", c.name, lineEnd, diff)
			}
			if (len(got.Notes) == 0) != (c.note == "") || c.note != "" && !strings.Contains(got.Notes[0].Text, c.note) {
				t.Errorf("%s: got notes %v, want %q", c.name, got.Notes, c.note)
			}
		}
	}
}

func TestMailHeaders(t *testing.T) {
	got := read(t, `From: author at example.org (Author)
To: "Reader, A" <a@example.org>,
 b@example.org
Cc: nobody:;, team: c@example.org;
Cc: d@example.org
Reply-To: list@example.org
Subject: =?iso-8859-1?q?5_=B5s=0Afaster?=
	now
Date: Mon, 1 Jan 2024 10:00:00 +0000
Message-Id: <3@example.org>
In-Reply-To: <2@example.org> (from <a@example.org>)
References: <1@example.org>

text`)
	want := &bench.Mail{
		Subject: "5 µs faster now", From: `"Author" <author@example.org>`, Date: "Mon, 1 Jan 2024 10:00:00 +0000",
		To: []string{`"Reader, A" <a@example.org>`, "<b@example.org>"}, Cc: []string{"<c@example.org>", "<d@example.org>"},
		ReplyTo: []string{"<list@example.org>"}, MessageID: "3@example.org", References: []string{"1@example.org", "2@example.org"},
	}
	if diff := cmp.Diff(want, got.Mail()); diff != "" {
		t.Error(diff)
	}
}

func TestUnflow(t *testing.T) {
	const prose = "The figures below are the mean of five runs on an otherwise idle "
	const row = "sequential read     1001.5     1002.5     1003.5     1004.5     1005.5 "
	for _, c := range []struct{ input, want string }{
		{prose + "\nmachine.\n", prose + "machine.\n"},
		{">> " + prose + "\n>> machine. \n> Yes\n", ">> " + prose + "machine. \n> Yes\n"},
		{row + "\n1006.5\n", row + "1006.5\n"},
		{"old: 1 2 3 \n4 5\nnew: 6\n", "old: 1 2 3 4 5\nnew: 6\n"},
		{"  a 1\n From b\n", " a 1\nFrom b\n"},
		{row + "\n" + row + "\n", ""},
		{"old \n7467.4 \n7472.0 \n\nnew: 1 2 \nold: 3 4 \n", ""},
		{"clients | master with the usual settings | patched with the same ones \n--------+---\n", ""},
		{"clients master patched \n1 100 101 \n2 200 201\n", ""},
		{prose + "\n-- \nAuthor\n", ""},
	} {
		if c.want == "" {
			c.want = c.input
		}
		if got := unflow(c.input, false); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	if got := unflow(prose+"ma \nchine", true); got != prose+"machine" {
		t.Errorf("with delsp: got %q", got)
	}
}
