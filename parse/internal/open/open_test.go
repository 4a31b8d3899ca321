package open

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
	"golang.org/x/text/encoding/unicode"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/packtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func gzipped(text string) string {
	return packtest.Packed(text, func(w io.Writer) io.WriteCloser { return must(gzip.NewWriterLevel(w, gzip.BestSpeed)) })
}

func read(t *testing.T, input string) Document {
	t.Helper()
	document, err := Read(strings.NewReader(input))
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	const text = "before: 1.5 µs ± 0.1\nafter: 1.2 µs – good\n"
	utf16 := func(order unicode.Endianness) string {
		return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text))
	}
	inputs := map[string]string{
		"plain":          text,
		"BOM":            "\ufeff" + text,
		"CRLF":           strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(text, "\n", "\r"),
		"CRCRLF":         strings.ReplaceAll(text, "\n", "\r\r\n"),
		"Windows-1252":   "before: 1.5 \xb5s \xb1 0.1\nafter: 1.2 \xb5s \x96 good\n",
		"mixed":          "before: 1.5 \xb5s \xb1 0.1\nafter: 1.2 µs – good\n",
		"colour":         "\x1b]0;title\a\x1b[1;32mbefore\x1b(B\x1b[m: \x1b71.5 µs ± 0.1\x1b[K\n\x1b]8;;file:x\x1b\\after\x1b]8;;\x1b\\: 1.2 µs – good\n",
		"UTF-16LE":       utf16(unicode.LittleEndian),
		"UTF-16BE":       utf16(unicode.BigEndian),
		"gzip":           gzipped(text),
		"gzip members":   gzipped(text[:9]) + gzipped(text[9:]),
		"gzip twice":     gzipped(gzipped(text)),
		"gzip of UTF-16": gzipped(utf16(unicode.LittleEndian)),
		"xz":             packtest.Packed(text, func(w io.Writer) io.WriteCloser { return must(xz.NewWriter(w)) }),
		"zstd":           packtest.Packed(text, func(w io.Writer) io.WriteCloser { return must(zstd.NewWriter(w)) }),
	}
	for name, input := range inputs {
		got, err := Read(iotest.OneByteReader(strings.NewReader(input)))
		if diff := cmp.Diff(plain(text), got); err != nil || diff != "" {
			t.Errorf("%s: error %v, diff:\n%s", name, err, diff)
		}
	}
}

func TestEncodingHoldsPastALongStartInASCII(t *testing.T) {
	start := strings.Repeat("old: 12 ms\n", 1000)
	for _, end := range []string{"1 µs ± 2\n", "1 \xb5s \xb1 2\n"} {
		if diff := cmp.Diff(plain(start+"1 µs ± 2\n"), read(t, start+end)); diff != "" {
			t.Errorf("%q:\n%s", end, diff)
		}
	}
}

func TestOpenEscapeCodeEndsWithItsLine(t *testing.T) {
	if diff := cmp.Diff(plain("old: 1\nnew: 2\n3\n"), read(t, "old: 1\x1b]0;title\nnew: 2\x1b[\n3\n")); diff != "" {
		t.Error(diff)
	}
}

func TestTextThatResemblesMailPassesWhole(t *testing.T) {
	for _, text := range []string{
		"",
		"goos: linux\ngoarch: amd64\ndate: today\n\nBenchmarkA 1 2 ns/op\n",
		"Subject: a patch\n\nbefore: 1\n",
		"From: Author <author@example.org>\nSubject: pasted\nbefore: 1 2 3\nafter: 4 5 6\n\nThanks\n",
		"From: Author <author@example.org>\nSubject: pasted\nHello,\nbefore 1\n",
		"public inbox for list@example.org\nFrom: Author <author@example.org>\nSubject: page\n\n1\n",
		"From the first run on Mon Jan 1 10:00:00 2024\nwe have 12 ms\n",
		"Date: Mon, 01 Jan 2024 10:00:00 GMT\nContent-Type: text/html\n\n12 ms\n",
		"<before> 1 2 3\n",
	} {
		if diff := cmp.Diff(plain(text), read(t, text)); diff != "" {
			t.Errorf("%q:\n%s", text, diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	whole := gzipped(strings.Repeat("12.5\n", 100))
	nested := mailHead + strings.Repeat("Content-Type: message/rfc822\n\n", maxMIMEDepth+1)
	for _, c := range []struct{ input, want string }{
		{"%PDF-1.7\n", "a PDF"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "a PNG image"},
		{"PK\x03\x04\x14\x00xl/workbook.xml", "(xlsx), not text; save the sheet as CSV"},
		{gzipped("name" + strings.Repeat("\x00", 253) + "ustar"), "a tar archive"},
		{strings.Repeat("\x00", 100), "binary data"},
		{"1\x002\x00\n\x00", "binary data"},
		{whole[:len(whole)-9], "the gzip data is cut short"},
		{whole[:len(whole)-8] + "12345678", "the gzip data cannot be decompressed"},
		{"\xfd7zXZ\x00\x00\x04\xe6\xd6\xb4\x46\x02\x00\x21\x01\x25\x00\x00\x00", "dictionary is over the limit"},
		{gzipped(gzipped(gzipped(whole))), "more than 3 times"},
		{nested, "limit of 32 deep"},
		{mailHead + "Content-Type: multipart/mixed; boundary=b\n\n" + strings.Repeat("--b\n\n", maxMIMEParts+1), "limit of 10000 MIME parts"},
		{"<html>" + strings.Repeat("<div>", 10000), "the HTML cannot be read"},
	} {
		if _, err := Read(strings.NewReader(c.input)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got error %v, want %q", err, c.want)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	const limit = 3 << 20
	full := strings.Repeat("1234567\n", limit/8)
	path := filepath.Join(t.TempDir(), "runs")
	for name, load := range map[string]func(string) (string, error){
		"string":     func(text string) (string, error) { return readAll(strings.NewReader(text), limit) },
		"stream":     func(text string) (string, error) { return readAll(iotest.HalfReader(strings.NewReader(text)), limit) },
		"compressed": func(text string) (string, error) { return decompress(gzipped(text), limit) },
		"file": func(text string) (string, error) {
			must(0, os.WriteFile(path, []byte(text), 0o600))
			file := must(os.Open(path))
			defer func() { must(0, file.Close()) }()
			return readAll(file, limit)
		},
	} {
		if got, err := load(full); err != nil || got != full {
			t.Errorf("%s at the limit: %d bytes, error %v", name, len(got), err)
		}
		if _, err := load(full + "1"); err == nil || !strings.Contains(err.Error(), "limit of 3 MiB") {
			t.Errorf("%s over the limit: error %v", name, err)
		}
	}
}

func TestHTML(t *testing.T) {
	const source = `<!DOCTYPE html><title>no</title><style>p{}</style><p>Times
 in <b>ms</b>:</p><table><caption>Sort</caption>
<tr><th rowspan=2>rows<th colspan=2>build<tr><th>old<th>new<tr><td>10<td>1.5<td>a|b<tr><td>20<td colspan=2>7</table>
<blockquote>said<br><blockquote><pre>a   1
  b 2</pre></blockquote></blockquote><div>x&nbsp;&nbsp;&lt;3</div><table><tr><td><pre>laid  out</pre></td><td>page</table>`
	const want = `Times in ms:

Sort
| rows | build | build |
| rows | old | new |
| 10 | 1.5 | a/b |
| 20 | 7 |  |

> said
> > a   1
> >   b 2
x  <3

laid  out
page

`
	if diff := cmp.Diff(plain(want), read(t, source)); diff != "" {
		t.Error(diff)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range mailCases() {
		f.Add(c.input)
	}
	f.Add(gzipped("1\r\n\x1b[1m2"))
	f.Add("\xff\xfe1\x00")
	f.Add(`<html><pre id=b>From: a@example.org` + "\n\n" + `1</pre><table><tr><td rowspan=2>1<td>2<tr><td>&#27;</table>`)
	f.Fuzz(func(t *testing.T, input string) {
		document, err := Read(strings.NewReader(input))
		if err != nil {
			return
		}
		names := map[string]bool{}
		for i, part := range document.Parts {
			if !isClean(part) || names[part.Name] || (i == 0) != (part.Name == "") {
				t.Errorf("part %d breaks the contract: %+q", i, []string{part.Name, part.Text})
			}
			names[part.Name] = true
		}
		if len(document.Parts) == 0 {
			t.Error("no parts")
		}
	})
}

func isClean(part bench.Source) bool {
	text := part.Name + part.Text
	return utf8.ValidString(text) && !strings.ContainsAny(text, "\r\x1b") && part.FirstLine > 0
}
