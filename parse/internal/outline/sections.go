package outline

import (
	"slices"
	"strings"
)

// sectionReach is how many passages from a heading its rank and its end are looked for.
const sectionReach = 60

// HasClosed reports whether the section of a heading ends above a line: at a heading that is set like it, or like one that it stands under.
func (o *Outline) HasClosed(heading *Passage, line int) bool {
	if heading == nil || !heading.isMarkedHeading() {
		return false
	}
	// A style that is used below it too is of a lower rank.
	lower := heading.stylesAmong(o.After(heading.Last+1, sectionReach))
	styles := slices.DeleteFunc(heading.stylesAmong(o.Before(heading.First, sectionReach)), func(style string) bool { return slices.Contains(lower, style) })
	styles = append(styles, heading.Style)
	return slices.ContainsFunc(o.Before(line, sectionReach), func(later *Passage) bool {
		return later.Stretch > heading.Stretch && later.Depth == heading.Depth && later.isMarkedHeading() && slices.Contains(styles, later.Style) && !later.Lean().Strong()
	})
}

// stylesAmong gives those of the marked headings that no figures part from the passage.
func (p *Passage) stylesAmong(others []*Passage) (styles []string) {
	for _, other := range others {
		if other.Stretch == p.Stretch && other.isMarkedHeading() {
			styles = append(styles, other.Style)
		}
	}
	return styles
}

// isMarkedHeading detects a bullet, a number, a frame or an underline. A colon alone shows no rank.
func (p *Passage) isMarkedHeading() bool {
	return (p.Kind == Marked || p.Kind == Sentence && p.Leads) && p.Style != CaptionStyle && strings.Trim(p.Style, "0123456789") != ""
}
