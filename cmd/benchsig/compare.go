package main

import (
	"github.com/spf13/pflag"

	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

// compare is the command without a name: read, judge, write, and apply the gate.
func compare(args []string, std streams) error {
	var (
		request  outputRequest
		options  parse.Options
		settings verdict.Settings
		check    gate
	)
	files, err := parseFlags(args, std, compareManual,
		outputFlags(&request), historyFlags(&options), postFlags(&options), analysisFlags(&settings), gateFlags(&check))
	if err != nil {
		return err
	}
	if err := settings.Validate(); err != nil {
		return err
	}
	inputs, err := openInputs(files, std)
	if err != nil {
		return err
	}
	defer closeInputs(inputs)
	var out outputs
	defer out.discard()
	if err := out.prepare(request, inputs, std); err != nil {
		return err
	}

	settings.BootstrapLimit = out.bootstrapLimit()
	report, err := judgeInputs(inputs, options, settings)
	if err != nil {
		return err
	}
	if err := out.write(report, std.out); err != nil {
		return err
	}
	return check.apply(report, std.err)
}

// explain shows how the input was read.
func explain(args []string, std streams) error {
	var options parse.Options
	// These change no reading. They are taken so that "explain" can be put before the flags of a comparison.
	analysis := analysisFlags(new(verdict.Settings))
	analysis.VisitAll(func(flag *pflag.Flag) { flag.Hidden = true })
	files, err := parseFlags(args, std, explainManual, historyFlags(&options), postFlags(&options), analysis)
	if err != nil {
		return err
	}
	inputs, err := openInputs(files, std)
	if err != nil {
		return err
	}
	defer closeInputs(inputs)
	return explainInputs(std.out, inputs, options)
}
