package main

import (
	"io"
	"os"
	"runtime"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

// comparesFileNamedRun reports whether a command line that starts with "run" names only files of results.
// Scripts are files too, so where any of them can be executed, they must prove to hold a comparison.
func comparesFileNamedRun(args []string) bool {
	if info, err := os.Stat(args[0]); err != nil || info.IsDir() {
		return false
	}
	var options parse.Options
	silent := streams{out: io.Discard}
	files, err := parseFlags(args, silent, compareManual,
		outputFlags(new(outputRequest)), postFlags(&options), analysisFlags(new(verdict.Settings)), gateFlags(new(gate)))
	if err != nil {
		return false
	}
	executable, stream := false, false
	for _, file := range files {
		_, path := splitLabel(file)
		info, err := os.Stat(path)
		switch {
		case path == standardStream:
			stream = true
		case err != nil || info.IsDir():
			return false
		default:
			executable, stream = executable || info.Mode()&0o111 != 0 || runtime.GOOS == "windows", stream || !info.Mode().IsRegular()
		}
	}
	// A stream can be read only once, and is no command.
	if stream || !executable {
		return true
	}
	inputs, err := openInputs(files, silent)
	if err != nil {
		return false
	}
	defer closeInputs(inputs)
	study, err := parse.Read(options, inputs...)
	return err == nil && !slices.ContainsFunc(study.Notes, func(note bench.Note) bool { return note.Kind == notekind.UnusedFile })
}
