package browse

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/excerpt"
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

// List holds the header fields that tell where a message is archived, as they were written.
type List struct {
	// ArchivedAt is Archived-At, Archive is List-Archive and ID is List-Id.
	ArchivedAt, Archive, ID string
}

type row struct {
	ID, Subject, Author, PDF string
	Day, Instant             string
	// Lead is the comparison that stands for the message, of Count.
	Lead   comparison
	Count  int
	Groups []*group
	Notes  []string
}

// group is the comparisons of one table or output, with the lines that they were read from.
type group struct {
	Title string
	// Doubts say what is in doubt about the reading.
	Doubts      []string
	Comparisons []comparison
	Notes       []string
	Excerpts    []excerpt.Excerpt
}

// doubtful stands in for the outcome of a doubtful reading, which no filter or style may take for significant.
const doubtful verdict.Outcome = "doubtful"

// Doubtful reports whether the group has only doubtful comparisons.
func (g *group) Doubtful() bool {
	return len(g.Comparisons) > 0 && !slices.ContainsFunc(g.Comparisons, func(c comparison) bool { return c.Outcome != doubtful })
}

type comparison struct {
	Experiment, Baseline, Candidate string
	Verdict, Change                 string
	// Pair says in short what was compared.
	Pair    string
	Outcome verdict.Outcome
	Effect  verdict.Effect
	// Size is the change in percent without its sign.
	Size float64
	// Rank orders comparisons by how much they call for attention, lowest first.
	Rank int
}

// WriteRow writes the part of the index for one message.
func WriteRow(w io.Writer, m Message) error {
	m.Report = cmp.Or(m.Report, &verdict.Report{})
	r := row{ID: visible(m.ID), Subject: visible(cmp.Or(m.Subject, "(no subject)")), Author: visible(m.Author), PDF: m.PDF, Notes: sentences(m.Report.Notes)}
	if !m.Date.IsZero() {
		r.Day, r.Instant = m.Date.Format(time.DateOnly), m.Date.Format(time.RFC3339)
	}
	groups := map[string]*group{}
	for _, family := range m.Report.Families {
		first := &m.Report.Experiments[family.Members[0]]
		title := excerpt.GroupOf(first.Group, first.Title)
		if groups[title] == nil {
			groups[title] = &group{Title: visible(title)}
			r.Groups = append(r.Groups, groups[title])
		}
		groups[title].add(family, m.Report.Experiments)
	}
	for _, each := range m.Excerpts {
		lines := make([]excerpt.Line, len(each.Lines))
		for i, line := range each.Lines {
			lines[i] = excerpt.Line{Number: line.Number, Text: visible(line.Text), Read: line.Read}
		}
		each.Source, each.Lines = visible(each.Source), lines
		if groups[each.Group] == nil {
			groups[each.Group] = &group{Title: visible(each.Group)}
			r.Groups = append(r.Groups, groups[each.Group])
		}
		groups[each.Group].Excerpts = append(groups[each.Group].Excerpts, each)
	}
	for _, g := range r.Groups {
		for _, c := range g.Comparisons {
			if r.Count++; r.Count == 1 || cmp.Or(cmp.Compare(c.Rank, r.Lead.Rank), cmp.Compare(r.Lead.Size, c.Size)) < 0 {
				r.Lead = c
			}
		}
	}
	return templates().ExecuteTemplate(w, "row", r)
}

func (g *group) add(family verdict.Family, experiments []verdict.Experiment) {
	for _, member := range family.Members {
		experiment := &experiments[member]
		name := nameOf(experiment)
		for _, c := range experiment.Comparisons {
			if experiment.Confidence == bench.Doubtful {
				c.Outcome, c.Verdict = doubtful, "Doubtful reading: "+c.Verdict
			}
			shown := comparison{
				Experiment: visible(name), Baseline: side(experiment, c.Baseline), Candidate: side(experiment, c.Candidate),
				Pair:    visible(strings.TrimSuffix(c.Candidate+" against "+c.Baseline+", "+name, ", ")),
				Verdict: c.Verdict, Outcome: c.Outcome, Effect: c.Effect, Rank: rank(c, experiment.Secondary),
			}
			if c.Change != nil {
				shown.Change, shown.Size = percent(*c.Change), math.Round(1e6*math.Abs(*c.Change))/1e4
			}
			g.Comparisons = append(g.Comparisons, shown)
		}
		prefix := ""
		if len(family.Members) > 1 {
			prefix = name + ": "
		}
		for _, note := range experiment.Notes {
			// The remedy for a doubt names flags, which are for the terminal.
			if note.Kind != bench.DoubtNote {
				g.Notes = append(g.Notes, visible(prefix+note.String()))
			} else if !slices.Contains(g.Doubts, visible(note.Text)) {
				g.Doubts = append(g.Doubts, visible(note.Text))
			}
		}
	}
	for _, overall := range family.Overall {
		g.Notes = append(g.Notes, visible(strings.TrimPrefix(family.Metric+", "+overall.Candidate+": "+overall.Text+".", ", ")))
	}
	g.Notes = append(g.Notes, sentences(family.Notes)...)
}

func percent(change float64) string {
	const fitsTheColumn = 100
	if math.Abs(change) >= fitsTheColumn {
		return fmt.Sprintf("%+.1e%%", 100*change)
	}
	return fmt.Sprintf("%+.2f%%", 100*change)
}

func nameOf(e *verdict.Experiment) string {
	if e.Workload != "" && e.Metric != "" {
		return e.Workload + ", " + e.Metric
	}
	return cmp.Or(e.Workload, e.Metric, e.Title)
}

// side gives a label with the mean of its series.
func side(e *verdict.Experiment, label string) string {
	for _, series := range e.Series {
		if series.Label == label && series.Mean != nil {
			rounded, _ := strconv.ParseFloat(strconv.FormatFloat(*series.Mean, 'g', 7, 64), 64)
			return visible(strings.TrimSpace(fmt.Sprintf("%s: %s %s", label, strconv.FormatFloat(rounded, 'f', -1, 64), e.Unit)))
		}
	}
	return visible(label)
}

// rank puts significant regressions first and doubtful readings last, and a main
// metric before a side metric of the same outcome.
func rank(c verdict.Comparison, secondary bool) int {
	place := map[verdict.Outcome]int{verdict.Significant: 1, verdict.Fragile: 2, verdict.Inconclusive: 3, verdict.Equivalent: 4, verdict.Untestable: 5, doubtful: 6}[c.Outcome]
	if c.Outcome == verdict.Significant && c.Effect == verdict.Regression {
		place = 0
	}
	if secondary {
		return 2*place + 1
	}
	return 2 * place
}

func sentences(notes []bench.Note) []string {
	texts := make([]string, len(notes))
	for i, note := range notes {
		texts[i] = visible(note.String())
	}
	return texts
}

// visible replaces the control codes and the marks that reorder text, which could make a figure read as another.
func visible(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
