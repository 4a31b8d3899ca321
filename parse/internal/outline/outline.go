// Package outline reads the text between the blocks of figures: the headings
// that label them and the prose that speaks of them.
package outline

import (
	"slices"
	"sort"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Kind says how sure it is that a passage is a label.
type Kind uint8

// The kinds of passage, the surest label first.
const (
	Marked   Kind = iota // ends in a colon, is underlined, bracketed or a comment
	Plain                // a few words on a line of their own
	Command              // typed at a prompt
	Sentence             // prose
)

// Passage is a heading, a command or a paragraph.
type Passage struct {
	// First and Last index its lines.
	First, Last int
	Depth       int
	Kind        Kind
	// Text is the whole passage. Label is its last sentence, without decoration.
	Text, Label string
	// Style is equal among headings that are decorated and indented alike.
	Style string
	// Leads is set where it ends in a colon, and so speaks of what follows.
	Leads bool
	// Foots is set where it speaks of the figures above it.
	Foots bool
	// Stretch is equal among passages that no figures stand between.
	Stretch int
	// Unpicked is set where the user left all its lines out.
	Unpicked bool

	typed, classified bool
}

// Lean weighs the label as the name of a side.
func (p *Passage) Lean() vocab.Lean {
	words := vocab.Words(p.Label)
	switch {
	case p.Unpicked:
		return vocab.Neither
	case p.Kind == Command:
		return leanOfCommand(p.Label)
	case len(words) > 2 && (words[0] == "fix" || words[0] == "fixes" || words[0] == "subject" || words[0] == "rationale" || words[0] == "motivation" || strings.HasSuffix(p.Label, "?")):
		return vocab.Neither
	case p.Kind == Sentence && !p.Leads && len(words) > longestUnledSentence:
		return vocab.Neither
	case p.Kind == Sentence || len(words) > longestLabel:
		return vocab.LeanOfSentence(p.Label)
	}
	return vocab.LeanOf(p.Label)
}

// IsNumbered reports whether the passage starts an item such as "2." or "B)".
func (p *Passage) IsNumbered() bool {
	return strings.HasPrefix(p.Style, "1.") || strings.HasPrefix(p.Style, "1)")
}

// leanOfCommand finds a build in "./old/bench" or "git checkout master". The words of SQL are no sides.
func leanOfCommand(command string) vocab.Lean {
	if lean := vocab.LeanOf(command); lean.Strong() && lean != vocab.Present && !isSQL(command) {
		return lean
	}
	return vocab.Neither
}

const (
	longestLabel         = 9
	longestUnledSentence = 12
	longestPassage       = 2000
)

// Outline is the passages of a section, in order.
type Outline struct {
	text     []lines.Line
	passages []*Passage
}

// New reads the lines that are wording, and no figures. A file without lines has only its comments.
func New(text []lines.Line, isWording func(i int) bool, comments []string) *Outline {
	o := &Outline{text: text}
	for _, comment := range comments {
		o.passages = append(o.passages, Caption(comment, -1, 0))
	}
	stretch := 0
	for i, line := range text {
		switch {
		case isWording(i) && isWorded(line.Text):
			o.add(text, i)
			o.passages[len(o.passages)-1].Stretch = stretch
		case line.Aside == "" && vocab.HasDigit(line.Text):
			stretch++
		}
	}
	o.markFooters(isWording)
	return o
}

func isWorded(text string) bool {
	text = strings.TrimSpace(text)
	isFence := strings.HasPrefix(text, "```") && !strings.Contains(text, " ")
	isSnip := strings.EqualFold(strings.Trim(text, "[]<>.() "), "snip")
	isAttribution := strings.HasPrefix(text, "On ") && strings.Contains(text, "@") && strings.HasSuffix(text, ">")
	if isFence || isSnip || isAttribution || text == "<details>" || text == "</details>" {
		return false
	}
	return vocab.HasLetter(text) || vocab.HasDigit(text)
}

func (o *Outline) add(text []lines.Line, i int) {
	line := strings.TrimSpace(text[i].Text)
	if len(line) > longestPassage {
		line = strings.ToValidUTF8(line[len(line)-longestPassage:], "")
	}
	if count := len(o.passages); count > 0 {
		last := o.passages[count-1]
		adjoins := last.Last == i-1 && last.Depth == text[i].Depth
		if adjoins && len(last.Text) < longestPassage && last.continuesIn(text[i-1].Text, line) && !isUnderlined(text, i) {
			last.Text, last.Last = strings.TrimSuffix(last.Text, "\\")+" "+line, i
			last.Unpicked = last.Unpicked && text[i].Unpicked
			return
		}
	}
	_, typed := asCommand(line)
	o.passages = append(o.passages, &Passage{First: i, Last: i, Depth: text[i].Depth, Text: line, Unpicked: text[i].Unpicked, typed: typed})
}

// Before gives up to n passages that end above line index at, the nearest last.
func (o *Outline) Before(at, n int) []*Passage {
	end := o.indexOf(at)
	return o.classified(max(0, end-n), end)
}

// After gives up to n passages from line index at on.
func (o *Outline) After(at, n int) []*Passage {
	start := o.indexOf(at)
	return o.classified(start, min(len(o.passages), start+n))
}

func (o *Outline) indexOf(at int) int {
	return sort.Search(len(o.passages), func(i int) bool { return o.passages[i].Last >= at })
}

// classified works out the kinds only of the passages that are asked for: most of a mail is far from any figures.
func (o *Outline) classified(start, end int) []*Passage {
	for _, passage := range o.passages[start:end] {
		if !passage.classified {
			passage.classify(o.text)
		}
	}
	return o.passages[start:end]
}

// headingReach is how many passages above a block may still head it.
const headingReach = 14

// Between gives the passages of one author between two lines, the nearest to the lower line last.
func (o *Outline) Between(above, below, depth int) []*Passage {
	end := o.indexOf(below)
	between := o.classified(max(min(o.indexOf(above+1), end), end-headingReach), end)
	return slices.DeleteFunc(slices.Clone(between), func(p *Passage) bool { return p.Depth != depth })
}

// CaptionStyle is the style of a label that stands inside a block.
const CaptionStyle = "caption"

// Caption makes a heading of a label that stands inside a block.
func Caption(label string, at, depth int) *Passage {
	return &Passage{
		First: at, Last: at, Depth: depth, Kind: Marked, Text: label, Label: label,
		Style: CaptionStyle, Leads: true, classified: true,
	}
}
