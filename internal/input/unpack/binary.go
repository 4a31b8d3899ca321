package unpack

import "strings"

// Binary is a kind of file that holds no text to read.
type Binary struct {
	// Name completes "looks like ...".
	Name   string
	Remedy string
}

const (
	sampleSize = 1024

	giveText = "give the figures as text"
	saveCSV  = "save the sheet as CSV"
	extract  = "unpack it and give the files inside"
)

// signatures are tried in order. A file matches if it starts with magic and,
// where member is set, names that member.
var signatures = [...]struct {
	magic, member string
	Binary
}{
	{"%PDF-", "", Binary{"a PDF", "extract its text with pdftotext -layout"}},
	{"\x89PNG\r\n", "", Binary{"a PNG image", giveText}},
	{"\xff\xd8\xff", "", Binary{"a JPEG image", giveText}},
	{"GIF87a", "", Binary{"a GIF image", giveText}},
	{"GIF89a", "", Binary{"a GIF image", giveText}},
	{"PK\x03\x04", "xl/workbook", Binary{"an Excel workbook (xlsx)", saveCSV}},
	{"PK\x03\x04", "opendocument.spreadsheet", Binary{"an OpenDocument spreadsheet (ods)", saveCSV}},
	{"PK\x03\x04", "word/document", Binary{"a Word document (docx)", "save it as plain text"}},
	{"PK\x03\x04", "", Binary{"a zip archive", extract}},
	{"7z\xbc\xaf\x27\x1c", "", Binary{"a 7z archive", extract}},
	{"\xd0\xcf\x11\xe0", "", Binary{"an Office file (xls, doc or msg)", "save it as CSV, plain text or .eml"}},
	{"\x7fELF", "", Binary{"a program", "run it and give its output"}},
	{"SQLite format 3\x00", "", Binary{"an SQLite database", "export the table as CSV"}},
	{"PERFILE2", "", Binary{"a perf.data profile", "give the output of perf stat"}},
}

// Identify says what data is, if it is not text. UTF-16 counts as binary.
func Identify(data string) (Binary, bool) {
	for _, s := range &signatures {
		if strings.HasPrefix(data, s.magic) && strings.Contains(data, s.member) {
			return s.Binary, true
		}
	}
	if !controlHeavy(data[:min(len(data), sampleSize)]) {
		return Binary{}, false
	}
	const tarMagicAt = 257
	if len(data) > tarMagicAt && strings.HasPrefix(data[tarMagicAt:], "ustar") {
		return Binary{"a tar archive", extract}, true
	}
	return Binary{"binary data", giveText}, true
}

// controlHeavy lets a stray control code pass, as logs have them. One in ten
// random bytes is such a code.
func controlHeavy(sample string) bool {
	controls := 0
	for i := range len(sample) {
		if c := sample[i]; c < ' ' && (c < '\a' || c > '\r' && c != '\x1b') {
			controls++
		}
	}
	return controls > 1 && controls*32 > len(sample)
}
