//go:build unix

package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
)

func wantMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Lstat(path)
	must(t, err)
	if got := info.Mode(); got.Type() != want.Type() || want.IsRegular() && got != want {
		t.Errorf("%s has mode %v, want %v", path, got, want)
	}
}

func TestPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	must(t, Write("out", saying("new")))
	wantMode(t, "out", 0o640)
	must(t, os.Chmod("out", 0o604))
	must(t, Write("out", saying("replaced")))
	wantMode(t, "out", 0o604)
}

func TestWriteProtection(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write any file")
	}
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("out", []byte("kept"), 0o400))
	if err := Write("out", saying("replaced")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("Write = %v", err)
	}
	wantContent(t, "out", "kept")
}

func TestLinksAreFollowed(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("real/deep", 0o700))
	must(t, os.Symlink("real/deep", "shortcut"))
	must(t, os.Symlink("../out", "real/deep/link"))
	for _, text := range []string{"through a dangling link", "through a live link"} {
		must(t, Write("shortcut/link", saying(text)))
		wantContent(t, "real/out", text)
		wantMode(t, "real/deep/link", fs.ModeSymlink)
	}
	must(t, os.Symlink("loop", "loop"))
	if err := Write("loop", saying("")); err == nil || !strings.Contains(err.Error(), "too many levels") {
		t.Errorf("Write through a loop = %v", err)
	}
}

func TestFIFOIsWrittenInPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("fifo", 0o600))
	written := make(chan error)
	go func() { written <- Write("fifo", saying("text")) }()
	wantContent(t, "fifo", "text")
	must(t, <-written)
	wantMode(t, "fifo", fs.ModeNamedPipe)
}

func TestDescriptorIsAppendedTo(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("log", []byte("earlier, "), 0o600))
	log, err := os.OpenFile("log", os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	must(t, Write(fmt.Sprintf("/dev/fd/%d", log.Fd()), saying("later")))
	must(t, log.Close())
	wantContent(t, "log", "earlier, later")
}
