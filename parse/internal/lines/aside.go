package lines

import "strings"

// asideRules name the kinds of line that hold no result, whatever stands around them.
// Each is given the line without its indent.
var asideRules = []struct {
	name    string
	detects func(text string) bool
}{
	{"row over 512 KiB", isOverlongRow},
	{Diff, isDiffLine},
	{"diffstat", isDiffstat},
	{Log, isLogLine},
	{"test log", isTestLogLine},
	{"trace", isTraceLine},
	{"trace", isLatencyEvent},
	{"diagnostic", isDiagnostic},
	{"robot's report", isRobotLine},
	{code, isCode},
	{"listing", isFileListing},
	{"tree", isTreeBranch},
	{"dump", isHexDump},
	{code, isDisassembly},
	{Plot, isPlot},
	{"spread of requests", isLabelledLatency},
	{"profile", isProfileLine},
	{"progress", isProgressOfGit},
	{monitored, isProcessLine},
	{monitored, isLoadLine},
	{"mail header", isMailHeader},
	{"furniture", isFurniture},
}

func setAside(all []Line) {
	var diff hunk
	listing, monitor, inCode := false, false, false
	for i := range all {
		line := &all[i]
		if diff.takes(*line) {
			line.Aside = Diff
			continue
		}
		text := strings.TrimLeft(line.Text, " \t")
		if monitor = text != "" && (isMonitorHeader(text) || monitor && isMostlyFigures(text)); monitor {
			line.Aside = monitored
		}
		if text == "" || monitor {
			continue
		}
		// A build robot quotes numbered source below "vim +12 file.c".
		if listing = strings.HasPrefix(text, "vim +") || listing && continuesListing(text); listing {
			line.Aside = code
			continue
		}
		if line.Aside = asideOf(text); line.Aside == "" && inCode && isComment(text) {
			line.Aside = code
		} else if line.Aside == Log && i > 1 && all[i-2].Aside == Log && isWrappedTail(all[i-2], all[i-1]) {
			all[i-1].Aside = Log
		}
		inCode = line.Aside == code || inCode && line.Aside == Diff
	}
}

// isWrappedTail detects what a mailer broke off the end of a line.
func isWrappedTail(line, tail Line) bool {
	return wasWrapped(line, tail) && tail.Text[0] > ' ' && !tail.Logged && !strings.HasSuffix(tail.Text, ":")
}

func asideOf(text string) string {
	for _, rule := range asideRules {
		if rule.detects(text) {
			return rule.name
		}
	}
	return ""
}

// LongestRow has room for tens of thousands of columns. A longer line can only be a list of runs.
const LongestRow = 512 << 10

// isOverlongRow keeps a row that no table reader takes from passing for runs.
func isOverlongRow(text string) bool {
	return len(text) > LongestRow && (strings.Contains(text, "|") || text[0]-'0' > 9 && !strings.Contains(text[:200], ":"))
}

// holds is strings.Contains for a bit whose first character, a space aside, is rare. On a short line it is several times as fast.
func holds(text, bit string) bool {
	lead := 0
	if bit[0] == ' ' {
		lead = 1
	}
	for at := lead; at < len(text); at++ {
		n := strings.IndexByte(text[at:], bit[lead])
		if at += n; n < 0 || strings.HasPrefix(text[at-lead:], bit) {
			return n >= 0
		}
	}
	return false
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// What the lines of a patch, of a system's log and of a plot are set aside as.
const (
	Diff = "diff"
	Log  = "log"
	Plot = "plot"

	code      = "code"
	monitored = "monitor"
)
