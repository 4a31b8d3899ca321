package outline

import (
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

var (
	programs = []string{"./", "/usr/", "/bin/", "~/", "sudo ", "taskset ", "numactl ", "perf stat", "go test", "git checkout", "make -", "time ./", "echo "}
	sqlVerbs = []string{"select ", "explain ", "create ", "insert into ", "update ", "delete from ", "set ", "alter ", "copy ", "vacuum", "drop ", "reindex ", "analyze", "truncate "}
)

func isSQL(text string) bool {
	for _, verb := range sqlVerbs {
		if len(text) >= len(verb) && text[0]|0x20 == verb[0] && strings.EqualFold(text[:len(verb)], verb) {
			return true
		}
	}
	return false
}

// asCommand gives what was typed, without its prompt.
func asCommand(text string) (string, bool) {
	command, prompted := withoutPrompt(text)
	if prompted || looksTyped(text) {
		return command, true
	}
	return "", false
}

func withoutPrompt(text string) (string, bool) {
	// A shell traces its commands after a "+".
	if command, ok := strings.CutPrefix(text, "+ "); ok && vocab.LeanOf(command) == vocab.Neither && (looksTyped(command) || strings.Contains(command, " -")) {
		return command, true
	}
	if number, command, ok := strings.Cut(strings.TrimPrefix(text, "In ["), "]: "); ok && strings.HasPrefix(text, "In [") && vocab.IsDigits(number) {
		return command, true
	}
	if strings.HasPrefix(text, "[") && strings.Contains(text, "@") && (strings.HasSuffix(text, "]$") || strings.HasSuffix(text, "]#")) {
		return "", true
	}
	if !strings.ContainsAny(text, "$#%>") {
		return text, false
	}
	if command, ok := strings.CutPrefix(strings.TrimPrefix(text, "R"), lines.ConsolePrompt); ok && lines.IsStatement(command) {
		return command, true
	}
	if command, ok := strings.CutPrefix(text, "$> "); ok {
		return command, true
	}
	if command, ok := strings.CutPrefix(text, "$"); ok && looksTyped(command) {
		return command, true
	}
	return afterPrompt(text)
}

// afterPrompt cuts a line at the sign that ends the prompt of a shell or a database.
func afterPrompt(text string) (string, bool) {
	for _, end := range []string{"$ ", "=# ", "=> ", "=*# ", "-# ", "# ", "% ", "> "} {
		prompt, command, ok := strings.Cut(text, end)
		if ok && (end == "# " || end == "$ ") && endsInFolder(prompt) {
			return strings.TrimSpace(command), true
		}
		if !ok || strings.Contains(strings.TrimSpace(prompt), " ") && (!strings.Contains(prompt, "@") || strings.Contains(prompt, " @") || len(prompt) > 60) {
			continue
		}
		switch end {
		case "# ", "% ", "> ":
			barePrompt := prompt == "" && (end == "% " || looksTyped(command))
			ok = barePrompt || strings.ContainsAny(prompt, "@~") || strings.HasPrefix(prompt, "/") && end == "# " || strings.HasSuffix(prompt, "sql") || end == "> " && isInterpreter(prompt, command)
		case "=> ", "-# ":
			ok = isSQL(command) || end == "-# " && vocab.HasLetter(prompt)
		}
		if (end == "$ " || end == "# ") && namesBuild(prompt) {
			command = text
		}
		if ok {
			return strings.TrimSpace(command), true
		}
	}
	return text, false
}

// endsInFolder detects the "host ~ " and "host /tmp " with which some shells prompt.
func endsInFolder(prompt string) bool {
	words := strings.Fields(prompt)
	return len(words) == 2 && strings.HasSuffix(prompt, " ") && strings.ContainsAny(words[1][:1], "~/") && vocab.LeanOf(words[0]) >= vocab.Lacking && !vocab.LeanOf(words[0]).Strong() && !looksTyped(prompt)
}

// isInterpreter detects the "julia" or "gap" before a statement. Before prose it is the name of somebody who is quoted.
func isInterpreter(prompt, command string) bool {
	isName := prompt != "" && !strings.ContainsFunc(prompt, func(r rune) bool { return !unicode.IsLower(r) })
	return isName && (strings.HasSuffix(command, ";") || lines.IsStatement(strings.TrimPrefix(command, "@time ")))
}

// namesBuild detects the prompts "old$", "root@patched:~#" and "(venv) $", which say what the command was given to.
func namesBuild(prompt string) bool {
	if _, host, ok := strings.Cut(prompt, "@"); ok {
		host, _, _ = strings.Cut(host, ":")
		// A server is as often called "master".
		lean := vocab.LeanOf(host)
		return len(vocab.Words(host)) == 1 && (lean == vocab.Candidate || lean <= vocab.Earlier)
	}
	return len(vocab.Words(prompt)) == 1 && vocab.LeanOf(prompt).Strong() || strings.HasPrefix(prompt, "(") && strings.HasSuffix(prompt, ") ")
}

// looksTyped detects a command without a prompt: a program with options, or a statement.
func looksTyped(text string) bool {
	if strings.HasSuffix(text, ":") || text == "" {
		return false
	}
	for _, program := range programs {
		if text[0] == program[0] && strings.HasPrefix(text, program) {
			return true
		}
	}
	if isSQL(text) {
		inCapitals := text[:3] == strings.ToUpper(text[:3]) && len(strings.Fields(text)) > 3
		return strings.HasSuffix(text, ";") || inCapitals || strings.Contains(text, "(*)")
	}
	if strings.HasPrefix(text, "cat ") && (strings.Contains(text, " | ") || strings.Count(text, " ") == 1 && !vocab.HasDigit(text)) {
		return true
	}
	if strings.Count(text, " -") < 2 {
		return false
	}
	options := 0
	fields := strings.Fields(text[:min(len(text), 300)])
	for _, field := range fields[min(1, len(fields)):] {
		if name := strings.TrimLeft(field, "-"); len(name) < len(field) && name != "" && unicode.IsLetter(rune(name[0])) {
			options++
		}
	}
	if options < 2 || !unicode.IsLower(rune(text[0])) {
		return false
	}
	return vocab.LeanOf(fields[0]) == vocab.Neither && !vocab.IsFiller(fields[0]) && !vocab.ReadsAsSentence(fields)
}

// IsCommand reports whether a line was typed at a prompt.
func IsCommand(text string) bool {
	_, typed := asCommand(text)
	return typed
}
