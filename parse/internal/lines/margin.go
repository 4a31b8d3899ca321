package lines

import "strings"

// stripMargins takes off the "|" that some people put before each line of a pasted output. A table has more bars than that.
func stripMargins(all []Line) {
	for first := 0; first < len(all); first++ {
		end, inner := first, 0
		for ; end < len(all) && strings.HasPrefix(strings.TrimLeft(all[end].Text, " \t"), "|"); end++ {
			inner += min(1, strings.Count(all[end].Text, "|")-1)
		}
		// One such line alone is no piece of a table if a blank line stands above it, and no bar right below its own.
		isAlone := end == first+1 && (first == 0 || all[first-1].Blank()) &&
			(end == len(all) || strings.IndexByte(all[end].Text, '|') != strings.IndexByte(all[first].Text, '|'))
		if (end-first > 1 || isAlone) && 3*inner < end-first {
			for i := first; i < end; i++ {
				_, text, _ := strings.Cut(all[i].Text, "|")
				all[i].Text = strings.TrimPrefix(text, " ")
			}
		}
		first = end
	}
}

// withSingleBars makes a plain row of "||before||after||", as Jira marks a header.
func withSingleBars(text string) string {
	if !strings.HasSuffix(text, "||") || !strings.HasPrefix(text[Indent(text):], "||") || strings.Count(text, "|") != 2*strings.Count(text, "||") {
		return text
	}
	return strings.ReplaceAll(text, "||", "|")
}
