package main

import (
	"github.com/spf13/pflag"

	"github.com/benchsig/benchsig/parse"
)

func historyFlags(options *parse.Options) *pflag.FlagSet {
	flags := section("Follow revisions")
	flags.BoolVar(&options.History, "history", false,
		"find where the level changes across the commits, versions or dates of a CSV, a FILE for each, or the versions of a patch in a thread")
	return flags
}
