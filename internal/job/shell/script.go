package shell

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
)

// Script is a line for the shell with values put in.
type Script struct {
	// Text is the line as it is shown.
	Text string
	line string
	env  []string
}

var (
	placeholder = regexp.MustCompile(`^\{(\w+)\}`)
	// plainWord means the same wherever it stands.
	plainWord = regexp.MustCompile(`^[\w@+:,./-]+$`)
)

// Expand puts each value in place of its {NAME}, so that it stays one word of text whatever
// it holds and whatever quotes stand around it. Other braces, and ${NAME}, are left alone.
// It also returns the names that it found.
func Expand(template string, values map[string]string) (Script, map[string]bool, error) {
	if runtime.GOOS == "windows" {
		return expand(template, values, &cmdSyntax{})
	}
	return expand(template, values, &shSyntax{})
}

// syntax follows a line from left to right.
type syntax interface {
	// skip takes in the start of rest, and returns its length.
	skip(rest string) int
	// put gives what stands here for a value that is no plain word: in the line, and as shown.
	put(value string, script *Script) (line, shown string, err error)
}

func expand(template string, values map[string]string, shell syntax) (Script, map[string]bool, error) {
	var script Script
	var line, text strings.Builder
	found := map[string]bool{}
	for rest := template; rest != ""; {
		name, value, ok := valueAt(rest, values)
		if !ok {
			n := min(shell.skip(rest), len(rest))
			line.WriteString(rest[:n])
			text.WriteString(rest[:n])
			rest = rest[n:]
			continue
		}
		put, shown := value, value
		if !plainWord.MatchString(value) {
			var err error
			if put, shown, err = shell.put(value, &script); err != nil {
				return script, nil, fmt.Errorf("{%s} cannot stand for %q: %w", name, value, err)
			}
		}
		line.WriteString(put)
		text.WriteString(shown)
		found[name], rest = true, rest[len(name)+len("{}"):]
	}
	script.line, script.Text = line.String(), text.String()
	return script, found, nil
}

func valueAt(text string, values map[string]string) (name, value string, ok bool) {
	groups := placeholder.FindStringSubmatch(text)
	if groups == nil {
		return "", "", false
	}
	value, ok = values[groups[1]]
	return groups[1], value, ok
}
