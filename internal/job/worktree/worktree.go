// Package worktree checks out git revisions in temporary folders.
package worktree

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/internal/job/shell"
)

// Present stands for the user's own tree, with its changes.
const Present = "."

// Revision is a state of the repository that holds the working folder.
type Revision struct {
	// Name is as the user gave it.
	Name   string
	Commit string
	// Changes is a hash of the changes to tracked files, if Name is Present and there are any.
	Changes string
}

// Resolve finds the commit that a name stands for.
func Resolve(ctx context.Context, name string) (Revision, error) {
	if _, err := git(ctx, "rev-parse", "--show-toplevel"); err != nil {
		return Revision{}, fmt.Errorf("--rev needs git and a repository around the working folder: %w", err)
	}
	wanted := name
	if name == Present {
		wanted = "HEAD"
	}
	commit, err := git(ctx, "rev-parse", "--verify", "--end-of-options", wanted+"^{commit}")
	if err != nil {
		return Revision{}, fmt.Errorf("--rev %q names no commit; give a branch, a tag or a hash, or . for the tree as it stands", name)
	}
	revision := Revision{Name: name, Commit: commit}
	if name != Present {
		return revision, nil
	}
	// Unlike git diff, this leaves the index alone.
	changes, err := git(ctx, "diff-index", "--patch", "--full-index", "--no-ext-diff", commit)
	if changes != "" {
		revision.Changes = fmt.Sprintf("%.8x", sha256.Sum256([]byte(changes)))
	}
	return revision, err
}

// Tree is a revision that is checked out.
type Tree struct {
	// Dir is the tree's counterpart of the working folder.
	Dir string
	// removal has the arguments with which git removes the tree.
	removal []string
	root    string
	disarm  func()
}

// Checkout makes a tree in the system's temporary folder. The caller must remove it.
func Checkout(ctx context.Context, revision Revision) (*Tree, error) {
	prefix, err := git(ctx, "rev-parse", "--show-prefix")
	if err != nil {
		return nil, err
	}
	root, err := os.MkdirTemp("", "benchsig-")
	if err != nil {
		return nil, fmt.Errorf("cannot check out %s: %w", revision.Name, err)
	}
	tree := &Tree{Dir: filepath.Join(root, prefix), root: root, removal: []string{"worktree", "remove", "--force", "--force", root}}
	if tree.disarm, err = shell.IfKilled(slices.Concat([]string{"git"}, tree.removal)...); err != nil {
		return nil, errors.Join(err, os.Remove(root))
	}
	// The repository's hooks are not among the commands that the user typed. Git is
	// left to finish, since it would leave its records behind if it were killed.
	_, err = git(context.WithoutCancel(ctx), "-c", "core.hooksPath="+os.DevNull, "worktree", "add", "--quiet", "--detach", root, revision.Commit)
	if err != nil {
		tree.disarm()
		return nil, errors.Join(fmt.Errorf("cannot check out %s: %w", revision.Name, err), os.RemoveAll(root))
	}
	if _, err := os.Stat(tree.Dir); err != nil {
		return nil, errors.Join(fmt.Errorf("%s has no folder %s; start from a folder that every revision has", revision.Name, prefix), tree.Remove())
	}
	return tree, nil
}

// Remove deletes the tree with all that was built in it, and the repository's record of it.
func (t *Tree) Remove() error {
	defer t.disarm()
	// Some builds leave folders that cannot be written, and so not emptied.
	_ = filepath.WalkDir(t.root, func(path string, entry os.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	// Git refuses a tree that a command has damaged, but forgets one that is gone.
	removeErr := os.RemoveAll(t.root)
	if _, err := git(context.Background(), t.removal...); err != nil || removeErr != nil {
		return fmt.Errorf("cannot remove the worktree %s; delete it and run git worktree prune: %w", t.root, errors.Join(removeErr, err))
	}
	return nil
}

func git(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	// In a git hook this names the user's own index, which a checkout would overwrite.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "GIT_INDEX_FILE=") })
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = errors.New(string(bytes.TrimSpace(exit.Stderr)))
	}
	return strings.TrimSuffix(string(out), "\n"), err
}
