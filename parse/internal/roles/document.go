// Package roles lists the ways to read a stack of like grids. Each makes one axis
// the variant, and gives the others their roles: workload, metric, run or statistic.
// It chooses none of them.
package roles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/dictate"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/tools"
)

// Document is a file, a mail body or an attachment.
type Document struct {
	// Source is what the line numbers refer to.
	Source string
	// Name is the path of the file or the name of the attachment; a mail body has none.
	Name string
	// Label is the user's name for the variant that the whole document stands for.
	Label string
	// Subject is that of the mail whose body this is.
	Subject string
	// Titled is set where a mail's subject names the results, so that the file's name need not.
	Titled bool
	// Body is the message that an attachment came with.
	Body *Document
	// Lines is empty for a structured file. Comments stands in for its prose.
	Lines    []lines.Line
	Comments []string
	// Blocks are the figures whose structure is given: those of known tools and of structured files.
	Blocks []found.Block

	// Leads are the lines that a screen took for results, if the text was screened. Only stacks that touch one are read.
	Leads lines.Ranges

	// Dictation stands in for the known tools and the cutters, if the user gave one. Miss says why it found nothing.
	Dictation dictate.Reader
	Miss      *dictate.Miss

	page     *region.Layout
	outline  *outline.Outline
	remarks  map[*outline.Passage]*Remark
	gist     *Gist
	meanings lazy[map[string]string]
}

// Pick makes the document of some of these lines, and finds the blocks in them whose structure is given.
func (d *Document) Pick(text []lines.Line, ranges lines.Ranges) {
	d.Lines = lines.Pick(text, ranges)
	d.page, d.outline, d.remarks, d.gist, d.meanings.done = nil, nil, nil, nil, false
	if d.Dictation == nil {
		d.Blocks = tools.Read(d.Lines)
	} else {
		d.Blocks, d.Miss = d.Dictation.Read(d.Lines)
	}
}

// Page gives the document's rows.
func (d *Document) Page() *region.Layout {
	if d.page == nil && len(d.Lines) == 0 {
		d.page = &region.Layout{}
	} else if d.page == nil {
		d.page = region.New(d.Lines, d.Blocks)
	}
	return d.page
}

func (d *Document) passages() *outline.Outline {
	if d.outline == nil {
		d.outline = outline.New(d.Lines, d.Page().MayHead, d.Comments)
	}
	return d.outline
}

func (d *Document) depthAt(i int) int {
	if i < 0 || i >= len(d.Lines) {
		return 0
	}
	return d.Lines[i].Depth
}

func (d *Document) where(passage *outline.Passage) string {
	if passage.First < 0 || passage.First >= len(d.Lines) {
		return "a comment"
	}
	return "line " + strconv.Itoa(d.Lines[passage.First].Number)
}

// Place is a stretch of a document's lines and what it was taken for.
type Place struct {
	Document    *Document
	First, Last int
	Role        string
}

// hasOutputOf reports whether a benchmark's own output was read, so that other figures are of something else.
func (d *Document) hasOutputOf(benchmark string) bool {
	return slices.ContainsFunc(d.Blocks[:min(len(d.Blocks), keySample)], func(b found.Block) bool { return strings.EqualFold(b.Reader, benchmark) })
}

// firstLine gives the subject of a pasted header, or else the first line, which is a commit's.
func (d *Document) firstLine() string {
	for _, line := range d.Lines {
		if subject, ok := strings.CutPrefix(line.Text, "Subject:"); ok {
			return subject
		}
		if line.Aside == "" {
			return line.Text
		}
	}
	return ""
}
