package lines

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/memo"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// excerpt is a few lines of a log, of mpstat or of a quote, right below the name of a side.
type excerpt struct {
	lines []Line
	lean  vocab.Lean
}

// takeBackUnderSides reads the times in a log and the shares of mpstat after all, where they were pasted once for a baseline and once for a change.
func takeBackUnderSides(all []Line) {
	var above excerpt
	for first := 1; first < len(all); first++ {
		if all[first].Aside != Log && !headsShares(all[first]) || all[first-1].Aside != "" {
			continue
		}
		own := excerptAt(all, first)
		if own.lean*above.lean < 0 && own.lines[0].Aside == above.lines[0].Aside {
			above.takeBack()
			own.takeBack()
		}
		if own.lean != vocab.Neither {
			above = own
		}
	}
}

const longestHeading = 48

// excerptAt leans neither way if it is long, or has no side's name above it.
func excerptAt(all []Line, first int) excerpt {
	const mostLines, reach = 24, 3
	end := first + 1
	for end < min(len(all), first+mostLines+1) && all[end].Aside == all[first].Aside {
		end++
	}
	for i := first - 1; i >= max(0, first-reach) && end-first <= mostLines && all[i].Aside == ""; i-- {
		if text := strings.TrimSpace(all[i].Text); text != "" && len(text) <= longestHeading && vocab.LeanOf(text).Strong() {
			return excerpt{all[first:end], vocab.LeanOf(text)}
		}
	}
	return excerpt{}
}

// loggedTime finds a time that ends the line of a log, and is not the round one of a timeout.
var loggedTime = memo.Regexp(`[ =](?:\d+\.\d+|\d{2,}[1-9]\d?) ?[mnu]?s(?:ec)?(?:ond)?s?\.?$`)

// headsShares detects the header of mpstat's averages. Its other lines are samples, under a time of day.
func headsShares(line Line) bool {
	return line.Aside == monitored && strings.Contains(line.Text, "%nice") && !vocab.HasDigit(line.Text)
}

func (e excerpt) takeBack() {
	for i := range e.lines {
		line := &e.lines[i]
		if line.Aside == monitored {
			line.Aside = ""
		} else if stamp := systemStamp().FindString(line.Text); stamp != "" && loggedTime().MatchString(line.Text) {
			line.Text, line.Aside, line.Logged = line.Text[len(stamp):], "", true
		}
	}
}

// unquoteUnderSides makes the author's own of two outputs that are set off as Markdown quotes, each below the name of a side.
func unquoteUnderSides(all []Line) {
	var above excerpt
	for first := 1; first < len(all); first++ {
		name := first - 1
		if name > 0 && all[name].Blank() {
			name--
		}
		if all[first].Depth != all[name].Depth+1 || all[first-1].Depth == all[first].Depth || !introduces(all[name].Text) {
			continue
		}
		end := first + 1
		for end < len(all) && all[end].Depth == all[first].Depth {
			end++
		}
		own := excerpt{all[first:end], vocab.LeanOf(all[name].Text)}
		if above.lines != nil && own.lean != above.lean {
			above.setDepth(all[name].Depth)
			own.setDepth(all[name].Depth)
		}
		above, first = own, end-1
	}
}

// introduces detects a heading, unlike the "somebody wrote:" of a reply.
func introduces(text string) bool {
	if len(text) > longestHeading || strings.Contains(text, "wrote") || strings.Contains(text, "@") {
		return false
	}
	return strings.HasSuffix(text, ":") || !strings.Contains(text, " ") && vocab.LeanOf(text).Strong()
}

func (e excerpt) setDepth(depth int) {
	for i := range e.lines {
		e.lines[i].Depth = depth
	}
}
