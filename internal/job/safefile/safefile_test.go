package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func saying(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	must(t, err)
	if string(got) != want {
		t.Errorf("%s holds %q, want %q", path, got, want)
	}
}

func wantEntries(t *testing.T, want ...string) {
	t.Helper()
	got, err := filepath.Glob("*")
	must(t, err)
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestCreatesAndReplaces(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("out", saying("a long first text")))
	must(t, Write("out", saying("second")))
	wantContent(t, "out", "second")
	wantEntries(t, "out")
}

func TestFailureChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("old", saying("kept")))
	broken := errors.New("broken")
	for _, path := range []string{"old", "new"} {
		err := Write(path, func(w io.Writer) error {
			return errors.Join(saying(strings.Repeat("x", 1<<20))(w), broken)
		})
		if !errors.Is(err, broken) {
			t.Errorf("Write(%q) = %v", path, err)
		}
	}
	wantContent(t, "old", "kept")
	wantEntries(t, "old")
}

func TestNamedTempFile(t *testing.T) {
	t.Chdir(t.TempDir())
	dropped, err := newNamedTempFile("dropped")
	must(t, err)
	dropped.remove()
	kept, err := newNamedTempFile("kept")
	must(t, err)
	must(t, fill(kept.file, saying("text")))
	must(t, kept.publish("kept"))
	kept.remove()
	wantContent(t, "kept", "text")
	wantEntries(t, "kept")
}

func TestUnwritablePlaces(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("folder", 0o700))
	for path, want := range map[string]string{
		"folder":      "cannot write folder: it is a folder",
		"folder/":     "cannot write folder/: give the name of a file, not of a folder",
		"missing/out": "cannot write missing/out: the folder missing does not exist",
	} {
		if _, err := Create(path); err == nil || err.Error() != want {
			t.Errorf("Create(%q) = %v, want %s", path, err, want)
		}
	}
}
