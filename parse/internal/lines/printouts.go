package lines

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// isFileListing detects a line of "ls -l".
func isFileListing(text string) bool {
	mayStartWithMode := len(text) > 12 && (text[1] == 'r' || text[1] == '-') && text[10] <= '.'
	return mayStartWithMode && strings.Trim(text[:10], "-dlrwxst") == "" && strings.Contains(text[:10], "r")
}

// isTreeBranch detects a line of a drawn tree, which unlike a box has a name right at the branch.
func isTreeBranch(text string) bool {
	if text[0] < utf8.RuneSelf {
		return false
	}
	text = strings.TrimLeft(text, "│ ")
	name, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "└├─"))
	return hasAnyPrefix(text, "└─", "├─") && unicode.IsLetter(name)
}

// isPlot detects the axis of a plot and the bars of a histogram, drawn in characters.
func isPlot(text string) bool {
	switch text[len(text)-1] {
	case '+':
		return strings.HasSuffix(text, "+-+") && text[0] != '+'
	case '#':
		return startsWithRange(text)
	case '|':
		pipes := strings.Count(text, "|")
		isBucket := pipes == 2 && strings.Contains(text, " -> ") || pipes == 1 && startsWithRange(text)
		return isBucket || strings.Contains(text, "|@@") || strings.Contains(text, "|****") || isCurve(text)
	}
	return false
}

// startsWithRange detects the "10 - 20: " of a histogram's bucket.
func startsWithRange(text string) bool {
	return text[0]-'0' <= 9 && strings.Contains(text, " - ") && strings.Contains(text, ": ")
}

// isCurve detects a line of gnuplot's dumb terminal: a tick's value, then only dots and marks inside the frame.
func isCurve(text string) bool {
	tick, frame, _ := strings.Cut(text[:len(text)-1], "|")
	const narrowestFrame = 40
	return len(frame) > narrowestFrame && strings.Trim(tick, "0123456789.e+- ") == "" &&
		strings.Trim(frame, " +-.:O*") == "" && strings.Count(frame, "-") < len(frame)/4
}

func isProfileLine(text string) bool {
	if head := strings.TrimPrefix(text, "# "); hasAnyPrefix(head, "Events: ", "Event count (approx") || strings.HasPrefix(head, "Samples: ") && strings.Contains(head, " of event") {
		return true
	}
	if strings.IndexByte(text, '%') < 0 {
		return false
	}
	namesSymbol := holds(text, " [k] ") || holds(text, " [.] ") || holds(text, "[kernel.")
	return namesSymbol && strings.Count(text, "|") < 2 || holds(text, "%--")
}

// isLabelledLatency detects one of fio's lines on latency behind a label, where its name and unit would be lost, and its buckets.
func isLabelledLatency(text string) bool {
	label, rest, _ := strings.Cut(text, ":")
	if strings.HasSuffix(strings.TrimSpace(label), "sec)") && strings.Count(rest, "%,") > 1 {
		return true
	}
	return holds(rest, "): min=") && !strings.HasSuffix(label, "sec)") && strings.Contains(rest, "sec): min=")
}

// isHexDump detects a row of bytes. Runs of two digits have no letter and no leading zero.
func isHexDump(text string) bool {
	const width, offset = len("00 11 22 33 44 "), len("00000010  ")
	if len(text) > offset+width && strings.HasPrefix(text, "0000") && text[offset-2:offset] == "  " {
		text = text[offset:]
	}
	if len(text) < width || text[2] != ' ' || text[5] != ' ' || text[8] != ' ' || text[11] != ' ' || text[3] == ' ' {
		return holds(text, " 00 00 ")
	}
	bytes := text[:width]
	return strings.Trim(bytes, "0123456789abcdef ") == "" && (strings.ContainsAny(bytes, "abcdef") || strings.Contains(bytes, " 00"))
}

// isDisassembly detects a line of objdump: an address, a tab, and the bytes of an instruction.
func isDisassembly(text string) bool {
	colon := strings.IndexByte(text[:min(len(text), 17)], ':')
	if colon < 1 || len(text) < colon+len(":\t00 00 00") || text[colon+1] != '\t' {
		return false
	}
	const hex = "0123456789abcdef"
	bytes, instruction, _ := strings.Cut(text[colon+2:], "\t")
	return strings.Trim(text[:colon], hex) == "" && strings.Trim(bytes, hex+" ") == "" && instruction != "" && instruction[0]-'a' < 26
}

// isProgressOfGit detects what git prints while it packs, clones or checks out.
func isProgressOfGit(text string) bool {
	text = strings.TrimPrefix(text, "remote: ")
	if strings.HasPrefix(text, "Total ") {
		return strings.Contains(text, " (delta ")
	}
	return hasAnyPrefix(text, "Cloning into ", "Delta compression using ") || strings.Contains(text, ", done") && hasAnyPrefix(text, "Enumerating objects: ", "Counting objects: ",
		"Compressing objects: ", "Receiving objects: ", "Writing objects: ", "Resolving deltas: ", "Checking out files: ", "Updating files: ", "Checking connectivity")
}
