package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/benchsig/benchsig/parse"
)

// standardStream stands for standard input or output in place of a path.
const standardStream = "-"

// openInputs opens the FILE arguments. The caller closes them with closeInputs.
func openInputs(args []string, std streams) ([]parse.Input, error) {
	if len(args) == 0 {
		if isTerminal(std.in) {
			return nil, errors.New(shortUsage)
		}
		return []parse.Input{{Data: std.in}}, nil
	}
	var inputs []parse.Input
	stdinTaken := false
	for _, arg := range args {
		label, path := splitLabel(arg)
		input := parse.Input{Label: label, Data: std.in}
		var err error
		switch {
		case path != standardStream:
			input.Name = path
			input.Data, err = openFile(path)
		case stdinTaken:
			err = errors.New("standard input (-) can be read only once")
		default:
			stdinTaken = true
		}
		if err != nil {
			closeInputs(inputs)
			return nil, err
		}
		inputs = append(inputs, input)
	}
	return inputs, nil
}

func closeInputs(inputs []parse.Input) {
	for _, input := range inputs {
		if file, ok := input.Data.(*os.File); ok && input.Name != "" {
			_ = file.Close()
		}
	}
}

// splitLabel reads LABEL=FILE. Either part may hold a "=", so the longest path that
// exists wins, and where none does the argument is taken whole.
func splitLabel(arg string) (label, path string) {
	if exists(arg) {
		return "", arg
	}
	for i := 1; i < len(arg); i++ {
		if rest := arg[i+1:]; arg[i] == '=' && (rest == standardStream || exists(rest)) {
			return arg[:i], rest
		}
	}
	return "", arg
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func openFile(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder: name the files to compare, or scan it with benchsig batch %[1]s -o DIR", path)
	}
	file, err := os.Open(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read %s: %w%s", path, pathErr.Err, strayArgumentHint(path))
	}
	return file, err
}

// strayArgumentHint says what a FILE that cannot be opened was more likely meant as.
func strayArgumentHint(arg string) string {
	if arg == "explain" || arg == "batch" || arg == "run" {
		return fmt.Sprintf("; the command comes first: benchsig %s [flags] ...", arg)
	}
	if isPercent(arg) {
		return fmt.Sprintf("; a threshold needs its equals sign: --%s=%s", gateFlag, arg)
	}
	if label, path, ok := strings.Cut(arg, "="); ok && label != "" && path != "" {
		return fmt.Sprintf("; nor is there a file %s to label %q", path, label)
	}
	return ""
}
