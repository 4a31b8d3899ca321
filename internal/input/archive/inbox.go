package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// typicalMessage weighs a commit against the bytes of files, for the progress.
const typicalMessage = 8 << 10

// repository is the git directory of one epoch of a public-inbox v2 archive. Each
// commit holds a message as the blob "m", or withdraws one as the blob "d".
type repository string

// addInbox adds folder if it is an inbox with its epochs, one epoch, or a clone of one.
func (a *Archive) addInbox(folder string) (found bool, err error) {
	epochs, _ := os.ReadDir(filepath.Join(folder, "git"))
	for _, epoch := range epochs {
		path := filepath.Join(folder, "git", epoch.Name())
		if _, err := strconv.Atoi(strings.TrimSuffix(epoch.Name(), ".git")); err == nil && isGitDirectory(path) {
			if found, err = true, a.addRepository(repository(path)); err != nil {
				return true, err
			}
		}
	}
	clone := filepath.Join(folder, ".git")
	switch {
	case found:
		return true, nil
	case isGitDirectory(folder):
		return true, a.addRepository(repository(folder))
	case isGitDirectory(clone) && repository(clone).endsWithMessage():
		return true, a.addRepository(repository(clone))
	}
	return false, nil
}

func isGitDirectory(path string) bool {
	_, err := os.Stat(filepath.Join(path, "HEAD"))
	return err == nil && isFolder(filepath.Join(path, "objects"))
}

func (a *Archive) addRepository(r repository) error {
	out, err := r.output("", "rev-list", "--reverse", "--branches")
	if err != nil {
		return err
	}
	commits := strings.Fields(out)
	a.size += int64(len(commits)) * typicalMessage
	a.sources = append(a.sources, func(yield func(Message) bool) bool {
		wanted := true
		err := r.read(commits, func(message Message) bool {
			a.done.Add(typicalMessage)
			wanted = yield(message)
			return wanted
		})
		return wanted && (err == nil || yield(Message{Place: string(r), Err: err}))
	})
	return nil
}

func (r repository) endsWithMessage() bool {
	names, err := r.names("HEAD")
	return err == nil && (names == "m\n" || names == "d\n")
}

// names lists the files of a commit, a line each.
func (r repository) names(commit string) (string, error) {
	return r.output("", "ls-tree", "--name-only", commit)
}

func (r repository) git(input string, args ...string) (*exec.Cmd, *bytes.Buffer) {
	command := exec.Command("git", append([]string{"--git-dir", string(r)}, args...)...)
	// A partial clone would otherwise go to the network for what it lacks.
	command.Env = append(os.Environ(), "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none")
	var complaints bytes.Buffer
	command.Stdin, command.Stderr = strings.NewReader(input), &complaints
	return command, &complaints
}

func (r repository) output(input string, args ...string) (string, error) {
	command, complaints := r.git(input, args...)
	out, err := command.Output()
	return string(out), gitError(err, complaints)
}

func gitError(err error, complaints *bytes.Buffer) error {
	if errors.Is(err, exec.ErrNotFound) {
		return errors.New("it is a git repository, and git is not installed")
	}
	if first, _, _ := strings.Cut(complaints.String(), "\n"); err != nil && first != "" {
		return fmt.Errorf("git failed: %s", first)
	}
	return err
}

// blob is a message and the commit that added it. Its id is empty if the commit has none.
type blob struct{ commit, id string }

// blobs lists the messages that were not withdrawn.
func (r repository) blobs(commits []string) ([]blob, error) {
	var request strings.Builder
	for _, commit := range commits {
		request.WriteString(commit + ":m\n" + commit + ":d\n")
	}
	out, err := r.output(request.String(), "cat-file", "--buffer", "--batch-check=%(objectname)")
	answers := strings.Split(out, "\n")
	if err != nil || len(answers) < 2*len(commits) {
		return nil, cmp.Or(err, errors.New("git did not list every commit"))
	}
	var blobs []blob
	added := map[string]int{}
	for i, commit := range commits {
		// Where there is no such blob, the answer is the question and " missing".
		switch m, d := answers[2*i], answers[2*i+1]; {
		case !strings.Contains(m, " "):
			added[m] = len(blobs)
			blobs = append(blobs, blob{commit, m})
		case strings.Contains(d, " "):
			blobs = append(blobs, blob{commit: commit})
		default:
			if at, ok := added[d]; ok {
				blobs[at].commit = ""
			}
		}
	}
	return slices.DeleteFunc(blobs, func(b blob) bool { return b.commit == "" }), nil
}

func (r repository) read(commits []string, yield func(Message) bool) error {
	blobs, err := r.blobs(commits)
	if err != nil {
		return err
	}
	var request strings.Builder
	for _, each := range blobs {
		if each.id != "" {
			request.WriteString(each.id + "\n")
		}
	}
	if request.Len() == 0 && len(blobs) > 0 {
		return errors.New(`no commit holds a message as "m": it is not a public-inbox v2 repository`)
	}
	command, complaints := r.git(request.String(), "cat-file", "--buffer", "--batch=%(objectsize)")
	pipe, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return gitError(err, complaints)
	}
	err = r.readBlobs(blobs, bufio.NewReaderSize(pipe, 64<<10), yield)
	// With the pipe closed, git ends even if it has more to say.
	_ = pipe.Close()
	_ = command.Wait()
	return gitError(err, complaints)
}

func (r repository) readBlobs(blobs []blob, answers *bufio.Reader, yield func(Message) bool) error {
	for _, each := range blobs {
		message := Message{Place: fmt.Sprintf("%s, commit %.12s", r, each.commit), Err: errors.New("its message is missing from the repository")}
		if each.id == "" {
			// A commit that sets an inbox up, or that was purged, never had one.
			if names, err := r.names(each.commit); err == nil && !slices.Contains(strings.Fields(names), "m") {
				continue
			}
		} else {
			line, err := answers.ReadString('\n')
			if err != nil {
				return fmt.Errorf("git stopped at commit %.12s", each.commit)
			}
			if size, err := strconv.Atoi(strings.TrimSpace(line)); err == nil {
				message.Text, message.Err = readBlob(answers, size)
			}
		}
		if !yield(message) {
			break
		}
	}
	return nil
}

// readBlob reads size bytes and the line break after them.
func readBlob(answers *bufio.Reader, size int) (string, error) {
	var refusal error
	kept := size
	if size > MaxMessage {
		kept, refusal = headSize, errTooLarge
	}
	data := make([]byte, kept)
	if _, err := io.ReadFull(answers, data); err != nil {
		return "", err
	}
	if _, err := answers.Discard(size - kept + 1); err != nil {
		return "", err
	}
	return string(data), refusal
}
