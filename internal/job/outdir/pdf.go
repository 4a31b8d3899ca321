package outdir

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

// ThreadMark is what stands for a thread's ID in the name of its PDF.
type ThreadMark [8]byte

// MarkOf returns the mark of a thread.
func MarkOf(threadID string) (mark ThreadMark) {
	sum := sha256.Sum256([]byte(threadID))
	hex.Encode(mark[:], sum[:len(mark)/2])
	return mark
}

// NamePDF reserves the path of a thread's PDF within the folder. It is the same
// on every run, unless a file of someone else's has taken it.
func (f *Folder) NamePDF(date time.Time, subject, threadID string) string {
	day := "undated"
	if !date.IsZero() {
		day = date.Format(time.DateOnly)
	}
	stem := fmt.Sprintf("%s/%s-%s%s", Threads, day, slug(subject), MarkOf(threadID))
	name := stem + ".pdf"
	for n := 2; f.named[name] || f.isTaken(name); n++ {
		name = fmt.Sprintf("%s-%d.pdf", stem, n)
	}
	f.named[name] = true
	return name
}

func (f *Folder) isTaken(name string) bool {
	if _, err := os.Lstat(f.at(name)); err != nil {
		return false
	}
	_, err := f.inspect(name)
	return err != nil
}

// slug returns the first words of subject in ASCII letters and digits, each with a hyphen after it.
func slug(subject string) string {
	const longest = 60
	var out strings.Builder
	for word := range strings.FieldsFuncSeq(strings.ToLower(subject), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }) {
		if out.Len()+len(word) > longest {
			break
		}
		out.WriteString(word + "-")
	}
	return out.String()
}

// IsCurrent reports whether a PDF is there, unchanged, and was written with key.
// It may be called from any goroutine.
func (f *Folder) IsCurrent(name, key string) bool {
	found, err := f.inspect(name)
	return err == nil && found.key == key
}

// WritePDF writes a PDF under a name from NamePDF. The key is one word.
func (f *Folder) WritePDF(name, key string, pdf []byte) error {
	// A comment before the last keyword moves nothing that the file points to.
	end := bytes.LastIndex(pdf, []byte("\nstartxref")) + 1
	if end == 0 {
		return errors.New("benchsig drew a PDF without an end; please report this bug")
	}
	if err := makeFolder(f.at(Threads)); err != nil {
		return err
	}
	sum := newSum(name)
	sum.Write(pdf[:end])
	return f.replace(name, func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "%s%% %s\n%s", pdf[:end], seal{Format, key, sum.String()}, pdf[end:])
		return err
	}, func() error {
		_, err := f.inspect(name)
		return err
	})
}

// StalePDF is a PDF of an earlier run that this one has not named.
type StalePDF struct {
	Thread ThreadMark
	name   string
}

// Stale lists the PDFs that Remove may be given.
func (f *Folder) Stale() []StalePDF {
	var stale []StalePDF
	entries, _ := os.ReadDir(f.at(Threads))
	for _, entry := range entries {
		pdf := StalePDF{name: Threads + "/" + entry.Name()}
		if f.named[pdf.name] || f.isTaken(pdf.name) {
			continue
		}
		for word := range strings.SplitSeq(strings.TrimSuffix(pdf.name, ".pdf"), "-") {
			if len(word) == len(pdf.Thread) {
				copy(pdf.Thread[:], word)
			}
		}
		stale = append(stale, pdf)
	}
	return stale
}

// Remove removes PDFs, and counts them.
func (f *Folder) Remove(stale []StalePDF) (removed int, err error) {
	for i, pdf := range stale {
		if err := os.Remove(f.at(pdf.name)); err != nil {
			return i, fmt.Errorf("cannot clear away an old report: %w", err)
		}
	}
	return len(stale), nil
}
