package main

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"
)

// manual is what a command's help says before and after its flags.
type manual struct{ command, intro, outro string }

const usage = `Usage:
  benchsig [flags] [FILE...]          compare; standard input if no FILE
  benchsig explain [flags] [FILE...]  show how the input was read, and why
  benchsig run [flags] COMMAND...     run commands in turns, and compare them
  benchsig batch [flags] ARCHIVE... -o DIR
                                      find and judge the results in archives
`

const shortUsage = "no input: name a file or pipe a post in.\n\n" + usage + `
To paste a post, ending with Ctrl-D:  benchsig -
For the flags and examples:           benchsig --help`

var compareManual = manual{
	command: "benchsig",
	intro: "benchsig says whether a difference between benchmark results is real.\n\n" + usage + `
A FILE is a post, a saved mail, a table, a tool's output, CSV or JSON. Files
that each hold one side are compared with each other; LABEL=FILE names a side,
and - is standard input.
`,
	outro: `Examples:
  benchsig < post.txt                      verdicts for a post as it stands
  benchsig post.txt -o report.pdf          and a report to attach
  benchsig post.eml -o reply.eml           a draft reply, with the PDF
  benchsig master=a.txt patched=b.txt      two files of runs or tool output
  benchsig post.txt -b HEAD --unit ms      correct the baseline and the unit
  benchsig table.txt --noise 2%            test one figure a cell
  benchsig old.txt new.txt --fail-on-regression=3%

Exit codes: 0 done, 1 the gate tripped, 2 usage or I/O, 3 nothing to compare.
`,
}

var explainManual = manual{
	command: "benchsig explain",
	intro: `Usage: benchsig explain [flags] [FILE...]

Shows what each line of the input was taken for, the reason for each decision,
each block's readings with their evidence, and the numbers that were left unread.
`,
	outro: `Examples:
  benchsig explain post.txt
  benchsig explain post.txt --variant columns
`,
}

const (
	helpWidth  = 79
	helpIndent = 26
)

func (m manual) write(w io.Writer, sections []*pflag.FlagSet) {
	fmt.Fprint(w, m.intro)
	for _, flags := range sections {
		if flags.HasAvailableFlags() {
			fmt.Fprintf(w, "\n%s:\n", flags.Name())
			flags.VisitAll(func(flag *pflag.Flag) {
				if !flag.Hidden {
					fmt.Fprintln(w, describeFlag(flag))
				}
			})
		}
	}
	fmt.Fprint(w, "\n", m.outro)
}

// describeFlag lines up the flags of all sections, which pflag does for one set at a time.
func describeFlag(flag *pflag.Flag) string {
	line := "      --" + flag.Name
	if flag.Shorthand != "" {
		line = "  -" + flag.Shorthand + ", --" + flag.Name
	}
	value, text := pflag.UnquoteUsage(flag)
	if value != "" && flag.NoOptDefVal != "" {
		line += "[=" + value + "]"
	} else if value != "" {
		line += " " + value
	}
	var lines []string
	for i, word := range strings.Fields(text) {
		if len(line)+1+len(word) > helpWidth || i == 0 && len(line) >= helpIndent {
			lines, line = append(lines, line), ""
		}
		line = fmt.Sprintf("%-*s %s", helpIndent, line, word)
	}
	return strings.Join(append(lines, line), "\n")
}

func version() string {
	release := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		release = build.Main.Version
	}
	return fmt.Sprintf("benchsig %s %s %s/%s", release, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
