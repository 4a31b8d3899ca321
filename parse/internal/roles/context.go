package roles

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Context is the text around a sheet.
type Context struct {
	// Near has the passages that lead up to the sheet, the nearest first.
	Near []*Remark
	// After has the sentences right below it.
	After []*Remark
	// All has those, and then the rest of what is said close by or in the mail that it is attached to.
	All          []*Remark
	first, depth int
	document     *Document
	// unheaded keeps what general gives.
	unheaded []*Remark
}

// Remark is a passage with its words.
type Remark struct {
	*outline.Passage
	Words []string
	// Where places it, for a decision's reason.
	Where string
	// These are worked out once, since every sheet near the passage asks.
	tokens func() []region.Token
	says   func() mention
	lower  func() string
	whole  func() []string
	cues   func() [][]string
	// stated is the direction that its last sentence gives in so many words.
	stated func() bench.Direction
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
	c, d := &Context{first: s.First, depth: s.Depth(), document: s.Document}, s.Document
	s.context = c
	if s.Caption != "" {
		c.Near = append(c.Near, d.remarkOn(outline.Caption(s.Caption, s.First, s.Depth())))
	}
	if s.Traits.Wording != "" {
		c.Near = append(c.Near, d.remarkOn(&outline.Passage{First: s.First, Last: s.Last, Kind: outline.Sentence, Text: s.Traits.Wording}))
	}
	var far []*Remark
	before := withoutClosedItems(d.passages().Before(s.First, farReach))
	prose := s.Traits.Wording != ""
	for _, passage := range slices.Backward(before) {
		if !prose && len(c.Near) < nearReach && passage.Depth == s.Depth() && passage.Stretch == before[len(before)-1].Stretch {
			c.Near = append(c.Near, d.remarkOn(passage))
		} else {
			far = append(far, d.remarkOn(passage))
		}
		prose = prose || passage.Kind == outline.Sentence
	}
	after := d.passages().After(s.Last, nearReach)
	for _, passage := range after {
		if strings.Contains(passage.Style, "underlined") {
			break
		}
		if passage.Kind == outline.Sentence && !passage.Leads || strings.HasPrefix(passage.Text, "(") || strings.ContainsAny(passage.Text, "%±") || strings.Contains(passage.Text, "+/-") {
			c.After = append(c.After, d.remarkOn(passage))
		}
	}
	own := benchmarksOf(c.Near, before)
	far, c.After = withoutForeign(far, own, before), withoutForeign(c.After, own, after)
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

func (d *Document) remarkOn(passage *outline.Passage) *Remark {
	if r, ok := d.remarks[passage]; ok {
		return r
	}
	r := &Remark{Passage: passage, Words: vocab.Words(passage.Text), Where: d.where(passage)}
	r.tokens = sync.OnceValue(func() []region.Token {
		// Only its figures are asked for.
		if !vocab.HasDigit(passage.Text) {
			return nil
		}
		return region.Tokenize(passage.Text, cells.StyleOf(passage.Text))
	})
	r.lower = sync.OnceValue(func() string { return strings.ToLower(passage.Text) })
	r.whole = sync.OnceValue(func() []string { return vocab.WholeWords(passage.Text) })
	r.cues = sync.OnceValue(func() [][]string { return vocab.BaselineCues(r.Words) })
	r.stated = sync.OnceValue(func() bench.Direction { return vocab.StatedDirection(vocab.Words(cmp.Or(passage.Label, passage.Text))) })
	r.says = sync.OnceValue(r.findMention)
	if d.remarks == nil {
		d.remarks = map[*outline.Passage]*Remark{}
	}
	d.remarks[passage] = r
	return r
}

// Mentions reports whether the passage has a label's words, together.
func (r *Remark) Mentions(label string) bool {
	start := strings.TrimLeftFunc(label, func(c rune) bool { return !unicode.IsLetter(c) })
	if end := strings.IndexFunc(start, func(c rune) bool { return !unicode.IsLetter(c) }); end >= 0 {
		start = start[:end]
	}
	return strings.Contains(r.lower(), strings.ToLower(start)) && vocab.HasWords(r.whole(), label)
}

// quotesStrayUnit detects a unit in somebody else's prose, which names no metric and leads up to no figures.
func (r *Remark) quotesStrayUnit(depth int) bool {
	return r.Depth > depth && r.Kind == outline.Sentence && !r.Leads && r.says().word == "" && !r.says().mixed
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

// RunCount finds "average of 5 runs" in the nearest passage that gives a count.
// Beyond the lead-in it takes none where the counts differ, since each is then of its own figures.
func (c *Context) RunCount() (n int, where string) {
	for i, r := range c.All {
		// A count in a quote is of somebody else's runs, and that of a command is of the output below it.
		if r.Depth > c.depth || r.Kind == outline.Command && slices.Contains(c.After, r) {
			continue
		}
		if n := r.runCount(); n > 0 {
			if i >= len(c.Near) && r.Last < c.first && c.document.Gist().countsDiffer() {
				break
			}
			return n, r.Where
		}
		// A count in section A says nothing of section B.
		if r.IsNumbered() && r.Last < c.first && r.Stretch > 0 {
			break
		}
	}
	return 0, ""
}

func (r *Remark) runCount() int {
	if n := vocab.StatedRunCount(r.Words); n > 0 && r.Kind != outline.Command {
		return n
	}
	return vocab.RunCountOption(r.Text)
}

// SpeaksOfAverage reports whether the prose tells of a mean or a median.
func (c *Context) SpeaksOfAverage() bool {
	return slices.ContainsFunc(c.All, func(r *Remark) bool { return vocab.SpeaksOfAverage(r.Words) })
}

// SpreadNamed finds what the prose calls a spread.
func (c *Context) SpreadNamed() vocab.Statistic {
	for _, r := range c.All {
		if statistic := vocab.SpreadNamed(r.Words); statistic != vocab.NoStatistic {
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
		return vocab.StatisticOf(legend) == vocab.SD || bracketed && vocab.SpreadNamed(r.Words) == vocab.SD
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

// Gist is what the author's prose shows as a whole.
type Gist struct {
	// Sentences counts the paragraphs of prose.
	Sentences int
	// Labels counts the passages by their labels.
	Labels map[string]int
	// better is the direction that all its words for a metric agree on.
	better func() bench.Direction
	// countsDiffer reports whether it gives several counts of runs.
	countsDiffer func() bool
	// benchmark is a well-known one that it names, unless it names others of the other direction.
	benchmark   string
	ofBenchmark bench.Direction
	// praises and blames count the passages that call a change good, and bad.
	praises, blames int
	// removed has the words of its subject, if that tells of taking something away.
	removed []string
	// quotes is set where some of it is somebody else's.
	quotes bool
	// Replies is set where it has a sentence that is not quoted.
	Replies bool
}

func (g *Gist) count(merit int) {
	g.praises, g.blames = g.praises+max(merit, 0), g.blames-min(merit, 0)
}

// Blames reports whether any of it calls a change bad.
func (g *Gist) Blames() bool { return g.blames > 0 }

// Gist reads the start of the document's prose.
func (d *Document) Gist() *Gist {
	if d.gist != nil {
		return d.gist
	}
	passages := d.passages().After(0, bodyReach)
	d.gist = &Gist{better: sync.OnceValue(func() bench.Direction { return d.agreedDirection(passages) })}
	d.gist.countsDiffer = sync.OnceValue(func() bool { return d.countsDiffer(passages) })
	d.gist.Labels = make(map[string]int, len(passages))
	for _, subject := range []string{d.Subject, d.firstLine()} {
		if vocab.OrdersRemoval(subject) {
			d.gist.removed = vocab.Words(subject)
		}
	}
	words := vocab.Words(d.Subject)
	// The subject of a reply is somebody else's claim.
	if len(words) > 0 && words[0] != "re" {
		d.gist.count(vocab.ClaimOf(words))
	}
	for _, passage := range passages {
		d.gist.Labels[passage.Label]++
		if passage.Kind == outline.Sentence && len(passage.Text) > 40 {
			d.gist.Sentences++
			d.gist.Replies = d.gist.Replies || passage.Depth == 0
		}
		d.gist.quotes = d.gist.quotes || passage.Depth > 0
		d.gist.count(vocab.ClaimOf(d.remarkOn(passage).Words))
		words = append(words, d.remarkOn(passage).Words...)
	}
	d.gist.ofBenchmark, d.gist.benchmark = vocab.DirectionOfBenchmark(words)
	return d.gist
}

func (d *Document) countsDiffer(passages []*outline.Passage) bool {
	counts := map[int]bool{}
	for _, passage := range passages {
		if n := d.remarkOn(passage).runCount(); n > 0 && passage.Depth == 0 {
			counts[n] = true
		}
	}
	return len(counts) > 1
}

func (d *Document) agreedDirection(passages []*outline.Passage) bench.Direction {
	better := bench.Unknown
	for _, passage := range passages {
		if d.remarkOn(passage).quotesStrayUnit(0) {
			continue
		}
		said := d.remarkOn(passage).says()
		if said.mixed || said.better != bench.Unknown && better != bench.Unknown && said.better != better {
			return bench.Unknown
		}
		// A heading among several speaks of its own figures alone.
		if said.better != bench.Unknown && (passage.Kind == outline.Sentence || passage.Stretch == 0) {
			better = said.better
		}
	}
	return better
}
