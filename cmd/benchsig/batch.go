package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/benchsig/benchsig/internal/input/archive"
	"github.com/benchsig/benchsig/internal/job/batch"
	"github.com/benchsig/benchsig/internal/job/outdir"
	"github.com/benchsig/benchsig/parse"
)

var errInterrupted = errors.New("interrupted; run the same command again to finish")

// maxListedFaults is how many faults are printed where the index has them all.
const maxListedFaults = 20

// runBatch is the batch command.
func runBatch(args []string, std streams) error {
	options := batch.Options{Reading: parse.Options{Wary: true}}
	output := batch.Output{Version: version()}
	paths, err := parseFlags(args, std, batchManual,
		folderFlags(&output), filterFlags(&options.Filter), readingFlags(&options.Reading), analysisFlags(&options.Settings))
	if err != nil {
		return err
	}
	if err := checkBatchFlags(output, options); err != nil {
		return err
	}
	// Reading no input checks the options once, and not for every message.
	if _, err := parse.Read(options.Reading); !errors.Is(err, parse.ErrNothingToCompare) {
		return err
	}
	source, err := openArchives(paths, output.Folder, std)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	go paceCollections(ctx)

	var bar progress
	if isTerminal(std.err) && os.Getenv("TERM") != "dumb" {
		bar.out, options.Progress = std.err, bar.show
	}
	tally, err := batch.Run(ctx, source, output, options)
	bar.clear()
	if errors.Is(err, context.Canceled) {
		return errInterrupted
	}
	listFaults(tally, err == nil && !output.OnlyJSON, std)
	if err != nil {
		return err
	}
	if tally.Kept > 0 {
		complain(std.err, fmt.Sprintf("the archive is cut short, was not read in full, or lacks threads of an earlier run, so no PDF was removed; "+
			"%d in %s are not in this index: run again on the whole archive, or delete them", tally.Kept, filepath.Join(output.Folder, outdir.Threads)))
	}
	printTally(tally, output, std)
	if tally.WithResults == 0 {
		return fmt.Errorf("%w in these messages", parse.ErrNothingToCompare)
	}
	return nil
}

func openArchives(paths []string, outputFolder string, std streams) (*archive.Archive, error) {
	if len(paths) == 0 {
		if isTerminal(std.in) {
			return nil, errors.New("no archive: name one, or pipe one in; see benchsig batch --help")
		}
		paths = []string{standardStream}
	}
	source := new(archive.Archive)
	outputInfo, _ := os.Stat(outputFolder)
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && os.SameFile(info, outputInfo) {
			return nil, fmt.Errorf("%s is both an archive and the output; give -o a folder of its own, such as %s", path, filepath.Join(path, "reports"))
		}
		if path == standardStream {
			source.AddStream("standard input", std.in)
		} else if err := source.Add(path, outputFolder); err != nil {
			return nil, err
		}
	}
	return source, nil
}

func listFaults(tally *batch.Tally, indexed bool, std streams) {
	for i, fault := range tally.Faults {
		if indexed && i == maxListedFaults {
			complain(std.err, fmt.Sprintf("and %d more, which %s lists", len(tally.Faults)-i, outdir.Index))
			return
		}
		complain(std.err, fault.String())
	}
}

func printTally(tally *batch.Tally, output batch.Output, std streams) {
	for _, line := range tally.Summary() {
		fmt.Fprintln(std.out, line)
	}
	if output.OnlyJSON {
		fmt.Fprintln(std.out, "Results:", filepath.Join(output.Folder, outdir.Results))
		return
	}
	fmt.Fprintf(std.out, "PDFs: %d drawn, %d current, %d removed\n", tally.Drawn, tally.Current, tally.Removed)
	fmt.Fprintln(std.out, "Index:", filepath.Join(output.Folder, outdir.Index))
}
