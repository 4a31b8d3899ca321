package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/internal/input/archive"
	"github.com/benchsig/benchsig/internal/job/batch"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

// judgeInputs reads and judges the inputs: message by message if they hold a thread, and else as one study.
func judgeInputs(inputs []parse.Input, options parse.Options, settings verdict.Settings) (*verdict.Report, error) {
	source, inputs := threadIn(inputs)
	if source != nil {
		byVersion := options.History
		options.History = false
		return batch.Report(context.Background(), source, batch.Options{Reading: options, Settings: settings, ByVersion: byVersion})
	}
	settings.History = options.History
	study, err := parse.Read(options, inputs...)
	if err != nil {
		return nil, err
	}
	return verdict.Judge(study, settings)
}

// explainInputs explains each message of a thread in turn, and other inputs together.
func explainInputs(w io.Writer, inputs []parse.Input, options parse.Options) error {
	source, inputs := threadIn(inputs)
	if source == nil {
		return parse.Explain(w, options, inputs...)
	}
	for message := range source.Messages() {
		if _, err := fmt.Fprintf(w, "=== %q\n", message.Place); err != nil {
			return err
		}
		err := message.Err
		if err == nil {
			err = parse.Explain(w, options, parse.Input{Data: strings.NewReader(message.Text)})
		}
		if err != nil {
			complain(w, err.Error())
		}
		fmt.Fprintln(w)
	}
	return nil
}

// threadIn returns the inputs as an archive if one of them holds several
// messages. Otherwise it returns them ready to be read from their start.
func threadIn(inputs []parse.Input) (*archive.Archive, []parse.Input) {
	inputs = slices.Clone(inputs)
	isThread := false
	for i := 0; i < len(inputs) && !isThread; i++ {
		isThread, inputs[i].Data = archive.HoldsSeveral(inputs[i].Data)
	}
	if !isThread {
		return nil, inputs
	}
	source := new(archive.Archive)
	for _, input := range inputs {
		source.AddStream(cmp.Or(input.Name, "standard input"), input.Data)
	}
	return source, nil
}
