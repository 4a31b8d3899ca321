package lines

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// isLogLine detects the stamps of system logs, the kernel's log and valgrind.
func isLogLine(text string) bool {
	if strings.HasPrefix(text, "==") && len(text) > 4 && text[2]-'0' <= 9 {
		return strings.HasPrefix(strings.TrimLeft(text[2:], "0123456789"), "==")
	}
	return hasUptimeStamp(text) || strings.IndexByte(text, ':') >= 0 && (hasDateAndTime(text) && KernelRelease(text) == "" || holds(text, " LOG: "))
}

// hasUptimeStamp detects the kernel's "[  12.345678]", which may follow a level such as "<6>".
func hasUptimeStamp(text string) bool {
	const reach = 36
	program, rest, ok := strings.Cut(text[:min(len(text), reach)], "[")
	stamp, after, closed := strings.Cut(rest, "]")
	if !ok || !closed {
		return false
	}
	// A daemon gives its name first, and milliseconds: "ptp4l[8391.607]:".
	isOfDaemon := program != "" && !strings.HasSuffix(program, " ") && strings.HasPrefix(after, ":")
	return isStamp(strings.TrimLeft(stamp, " +"), toMicroseconds) || isOfDaemon && len(stamp) > 5 && isStamp(stamp, toMilliseconds)
}

const toMilliseconds, toMicroseconds = 3, 6

// isStamp detects a count of seconds with this many decimals.
func isStamp(word string, decimals int) bool {
	seconds, fraction, _ := strings.Cut(word, ".")
	return len(fraction) == decimals && vocab.IsDigits(seconds) && vocab.IsDigits(fraction)
}

// hasDateAndTime detects "Jul 22 17:43:54" and "13 Oct 2023 17:43:54".
func hasDateAndTime(text string) bool {
	at := strings.IndexByte(text, ':')
	for at >= 0 && (at < 6 || at+5 >= len(text) || text[at+3] != ':') {
		at = nextColon(text, at)
	}
	if at < 0 {
		return false
	}
	if date := text[max(0, at-13):at]; at > 14 && len(date) == 13 && date[4] == '-' && date[7] == '-' {
		return true
	}
	const months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec "
	for word := range strings.FieldsSeq(text[max(0, at-16):at]) {
		if len(word) == 3 && strings.Contains(months, word+" ") {
			return true
		}
	}
	return false
}

func nextColon(text string, at int) int {
	if next := strings.IndexByte(text[at+1:], ':'); next >= 0 {
		return at + 1 + next
	}
	return -1
}

func isTraceLine(text string) bool {
	if strings.IndexByte(text, '0') < 0 && strings.IndexByte(text, ']') < 0 && !holds(text, ".c:") {
		return false
	}
	return isBlockEvent(text) || isStackFrame(text) || isOopsDump(text) || isTracerEvent(text)
}

// isBlockEvent detects blktrace's "8,0  1  52  0.000123456": a device, a CPU, a count and a time.
func isBlockEvent(text string) bool {
	if text[0]-'0' > 9 || strings.IndexByte(text[:min(len(text), 4)], ',') < 0 {
		return false
	}
	words := strings.Fields(text[:min(len(text), 80)])
	if len(words) < 6 {
		return false
	}
	_, fraction, _ := strings.Cut(words[3], ".")
	return len(fraction) == 9 && vocab.IsDigits(fraction) && vocab.HasLetter(words[5])
}

// isStackFrame detects "func+0x1c/0x40" and "func fs/file.c:12 [inline]".
func isStackFrame(text string) bool {
	return holds(text, "+0x") || holds(text, ":0x") ||
		holds(text, ".c:") && strings.Contains(text, "/") && !labelsFigure(text) || strings.HasSuffix(text, "[inline]")
}

// isOopsDump detects the task, the registers and the code that a kernel prints when it crashes.
func isOopsDump(text string) bool {
	return holds(text, " Comm: ") || hasKernelAddress(text) ||
		holds(text, ": 0000") || strings.HasPrefix(text, "Code: ")
}

// hasKernelAddress tells "ffff8881" from a commit that has those letters.
func hasKernelAddress(text string) bool {
	if !holds(text, "ffff") {
		return false
	}
	before, _, _ := strings.Cut(text, "ffff")
	return before == "" || strings.IndexByte("0123456789abcde", before[len(before)-1]) < 0 || strings.HasSuffix(before, "00")
}

// isTracerEvent detects the CPU in "[003] d..1" or "[003] 512.000123:", as ftrace and perf print it.
func isTracerEvent(text string) bool {
	if !holds(text, "] ") {
		return false
	}
	_, rest, _ := strings.Cut(text, "] ")
	stamp, _, _ := strings.Cut(strings.TrimLeft(rest, " "), ":")
	return holds(text, "] d..") || holds(text, "] ...") || isStamp(stamp, toMicroseconds)
}

// isLatencyEvent detects the "3d....  120us :" of ftrace's latency format: a CPU with its flags, and the time so far.
func isLatencyEvent(text string) bool {
	stamp, _, ok := strings.Cut(text, ":")
	if !ok || !strings.HasSuffix(strings.TrimRight(stamp, " +!#*@$"), "us") {
		return false
	}
	words := strings.Fields(stamp)
	return len(words) == 3 && words[1][0]-'0' <= 9 && strings.Contains(words[1], "..")
}

// isRobotLine detects what the kernel's build and fuzzing robots say of the machine, the build and the crash.
func isRobotLine(text string) bool {
	switch text[0] {
	case 'H', 'I', 'N', 'c', 'f', '0', '"':
		if hasAnyPrefix(text, "Hardware name: ", "HEAD commit: ", "INFO: task ", "NMI backtrace ", "Not tainted ",
			"compiler: ", "from include/", "from arch/", "0-DAY CI ", `"echo 0 > `) {
			return true
		}
	}
	return holds(text, "g-") && strings.Contains(text, "randconfig-")
}

// KernelRelease gives the release in the output of "uname -a", which has a date as a log's line does, or nothing.
func KernelRelease(text string) string {
	if !strings.HasPrefix(text, "Linux ") {
		return ""
	}
	if words := strings.SplitN(text, " ", 5); len(words) == 5 && strings.HasPrefix(words[3], "#") && strings.Count(words[2], ".") > 1 {
		return words[2]
	}
	return ""
}

// labelsFigure detects "mm/slab.c: 12 ms", where a file's name is a label and no line's number follows it.
func labelsFigure(text string) bool {
	_, value, _ := strings.Cut(text, ".c: ")
	return vocab.HasDigit(value) && !strings.ContainsAny(value, "'‘[")
}
