package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// quickExit spares each process the second that the race detector waits at its end.
const quickExit = "GORACE=atexit_sleep_ms=0"

// example is a "$ " line of a console block, with the output shown below it.
type example struct {
	line    int
	command string
	output  []string
}

var (
	hereDocument = regexp.MustCompile(`<<\s*'?(\w+)'?`)
	// setUp matches the commands that fetch, install or test the project itself.
	setUp = regexp.MustCompile(`^(go |git clone |cd |\.ci/run)`)
)

func examplesOf(page string) []example {
	var examples []example
	lines := strings.Split(strings.ReplaceAll(page, "\r\n", "\n"), "\n")
	inBlock, inExample := false, false
	for i := 0; i < len(lines); i++ {
		command, isCommand := strings.CutPrefix(lines[i], "$ ")
		switch {
		case strings.HasPrefix(lines[i], "```"):
			inBlock, inExample = lines[i] == "```console", false
		case inBlock && isCommand:
			first := i
			for strings.HasSuffix(lines[i], `\`) {
				i++
			}
			if end := hereDocument.FindStringSubmatch(command); end != nil {
				i += max(0, slices.Index(lines[i:], end[1]))
			}
			command = strings.Join(append([]string{command}, lines[first+1:i+1]...), "\n")
			examples = append(examples, example{line: first + 1, command: strings.ReplaceAll(command, "go run ./cmd/benchsig", "benchsig")})
			inExample = true
		case inExample:
			last := &examples[len(examples)-1]
			last.output = append(last.output, lines[i])
		}
	}
	return examples
}

// matchesOutput reports whether got is want, in which a line "..." stands for any lines.
func matchesOutput(want []string, got string) bool {
	var pattern strings.Builder
	for line := range strings.SplitSeq(strings.TrimRight(strings.Join(want, "\n"), "\n"), "\n") {
		if strings.TrimSpace(line) == "..." {
			pattern.WriteString(`(?:.*\n)*`)
		} else {
			pattern.WriteString(regexp.QuoteMeta(strings.TrimRight(line, " ")) + ` *\r?\n`)
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\n*\z`).MatchString(got)
}

// TestDocumentedExamples runs the console blocks of each page in order, in a folder of its own
// that holds the fixtures. A command shown without output need only succeed; one that fails
// must show its message, and "echo $?" gives its exit code.
func TestDocumentedExamples(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh")
	}
	const root = "../.."
	pages, err := filepath.Glob(root + "/docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range append(pages, root+"/README.md", root+"/fixtures/layouts.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			examples, folder := examplesOf(load(t, page)), t.TempDir()
			if len(examples) == 0 && filepath.Base(page) == "README.md" {
				t.Fatal("the README has no console block")
			}
			if err := os.CopyFS(filepath.Join(folder, "fixtures"), os.DirFS(root+"/fixtures")); err != nil {
				t.Fatal(err)
			}
			runExamples(t, folder, examples)
		})
	}
}

func runExamples(t *testing.T, folder string, examples []example) {
	t.Helper()
	code := 0
	for _, each := range examples {
		if setUp.MatchString(each.command) {
			continue
		}
		shell := exec.CommandContext(t.Context(), "sh", "-c", fmt.Sprintf("(exit %d); %s", code, each.command))
		shell.Dir, shell.Env = folder, append(os.Environ(), quickExit)
		out, err := shell.CombinedOutput()
		code = shell.ProcessState.ExitCode()
		shown := strings.TrimSpace(strings.Join(each.output, ""))
		if shown != "" && !matchesOutput(each.output, string(out)) || err != nil && !strings.Contains(shown, "benchsig:") {
			t.Errorf("line %d: %s\nshows:\n%s\nbut exits with %d and prints:\n%s", each.line, each.command, strings.Join(each.output, "\n"), code, out)
		}
	}
}

func TestMatchesOutput(t *testing.T) {
	for want, matches := range map[string]bool{
		"a,b,c": true, "a,...": true, "...,c": true, "a,...,b,...": true,
		"a,b": false, "b,c": false, "...,b": false, "a,...,x,...": false, "...,c,...,a": false,
	} {
		if matchesOutput(strings.Split(want, ","), "a\nb\nc\n") != matches {
			t.Errorf("%s: want %v", want, matches)
		}
	}
}

func TestEveryFlagIsInTheManual(t *testing.T) {
	var help strings.Builder
	run([]string{"--help"}, streams{out: &help})
	manual := load(t, "../../docs/cli.md")
	flags := regexp.MustCompile(`--[a-z-]+`).FindAllString(help.String(), -1)
	if len(flags) == 0 {
		t.Fatal("the help names no flag")
	}
	for _, flag := range flags {
		if !strings.Contains(manual, flag) {
			t.Errorf("docs/cli.md does not mention %s", flag)
		}
	}
}
