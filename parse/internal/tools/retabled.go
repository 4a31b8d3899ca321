package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
)

// withRetabled adds the tables that a tool printed with spaces, and that somebody set between bars for Markdown.
func withRetabled(blocks []found.Block, text []lines.Line) []found.Block {
	var added []found.Block
	next := 0
	for first := 0; first < len(text); first++ {
		if next < len(blocks) && first >= blocks[next].First {
			first, next = blocks[next].Last, next+1
			continue
		}
		end := len(text)
		if next < len(blocks) {
			end = blocks[next].First
		}
		if table := barredTable(text[first:end]); table != nil {
			if block, ok := readWithoutBars(table); ok {
				block.First, block.Last = first, first+len(table)-1
				added = append(added, block)
			}
			first += len(table) - 1
		}
	}
	if added == nil {
		return blocks
	}
	return slices.SortedStableFunc(slices.Values(append(blocks, added...)), func(a, b found.Block) int { return a.First - b.First })
}

// barredTable gives the header, the rule and the rows that a text starts with, or nil.
func barredTable(text []lines.Line) []lines.Line {
	isRow := func(line lines.Line) bool {
		return strings.IndexByte(line.Text, '|') >= 0 && line.Depth == text[0].Depth && !line.Unpicked && line.Aside == ""
	}
	if len(text) < 3 || !isRow(text[0]) || !isBarRule(text[1]) {
		return nil
	}
	end := 2
	for end < len(text) && isRow(text[end]) {
		end++
	}
	return text[:end]
}

func isBarRule(line lines.Line) bool {
	return strings.Contains(line.Text, "--") && strings.Trim(line.Text, "-:+| \t") == ""
}

var withoutBars = strings.NewReplacer("|", "  ", "`", "", "**", "")

// readWithoutBars takes a table only whole and with its header, since columns that were added or moved would be misread.
func readWithoutBars(table []lines.Line) (found.Block, bool) {
	plain := slices.DeleteFunc(slices.Clone(table), isBarRule)
	for i := range plain {
		plain[i].Text = strings.TrimSpace(withoutBars.Replace(plain[i].Text))
	}
	blocks := readPrinted(plain)
	if len(blocks) != 1 || blocks[0].First > 0 || blocks[0].Last < len(plain)-1 || len(blocks[0].Observations) == 0 {
		return found.Block{}, false
	}
	return blocks[0], true
}
