package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Context is the text around a sheet.
type Context struct {
	// Near has the passages that lead up to the sheet, the nearest first.
	Near []*Remark
	// After has the sentences right below it.
	After []*Remark
	// All has those, and then the rest of what is said close by or in the mail that it is attached to.
	All                []*Remark
	first, last, depth int
	document           *Document
	// footer is the legend or the caption below the sheet, or nil.
	footer *Remark
	// headings are those that hold for the sheet, the nearest first.
	headings []*Remark
	// ownMetric is set where one of them takes the place of the metric or the benchmark of other figures.
	ownMetric bool
	// unheaded keeps what general gives.
	unheaded []*Remark
}

const (
	nearReach = 4
	farReach  = 16
	bodyReach = 120
)

// Around gives the text around the sheet.
func (s *Sheet) Around() *Context {
	if s.context != nil {
		return s.context
	}
	c, d := &Context{first: s.First, last: s.Last, depth: s.Depth(), document: s.Document}, s.Document
	s.context = c
	if s.Caption != "" {
		c.Near = append(c.Near, d.remarkOn(outline.Caption(s.Caption, s.First, s.Depth())))
	}
	if s.Traits.Wording != "" {
		c.Near = append(c.Near, d.remarkOn(&outline.Passage{First: s.First, Last: s.Last, Kind: outline.Sentence, Text: s.Traits.Wording}))
	}
	after := d.passages().After(s.Last, nearReach)
	if len(after) > 0 && after[0].Foots && after[0].First <= s.Last+3 {
		c.footer = d.remarkOn(after[0])
	}
	var far []*Remark
	before := withoutClosedItems(d.passages().Before(s.First, farReach))
	prose := s.Traits.Wording != ""
	for _, passage := range slices.Backward(before) {
		switch {
		case passage.Foots && c.footer != nil:
		case !passage.Foots && !prose && len(c.Near) < nearReach && passage.Depth == s.Depth() && passage.Stretch == before[len(before)-1].Stretch:
			c.Near = append(c.Near, d.remarkOn(passage))
		default:
			far = append(far, d.remarkOn(passage))
		}
		prose = prose || passage.Kind == outline.Sentence
	}
	if c.footer != nil {
		c.Near = append(c.Near, c.footer)
	}
	for _, passage := range after {
		if strings.Contains(passage.Style, "underlined") {
			break
		}
		if passage.Kind == outline.Sentence && !passage.Leads || strings.HasPrefix(passage.Text, "(") || strings.ContainsAny(passage.Text, "%±") || strings.Contains(passage.Text, "+/-") {
			c.After = append(c.After, d.remarkOn(passage))
		}
	}
	own := benchmarksOf(c.Near, before)
	told := len(far)
	far, c.After = withoutForeign(far, own, before), withoutForeign(c.After, own, after)
	c.ownMetric = len(far) < told
	if len(before) > 0 {
		far = c.rankHeadings(far, before[len(before)-1].Stretch)
	}
	c.All = slices.Concat(c.Near, far, c.After)
	// A legend in brackets right below is nearer than the prose further up.
	if len(c.After) > 0 && strings.HasPrefix(c.After[0].Text, "(") && c.After[0].First <= s.Last+2 {
		c.All = slices.Concat(c.Near, c.After[:1], far, c.After[1:])
	}
	if body := d.Body; body != nil {
		for _, passage := range body.passages().After(0, bodyReach) {
			if passage.Depth == s.Depth() {
				c.All = append(c.All, body.remarkOn(passage))
			}
		}
	}
	return c
}

// general leaves out the headings of other figures, such as "hackbench (lower is better):", and keeps legends.
func (c *Context) general() []*Remark {
	if c.unheaded == nil {
		headed := c.hasHeading()
		c.unheaded = slices.DeleteFunc(slices.Clone(c.All), func(r *Remark) bool {
			headsOthers := strings.HasSuffix(r.Text, "):") || r.Stretch > 0 && headed
			return r.Kind != outline.Sentence && headsOthers && !slices.Contains(c.Near, r)
		})
	}
	return c.unheaded
}

// hasHeading reports whether the sheet has a heading of its own that says more than its side.
func (c *Context) hasHeading() bool {
	return slices.ContainsFunc(c.Near, func(r *Remark) bool {
		return r.Kind < outline.Command && r.Style != outline.CaptionStyle && !r.Lean().Strong() && vocab.SaysSomething(r.Words)
	})
}

// IsOfOneRun reports whether the sheet's figures are samples from within one run, by their look or by the lead-in.
func (s *Sheet) IsOfOneRun() bool {
	return s.Traits.Sampled || !s.Tool && slices.ContainsFunc(s.Around().Near, func(r *Remark) bool { return vocab.SpeaksOfSampling(r.Words) })
}

// spreadIsRelative detects a legend such as "std% in parentheses" or "mean ± RSD".
func (c *Context) spreadIsRelative() bool {
	return slices.ContainsFunc(c.Near, func(r *Remark) bool { return vocab.NamesRelativeSpread(r.lower()) })
}

// SpeaksOfAverage reports whether the prose tells of a mean or a median.
func (c *Context) SpeaksOfAverage() bool {
	return slices.ContainsFunc(c.All, func(r *Remark) bool { return vocab.SpeaksOfAverage(r.Words) })
}

// SpreadNamed finds what the prose calls a spread.
func (c *Context) SpreadNamed() vocab.Statistic {
	for _, r := range c.All {
		if statistic := r.spread(); statistic != vocab.NoStatistic {
			return statistic
		}
	}
	return vocab.NoStatistic
}

// BracketsHoldSD detects a legend such as "mean (sd)", or "the deviation is in parentheses".
func (c *Context) BracketsHoldSD() bool {
	return slices.ContainsFunc(c.All, func(r *Remark) bool {
		_, legend, _ := strings.Cut(r.Text, "(")
		legend, _, _ = strings.Cut(legend, ")")
		bracketed := strings.Contains(r.Text, "parenthes") || strings.Contains(r.Text, "bracket") || strings.Contains(r.Text, "()")
		return vocab.StatisticOf(legend) == vocab.SD || bracketed && r.spread() == vocab.SD
	})
}

// sidesAnnounced finds the names of two unnamed columns in the lead-in: "before and after", or "old vs new".
// Failing that it gives stand-ins.
func (c *Context) sidesAnnounced() (names [2]string, ok bool) {
	for _, r := range c.Near {
		if names, ok := vocab.Legend(r.Text); ok && vocab.LeanOf(names[0])*vocab.LeanOf(names[1]) < 0 {
			return names, true
		}
		var sides []string
		for _, word := range r.Words {
			if lean := vocab.LeanOf(word); lean == vocab.Earlier && word != "was" || word == "master" || lean == vocab.Candidate || word == "with" || word == "without" {
				sides = append(sides, word)
			}
		}
		if n := len(sides); n > 1 && vocab.LeanOf(sides[n-2])*vocab.LeanOf(sides[n-1]) < 0 {
			return [2]string(sides[n-2:]), true
		}
	}
	return [2]string{grid.Before, grid.After}, false
}
