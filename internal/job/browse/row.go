package browse

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/benchsig/benchsig/internal/job/excerpt"
	"github.com/benchsig/benchsig/verdict"
)

// Message is a message with results.
type Message struct {
	ID, Subject, Author string
	Date                time.Time
	List                List
	// PDF is the path of its thread's report, relative to the index, or "" if there is none.
	PDF string
	// Pages holds the page of the PDF for each of the report's experiments.
	Pages []int
	// OneSided marks a message with figures of one variant only. It needs no Report.
	OneSided bool
	Report   *verdict.Report
	Excerpts []excerpt.Excerpt
}

// row is a message as the page shows it.
type row struct {
	Anchor, ID, Subject, Author string
	Day, Instant                string
	Archive                     link
	OneSided                    bool
	// Lead is the comparison that stands for the message.
	Lead        *comparison
	Comparisons []*comparison
	Groups      []*group
	Notes       []note
}

// group is the comparisons of one table or output, with the lines that they were read from.
type group struct {
	Title string
	// Doubts say what is in doubt about the reading.
	Doubts      []string
	Comparisons []*comparison
	Notes       []note
	Sources     []*source
}

// Doubtful reports whether the group has only doubtful comparisons.
func (g *group) Doubtful() bool { return allDoubtful(g.Comparisons) }

// WriteRow writes the part of the index for one message.
func WriteRow(w io.Writer, m Message) error {
	m.Report = cmp.Or(m.Report, &verdict.Report{})
	b := rowBuilder{Message: m, groups: map[string]*group{}, anchors: map[string]int{}, marks: marksOf(m.Excerpts)}
	b.row = row{
		Anchor: m.anchor(), ID: visible(m.ID), Subject: visible(cmp.Or(m.Subject, "(no subject)")), Author: visible(m.Author),
		Archive: m.List.link(m.ID), OneSided: m.OneSided,
	}
	if !m.Date.IsZero() {
		b.row.Day, b.row.Instant = m.Date.Format(time.DateOnly), m.Date.Format(time.RFC3339)
	}
	for _, family := range m.Report.Families {
		b.addFamily(family)
	}
	for i := range m.Excerpts {
		b.addExcerpt(i)
	}
	b.row.nameGroupsInPairs()
	b.row.Notes = reportNotes(m.Report, b.row.Comparisons)
	b.row.Lead = &comparison{PDF: m.PDF}
	if len(b.row.Comparisons) > 0 {
		b.row.Lead = slices.MinFunc(b.row.Comparisons, byAttention)
	}
	return templates().ExecuteTemplate(w, "row", b.row)
}

type rowBuilder struct {
	Message
	row     row
	groups  map[string]*group
	anchors map[string]int
	marks   marks
}

func (b *rowBuilder) group(title string) *group {
	if b.groups[title] == nil {
		b.groups[title] = &group{Title: visible(title)}
		b.row.Groups = append(b.row.Groups, b.groups[title])
	}
	return b.groups[title]
}

func (b *rowBuilder) addFamily(family verdict.Family) {
	first := &b.Report.Experiments[family.Members[0]]
	g, start := b.group(excerpt.GroupOf(first.Group, first.Title)), len(b.row.Comparisons)
	for _, member := range family.Members {
		comparisons := b.comparisonsOf(member)
		b.row.Comparisons = append(b.row.Comparisons, comparisons...)
		g.addExperimentNotes(&b.Report.Experiments[member], comparisons)
	}
	g.Comparisons = append(g.Comparisons, b.row.Comparisons[start:]...)
	g.Notes = append(g.Notes, familyNotes(family, b.row.Comparisons[start:])...)
}

// nameGroupsInPairs tells the tables of a message apart in its row, where their titles are out of sight.
func (r *row) nameGroupsInPairs() {
	if len(r.Groups) < 2 {
		return
	}
	for _, g := range r.Groups {
		for _, c := range g.Comparisons {
			if g.Title != "" && g.Title != c.Name {
				c.Pair += ", in " + g.Title
			}
		}
	}
}

// anchor names the message in the page's address. It stays the same when the archive grows.
func (m *Message) anchor() string {
	parts := []string{m.ID, m.Subject, m.Date.UTC().Format(time.RFC3339)}
	// Posts without a header may differ in nothing but their figures.
	if m.ID == "" {
		for _, each := range m.Excerpts {
			for _, line := range each.Lines {
				parts = append(parts, line.Text)
			}
		}
	}
	return "m" + digest(parts...)[:10]
}

// anchorOf names a comparison by what it compares, so that a later reading moves no link to another.
func (b *rowBuilder) anchorOf(e *verdict.Experiment, c *verdict.Comparison) string {
	anchor := b.row.Anchor + "-" + digest(e.Group, e.Title, e.Workload, e.Metric, c.Baseline, c.Candidate)[:6]
	if b.anchors[anchor]++; b.anchors[anchor] > 1 {
		return fmt.Sprintf("%s-%d", anchor, b.anchors[anchor])
	}
	return anchor
}

func digest(parts ...string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
}
