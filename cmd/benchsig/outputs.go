package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/benchsig/benchsig/internal/job/safefile"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/render"
	"github.com/benchsig/benchsig/verdict"
)

// outputRequest is what -o, -f and --brief ask for.
type outputRequest struct {
	paths  []string
	format render.Format
	brief  bool
}

func formatNames() string {
	var names []string
	for _, format := range render.Formats() {
		names = append(names, string(format))
	}
	return strings.Join(names, ", ")
}

func outputFlags(request *outputRequest) *pflag.FlagSet {
	flags := section("Output")
	flags.VarP(repeated(&request.paths, nonEmpty), "output", "o",
		"also write `FILE`, in the format of its extension; repeatable")
	flags.VarP(checked(&request.format, render.ParseFormat), "format", "f",
		"the `FORMAT` of standard output, or of a FILE whose extension names none: "+formatNames())
	flags.BoolVar(&request.brief, "brief", false, "keep text and Markdown to the verdicts and the warnings")
	return flags
}

// outputs are the places that a report goes to, all known to be writable.
type outputs struct {
	files  []outputFile
	stdout render.Format
	brief  bool
	// hints is standard error, which takes what the report's readers should not see.
	hints io.Writer
}

type outputFile struct {
	*safefile.File
	format render.Format
}

// prepare checks every output and writes none. The caller must discard them, even on an error.
func (o *outputs) prepare(request outputRequest, inputs []parse.Input, std streams) error {
	o.brief, o.hints = request.brief, std.err
	var named render.Format // the format of an output that is standard output by another name
	unclaimed := request.format
	for _, path := range request.paths {
		info, _ := os.Stat(path)
		if path == standardStream || info != nil && isFile(std.out, info) {
			format, _ := request.formatOf(path)
			named = cmp.Or(format, render.Text)
			continue
		}
		format, err := o.add(request, path, info, inputs)
		if err != nil {
			return err
		}
		if format == request.format {
			unclaimed = ""
		}
	}
	o.stdout = cmp.Or(named, unclaimed, render.Text)
	if o.stdout.Binary() && isTerminal(std.out) {
		return errBinaryOnTerminal(o.stdout)
	}
	return nil
}

// add prepares one file; info is nil where it does not exist yet.
func (o *outputs) add(request outputRequest, path string, info fs.FileInfo, inputs []parse.Input) (render.Format, error) {
	for _, input := range inputs {
		if info != nil && info.Mode().IsRegular() && isFile(input.Data, info) {
			return "", fmt.Errorf("cannot write %s: it is also an input; give the output another name", path)
		}
	}
	file, err := safefile.Create(path)
	if err != nil {
		return "", err
	}
	format, err := request.formatOf(path)
	o.files = append(o.files, outputFile{File: file, format: format})
	if format.Binary() && info != nil && info.Mode()&fs.ModeCharDevice != 0 && opensTerminal(path) {
		return "", errBinaryOnTerminal(format)
	}
	return format, err
}

// formatOf goes by the extension, and by --format where that says nothing or only ".txt".
func (r outputRequest) formatOf(path string) (render.Format, error) {
	format, _ := render.ParseFormat(filepath.Ext(path))
	if format == "" || format == render.Text {
		format = cmp.Or(r.format, format)
	}
	if format == "" {
		return "", fmt.Errorf("cannot tell the format of %s: give it the extension of one (%s), or pass --format", path, formatNames())
	}
	return format, nil
}

func opensTerminal(path string) bool {
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return false
	}
	terminal := isTerminal(device)
	_ = device.Close()
	return terminal
}

func errBinaryOnTerminal(format render.Format) error {
	return fmt.Errorf("%s is binary and would garble the terminal: pass -o report.%[1]s, or redirect the output", format)
}

// bootstrapLimit spares a long written report the bootstrap, which would take most of its time.
func (o *outputs) bootstrapLimit() int {
	const mostExperiments = 200
	written := []render.Format{render.Text, render.Markdown, render.EML, render.CSV}
	if slices.ContainsFunc(o.formats(), func(format render.Format) bool { return !slices.Contains(written, format) }) {
		return 0
	}
	return mostExperiments
}

// write puts no file in place until all are whole. Standard output comes after them, so a
// reader that leaves early costs nothing. The hints come last, where they are seen.
func (o *outputs) write(report *verdict.Report, stdout io.Writer) error {
	for _, file := range o.files {
		err := file.Fill(func(w io.Writer) error { return render.Write(w, report, file.format, render.Options{Brief: o.brief}) })
		if err != nil && !closedPipe(err) {
			return err
		}
	}
	for _, file := range o.files {
		if err := file.Commit(); err != nil {
			return err
		}
	}
	buffered := bufio.NewWriterSize(stdout, 64<<10)
	err := render.Write(buffered, report, o.stdout, render.Options{Color: wantsColor(stdout), Brief: o.brief})
	if err == nil {
		err = buffered.Flush()
	}
	if err != nil && !closedPipe(err) {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	for _, hint := range render.Hints(report, o.formats()...) {
		complain(o.hints, hint)
	}
	return nil
}

func (o *outputs) formats() []render.Format {
	formats := []render.Format{o.stdout}
	for _, file := range o.files {
		formats = append(formats, file.format)
	}
	return formats
}

func (o *outputs) discard() {
	for _, file := range o.files {
		file.Discard()
	}
}
