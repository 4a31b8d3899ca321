package tools

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/found"
)

// A cell has the ratio to the fastest, the mean with its sd, and a throughput, which people may cut off.
const critcmpCellSource = `\d+\.\d\d\s+(\d+\.\d){±}(\d+\.\d\d)([nµμum]?s)(?:\s+(?:\?|\d+(?:\.\d)?) [?A-Za-z]+/sec)?`

var (
	critcmpCell  = part(critcmpCellSource)
	critcmpTail  = whole(`(?:` + critcmpCellSource + ` ?)+`)
	critcmpRule  = whole(`-+(?: -+)*`)
	critcmpGroup = part(`^\s*group\s+`)
)

// tightSpreadCue is "0±0". The first byte of the sign is that of a no-break space, and so is folded.
const tightSpreadCue = "0 \xb10"

// critcmp reads the table and the lists of --list.
func critcmp() tool {
	return tool{"critcmp", []string{"?/sec", "B/sec", "Elem/sec", tightSpreadCue}, func(p *view, at int) []found.Block {
		if !critcmpCell.matches(p.text(at)) {
			return nil
		}
		block := found.Block{First: at}
		var header, list string
		if critcmpRule.matches(p.text(at-1)) && p.text(at-2) != "" {
			if block.First = at - 2; strings.Contains(p.text(at-1), " ") {
				header = p.raw(at - 2)
			} else {
				list = p.text(at - 2)
			}
		}
		var rows []critcmpRow
		for i := at; i >= 0; i = p.below(block.Last) {
			if list != "" && critcmpRule.matches(p.text(i+1)) && critcmpCell.matches(p.text(i+2)) {
				list, i = p.text(i), i+2
			}
			row, last := readCritcmpRow(p, i)
			if row.name == "" {
				break
			}
			row.list = list
			rows, block.Last = append(rows, row), last
		}
		block.Observations = critcmpObservations(rows, header)
		return filled(block)
	}}
}

type critcmpRow struct {
	// Under the title of a list, a row is named for its side.
	list, name string
	figures    []figure
	// offsets are where the cells start.
	offsets []int
}

func readCritcmpRow(p *view, i int) (row critcmpRow, last int) {
	parts := []string{p.raw(i)}
	for last = i; critcmpTail.matches(p.text(last + 1)); last++ {
		parts = append(parts, p.text(last+1))
	}
	text := strings.Join(parts, " ")
	for j, m := range critcmpCell.regexp().FindAllStringSubmatchIndex(text, -1) {
		if j == 0 {
			row.name = squeeze(text[:m[0]])
		}
		f := newFigure(duration("time", text[m[6]:m[7]]), text[m[2]:m[3]], cells.Style{}, p.number(i))
		f.describe("spread", text[m[4]:m[5]], cells.Style{})
		row.figures, row.offsets = append(row.figures, f), append(row.offsets, utf8.RuneCountInString(text[:m[0]]))
	}
	return row, last
}

func critcmpObservations(rows []critcmpRow, header string) []found.Observation {
	labels, offsets := critcmpLabels(header)
	count := len(labels)
	for _, row := range rows {
		count = max(count, len(row.figures))
	}
	sides := columns(labels, count)
	var observations []found.Observation
	for _, row := range rows {
		for i, f := range row.figures {
			facets := []found.Facet{benchmark(row.list, found.Workload), column(row.name)}
			if row.list == "" {
				// A side that lacks the benchmark leaves a gap, so only its place says whose a cell is.
				if len(row.figures) < count {
					if i = slices.Index(offsets, row.offsets[i]); i < 0 {
						continue
					}
				}
				facets = inColumn([]found.Facet{benchmark(row.name, found.Workload)}, sides, i)
			}
			observations = append(observations, f.summary(facets, 0, standardDeviation))
		}
	}
	return observations
}

// critcmpLabels gives the names of the columns, and where each starts.
func critcmpLabels(header string) (labels []string, offsets []int) {
	corner := critcmpGroup.groups(header)
	if corner == nil {
		return nil, nil
	}
	at := len(corner[0])
	if labels = wideGap.regexp().Split(header[at:], -1); !strings.HasSuffix(corner[0], "  ") {
		return strings.Fields(header[at:]), nil
	}
	for _, label := range labels {
		at += strings.Index(header[at:], label)
		offsets = append(offsets, utf8.RuneCountInString(header[:at]))
		at += len(label)
	}
	return labels, offsets
}
