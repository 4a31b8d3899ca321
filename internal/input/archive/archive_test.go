package archive

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/benchsig/benchsig/internal/input/packtest"
)

const separator = "From author@example.org Mon Jan  1 10:00:00 2024\n"

func mail(n int) string { return fmt.Sprintf("From: author@example.org\nSubject: %d\n\nbody\n", n) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func stored(w io.Writer) io.WriteCloser { return must(gzip.NewWriterLevel(w, gzip.NoCompression)) }

// inFolder moves the test to a new folder with the given files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		must(0, os.MkdirAll(filepath.Dir(name), 0o700))
		must(0, os.WriteFile(name, []byte(text), 0o600))
	}
}

// list gives the text of each message, and the place and cause of each fault.
func list(path string) []string {
	var a Archive
	must(0, a.Add(path, "reports"))
	var got []string
	for message := range a.Messages() {
		if message.Err != nil {
			message.Text = filepath.ToSlash(message.Place) + ": " + message.Err.Error()
		}
		got = append(got, message.Text)
	}
	return got
}

func TestKindsAreToldByContent(t *testing.T) {
	mailbox := separator + mail(1) + separator + mail(2)
	for name, files := range map[string]map[string]string{
		"mbox":    {"in": "\n" + mailbox},
		"gzip":    {"in/list.dat": packtest.Packed(mailbox, stored)},
		"xz":      {"in": packtest.Packed(mailbox, func(w io.Writer) io.WriteCloser { return must(xz.NewWriter(w)) })},
		"zstd":    {"in": packtest.Packed(mailbox, func(w io.Writer) io.WriteCloser { return must(zstd.NewWriter(w)) })},
		"Maildir": {"in/cur/1.host:2,S": mail(1), "in/new/2.host": mail(2), "in/tmp/3": mail(3), "in/uidlist": "1"},
		"folder":  {"in/a.eml": mail(1), "in/deep/b.msg": mail(2), "in/.hidden": mail(3), "in/.git/config": "x"},
	} {
		inFolder(t, files)
		if diff := cmp.Diff([]string{mail(1), mail(2)}, list("in")); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestFaultsHaveAPlaceAndDoNotStopTheRest(t *testing.T) {
	cut := packtest.Packed(separator+mail(1)+separator+mail(2), stored)
	inFolder(t, map[string]string{
		"a.gz": cut[:strings.LastIndex(cut, "body")], "b.gz": "\x1f\x8bnot really gzip", "c.json": "{}", "d.txt": "a post",
		"e.eml": mail(3) + strings.Repeat("x", MaxMessage), "reports/index.html": "<html>",
	})
	want := []string{
		mail(1),
		"a.gz:6: the gzip data is cut short, so nothing from here on could be read",
		"b.gz: the gzip data cannot be decompressed (gzip: invalid header)",
		"c.json: " + ErrNotMessage.Error(),
		"a post",
		"e.eml: it is over the limit of 32 MiB for a message",
	}
	if diff := cmp.Diff(want, list(".")); diff != "" {
		t.Error(diff)
	}
}

func TestPublicInbox(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	inFolder(t, nil)
	git := func(input string, args ...string) {
		command := exec.Command("git", args...)
		command.Stdin = strings.NewReader(input)
		if out, err := command.CombinedOutput(); err != nil {
			t.Fatalf("git %v: %v: %s", args, err, out)
		}
	}
	epoch := func(path string, blobs ...string) {
		var history strings.Builder
		for _, blob := range blobs {
			fmt.Fprintf(&history, "commit refs/heads/master\ncommitter Author <author@example.org> 1 +0000\ndata 0\ndeleteall\nM 644 inline %s\ndata %d\n%s\n",
				blob[:1], len(blob)-1, blob[1:])
		}
		git("", "init", "--quiet", "--bare", "--initial-branch=master", path)
		git(history.String(), "--git-dir", path, "fast-import", "--quiet")
	}
	epoch("inbox/git/0.git", "m"+mail(1), "m"+mail(9), "d"+mail(9), "m"+mail(2))
	epoch("inbox/git/1.git", "m"+mail(3))
	epoch("code.git", "x")
	git("", "clone", "--quiet", "inbox/git/0.git", "clone")
	for path, want := range map[string][]string{
		"inbox":           {mail(1), mail(2), mail(3)},
		"inbox/git/1.git": {mail(3)},
		"clone":           {mail(1), mail(2)},
		"code.git":        {`code.git: no commit holds a message as "m": it is not a public-inbox v2 repository`},
	} {
		if diff := cmp.Diff(want, list(path)); diff != "" {
			t.Errorf("%s:\n%s", path, diff)
		}
	}
}

func TestHoldsSeveralGivesBackAllThatItRead(t *testing.T) {
	long := strings.Repeat("12.5\n", 100000)
	for input, want := range map[string]bool{
		"": false, long: false, mail(1): false, separator + mail(1) + long: false,
		separator + mail(1) + separator + mail(2) + long:             true,
		packtest.Packed(separator+mail(1)+separator+mail(2), stored): true,
	} {
		inFolder(t, map[string]string{"in": input})
		file := must(os.Open("in"))
		for _, r := range []io.Reader{strings.NewReader(input), file} {
			got, whole := HoldsSeveral(r)
			if rest := string(must(io.ReadAll(whole))); got != want || rest != input {
				t.Errorf("%.60q from a %T: got %v and %d of %d bytes", input, r, got, len(rest), len(input))
			}
		}
		must(0, file.Close())
	}
}
