package lines

import (
	"slices"
	"strings"
)

// isMonitorHeader detects the header of top, mpstat, pidstat, iostat and sar, which watch a machine and time nothing.
func isMonitorHeader(text string) bool {
	if isSarHeader(text) {
		return true
	}
	if strings.Count(text, "%") < 2 || strings.Contains(text, "|") {
		return false
	}
	return strings.Contains(text, "%nice") || strings.Contains(text, "%guest") || strings.Contains(text, "%CPU") && strings.Contains(text, "PID")
}

// sarColumns are pairs of names that only sar's reports on disks, networks, paging and tasks have.
var sarColumns = [][2]string{
	{" DEV ", " tps "}, {" IFACE ", " rxpck/s"}, {" rtps ", " wtps "}, {" pgpgin/s", " pgpgout/s"}, {" pswpin/s", " pswpout/s"}, {" proc/s", " cswch/s"},
}

func isSarHeader(text string) bool {
	return holds(text, "/s") && !strings.Contains(text, "|") && slices.ContainsFunc(sarColumns, func(names [2]string) bool {
		return strings.Contains(text, names[0]) && strings.Contains(text, names[1])
	})
}

func isMostlyFigures(text string) bool {
	words, figures := 0, 0
	for word := range strings.FieldsSeq(text) {
		if words++; word[0]-'0' <= 9 {
			figures++
		}
	}
	return figures >= 4 && 2*figures >= words
}

// isProcessLine detects a row of top without its header, by the state before its shares and its time.
func isProcessLine(text string) bool {
	if text[0]-'0' > 9 || strings.IndexByte(text, ':') < 0 || len(text) > 200 {
		return false
	}
	const state, cpuTime = 7, 10
	words := strings.Fields(text)
	return len(words) > cpuTime && len(words[state]) == 1 && strings.ContainsAny(words[state], "RSDIZT") &&
		strings.Contains(words[cpuTime], ":")
}

// isLoadLine detects the summary above top's rows, where "us" is user time and no unit.
func isLoadLine(text string) bool {
	return strings.IndexByte(text, ',') >= 0 && (holds(text, "y, ") && (holds(text, " sy, ") || holds(text, "%sy, ")) ||
		holds(text, "verage") && holds(text, " load average") || strings.HasPrefix(text, "load average"))
}
