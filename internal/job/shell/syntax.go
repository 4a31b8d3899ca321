package shell

import (
	"errors"
	"fmt"
	"strings"
)

// shSyntax knows the quotes of a POSIX shell. Values reach it as variables,
// so that even a quote that is misjudged cannot make a command of one.
type shSyntax struct {
	// closers end the quotes, brackets and comments that are open, the innermost last.
	closers      []byte
	midWord      bool
	hereDocument bool
}

func (s *shSyntax) closer() byte {
	if len(s.closers) == 0 {
		return 0
	}
	return s.closers[len(s.closers)-1]
}

func (s *shSyntax) skip(rest string) int {
	c, closer, midWord := rest[0], s.closer(), s.midWord
	s.midWord = !strings.ContainsRune(" \t\n;&|(", rune(c))
	switch {
	case closer != 0 && c == closer:
		s.closers = s.closers[:len(s.closers)-1]
	case strings.HasPrefix(rest, "${"):
		return len("${")
	case closer == '\'' || closer == '\n':
	case c == '\\':
		return len(`\x`)
	case strings.HasPrefix(rest, "$("):
		s.closers = append(s.closers, ')')
		return len("$(")
	case c == '`':
		s.closers = append(s.closers, c)
	case closer == '"':
	case c == '"' || c == '\'':
		s.closers = append(s.closers, c)
	case c == '(':
		s.closers = append(s.closers, ')')
	case c == '#' && !midWord:
		s.closers = append(s.closers, '\n')
	case strings.HasPrefix(rest, "<<"):
		s.hereDocument = true
	}
	return 1
}

func (s *shSyntax) put(value string, script *Script) (line, shown string, err error) {
	if s.hereDocument {
		return "", "", errors.New("after << it cannot be quoted; set a shell variable to it first")
	}
	name := fmt.Sprint("BENCHSIG_VALUE_", len(script.env)+1)
	script.env = append(script.env, name+"="+value)
	s.midWord = true
	inSingleQuotes := strings.ReplaceAll(value, "'", `'\''`)
	switch s.closer() {
	case '"':
		return "${" + name + "}", inDoubleQuotes.Replace(value), nil
	case '\'':
		return `'"${` + name + `}"'`, inSingleQuotes, nil
	default:
		return `"${` + name + `}"`, "'" + inSingleQuotes + "'", nil
	}
}

var inDoubleQuotes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "`", "\\`")

// cmdSyntax knows the quotes of cmd.exe.
type cmdSyntax struct{ quoted bool }

func (s *cmdSyntax) skip(rest string) int {
	if rest[0] == '^' && !s.quoted {
		return len("^x")
	}
	s.quoted = s.quoted != (rest[0] == '"')
	return 1
}

func (s *cmdSyntax) put(value string, _ *Script) (line, shown string, err error) {
	if strings.ContainsAny(value, "\"%\r\n") {
		return "", "", errors.New(`cmd.exe cannot quote ", % or a line break; leave them out`)
	}
	if !s.quoted {
		// A program would take a backslash before the closing quote for an escape.
		bare := strings.TrimRight(value, `\`)
		value = `"` + bare + `"` + value[len(bare):]
	}
	return value, value, nil
}
