package outdir

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

const (
	pdf  = "%PDF-1.3\ntrailer\n<<>>\nstartxref\n9\n%%EOF\n"
	line = `{"benchsig_batch":1,"subject":"a"}` + "\n"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func text(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

func open(t *testing.T, path string) *Folder {
	t.Helper()
	f, err := Open(path, false)
	check(t, err)
	t.Cleanup(f.Close)
	return f
}

// filled returns a folder as a run leaves it, and the name of its PDF.
func filled(t *testing.T) (f *Folder, name string) {
	t.Helper()
	f = open(t, t.TempDir())
	defer f.Close()
	name = f.NamePDF(time.Time{}, "sort", "1@example.org")
	check(t, f.WritePDF(name, "key", []byte(pdf)))
	check(t, f.WriteResults(text(line+strings.Replace(line, "a\"", strings.Repeat("a", 100000)+"\"", 1))))
	check(t, f.WriteIndex(text("<html>\n")))
	return f, name
}

func edit(t *testing.T, from, to string, change func(string) string) {
	t.Helper()
	content, err := os.ReadFile(from)
	check(t, err)
	check(t, os.WriteFile(to, []byte(change(string(content))), 0o600))
}

func TestItsOwnFilesAreKnownAgain(t *testing.T) {
	first, name := filled(t)
	before, err := os.Stat(first.at(Index))
	check(t, err)
	f := open(t, first.path)
	if again := f.NamePDF(time.Time{}, "sort", "1@example.org"); again != name || !f.IsCurrent(name, "key") || f.IsCurrent(name, "other") {
		t.Errorf("%s is not known again, but named %s", name, again)
	}
	check(t, f.WriteIndex(text("<html>\n")))
	if after, err := os.Stat(f.at(Index)); err != nil || !os.SameFile(before, after) {
		t.Error("an unchanged index was written again")
	}
}

func TestFilesOfOthersAreRefused(t *testing.T) {
	for _, c := range []struct{ name, old, replacement, want string }{
		{Index, "<html>", "<html>mine", "was not written by"},
		{Index, "-->\n", "-->\nmine\n", "was not written by"},
		{Index, "benchsig-batch", "mine", "was not written by"},
		{Index, "format 1", "format 2", "is in format 2"},
		{Results, line, line + "{\"mine\":1}\n", "was not written by"},
		{Results, ":1,", ":2,", "is in format 2"},
	} {
		f, _ := filled(t)
		edit(t, f.at(c.name), f.at(c.name), func(s string) string { return strings.Replace(s, c.old, c.replacement, 1) })
		if _, err := Open(f.path, false); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %q: got error %v", c.name, c.replacement, err)
		}
	}
}

func TestLinksAreNotWrittenThrough(t *testing.T) {
	for _, name := range []string{Index, Results, Threads} {
		folder := t.TempDir()
		if os.Symlink(filepath.Join(t.TempDir(), "target"), filepath.Join(folder, name)) != nil {
			t.Skip("links cannot be made here")
		}
		if _, err := Open(folder, false); err == nil {
			t.Errorf("a link named %s was accepted", name)
		}
	}
}

func TestOnlyItsOwnStalePDFsAreRemoved(t *testing.T) {
	first, edited := filled(t)
	stale := first.NamePDF(time.Time{}, "gone", "2@example.org")
	check(t, first.WritePDF(stale, "key", []byte(pdf)))
	edit(t, first.at(stale), first.at("threads/copy.pdf"), strings.Clone)
	edit(t, first.at(edited), first.at(edited), func(s string) string { return s + "an annotation\n" })
	check(t, os.WriteFile(first.at("threads/.benchsig-"+strings.Repeat("A", 26)+".tmp"), nil, 0o600))

	f := open(t, first.path)
	if name := f.NamePDF(time.Time{}, "sort", "1@example.org"); name == edited {
		t.Error("the edited PDF would be replaced")
	}
	removed, err := f.Remove(f.Stale())
	check(t, err)
	left, err := os.ReadDir(f.at(Threads))
	check(t, err)
	if removed != 1 || len(left) != 2 || left[0].Name() != "copy.pdf" || left[1].Name() != filepath.Base(edited) {
		t.Errorf("removed %d, and left %v", removed, left)
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	f, _ := filled(t)
	err := f.WriteIndex(func(w io.Writer) error { return errors.Join(text("half")(w), io.ErrShortWrite) })
	content, _ := os.ReadFile(f.at(Index))
	if entries, _ := os.ReadDir(f.path); err == nil || !strings.HasPrefix(string(content), "<html>") || len(entries) != 3 {
		t.Errorf("error %v, index %q, files %v", err, content, entries)
	}
}

func TestNamesAreSafe(t *testing.T) {
	f := open(t, t.TempDir())
	safe := regexp.MustCompile(`^threads/undated-[a-z0-9-]{8,72}\.pdf$`)
	seen := map[string]bool{}
	for _, subject := range []string{"", "", "../../etc/x", `C:\nul`, "性能\x00\n", strings.Repeat("long ", 500), strings.Repeat("x", 500)} {
		name := f.NamePDF(time.Time{}, subject, "same")
		if !safe.MatchString(name) || seen[name] {
			t.Errorf("%.20q is named %s", subject, name)
		}
		seen[name] = true
	}
}

func TestASecondRunIsRefusedUntilTheFirstEnds(t *testing.T) {
	first := open(t, filepath.Join(t.TempDir(), "new"))
	if _, err := Open(first.path, true); !errors.Is(err, errLocked) {
		t.Errorf("got error %v", err)
	}
	check(t, first.WriteIndex(text("<html>\n")))
	first.Close()
	open(t, first.path).Close()
}
