package lines

import "strings"

// isTestLogLine detects what a test runner prints. Its times tell how long a check took, and compare nothing.
func isTestLogLine(text string) bool {
	if text[0] == '[' && hasAnyPrefix(text, "[ RUN ", "[  FAILED", "[  PASSED", "[----------]", "[==========]") {
		return true
	}
	return isTAPResult(text) || endsInOutcome(text) || givesLastAndLatest(text)
}

// isTAPResult detects "ok 12 - name".
func isTAPResult(text string) bool {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(text, "not "), "ok ")
	return ok && rest != "" && rest[0]-'0' <= 9
}

// endsInOutcome detects "net/004 (name)  [passed]". After a figure, "[failed]" marks a run instead.
func endsInOutcome(text string) bool {
	if text[len(text)-1] != ']' {
		return false
	}
	name, failed := strings.CutSuffix(text, "[failed]")
	return failed && strings.HasSuffix(trimEnd(name), ")") || strings.HasSuffix(text, "[passed]") || strings.HasSuffix(text, "[not run]")
}

// givesLastAndLatest detects the "runtime 1.2s ... 1.3s" of xfstests and blktests, which recall the previous run.
func givesLastAndLatest(text string) bool {
	if !holds(text, " ...") {
		return false
	}
	before, after, _ := strings.Cut(text, " ...")
	words, latest := strings.Fields(before), strings.Fields(after)
	isFigure := func(word string) bool { return word[0]-'0' <= 9 }
	if len(words) == 0 || len(latest) > 1 || len(latest) == 1 && !isFigure(latest[0]) {
		return false
	}
	// "1.2 1.3 ... 1.4" and "old: 1.2 ... 1.4" leave runs out.
	if last := len(words) - 1; isFigure(words[last]) {
		return last > 0 && !isFigure(words[last-1]) && !strings.Contains(before, ":")
	}
	// A first run has nothing to recall. Other words before the dots may name a variant.
	return len(latest) == 1 && words[0] == "runtime" && strings.HasSuffix(before, " ")
}
