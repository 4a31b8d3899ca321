package weigh

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/build"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/score"
	"github.com/benchsig/benchsig/parse/internal/tools"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// compareFiles makes variants of the files or attachments that each hold one side,
// and takes their own contests away. Attachments meet only those of the same mail.
func (w *weigher) compareFiles(documents []*roles.Document, own map[*roles.Document][]*Contest) []*Contest {
	var mails []*roles.Document
	sides := map[*roles.Document][]*roles.Document{}
	stacks := map[*roles.Document][][]*roles.Stack{}
	if len(documents) < 2 {
		return nil
	}
	sharing := sharingBenchmarks(documents)
	for _, d := range documents {
		if !w.holdsOneSide(d, own[d], sharing[d]) {
			continue
		}
		if plain := w.plainStacks(d); len(plain) > 0 {
			if sides[d.Body] == nil {
				mails = append(mails, d.Body)
			}
			sides[d.Body], stacks[d.Body] = append(sides[d.Body], d), append(stacks[d.Body], plain)
		}
	}
	var contests []*Contest
	for _, mail := range mails {
		if len(sides[mail]) < 2 {
			continue
		}
		r := roles.ReadFiles(stacks[mail], build.FileLabels(sides[mail]))
		if r == nil || mail != nil && !w.attachmentsAreResults(r) {
			w.unlikeFiles = append(w.unlikeFiles, sides[mail][0])
			continue
		}
		c := &Candidate{Reading: r, Requested: answersTo(r, w.Variant)}
		// Attachments stand in no order that anybody chose.
		guessed := mail != nil && !c.Requested && len(w.Baselines) == 0 && !score.NamesSides(r)
		if guessed {
			c.Score.Doubt = "only their order says which attachment is the baseline"
		} else if mail != nil && w.Wary && !r.Used[0].Tool && score.Of(r, score.Setting{Wary: true}).Total < score.Sure {
			c.Score.Doubt = "little but their names says that the attachments hold results"
		}
		contests = append(contests, &Contest{Readings: []*Candidate{c}, Dictated: c.Score.Doubt == ""})
		for _, s := range r.Used {
			delete(own, s.Document)
		}
	}
	return contests
}

// attachmentsAreResults weighs two attachments, which the user did not pick, as any reading is weighed.
func (w *weigher) attachmentsAreResults(r *roles.Reading) bool {
	return w.Variant == roles.Files || score.Of(r, score.Setting{Wary: w.Wary, Vouched: w.HasUnit}).Total >= score.Reported
}

// holdsOneSide reports whether a document is a side, and not a whole comparison.
// A tool's output is one side even if its benchmarks could be set against each other.
func (w *weigher) holdsOneSide(d *roles.Document, own []*Contest, sharesBenchmarks bool) bool {
	if d.Label != "" || w.Variant == roles.Files {
		return true
	}
	return !slices.ContainsFunc(own, func(k *Contest) bool {
		c := k.Readings[0]
		sheet := c.Used[0]
		switch {
		case k.Taken < 0 || k.Dictated:
			return k.Dictated
		case sharesBenchmarks:
			return sheet.Tool && comparesRunsOfTool(c)
		case sheet.Tool:
			return c.Variant.Role == found.Variant || c.Variant.ID == roles.Headings && score.NamesSides(c.Reading)
		}
		namedAsSide := vocab.LeanOf(build.Stem(d.Name)).Strong()
		return score.NamesSides(c.Reading) || !namedAsSide && (sheet.Traits.Headed || c.Drafts[0].Sides[0].Figures() > 1)
	})
}

// comparesRunsOfTool detects a tool's own comparison, or the same benchmarks under the headings of two sides.
func comparesRunsOfTool(c *Candidate) bool {
	if c.Variant.ID == roles.Headings {
		renamed := slices.ContainsFunc(c.Ignored, func(x *roles.Axis) bool { return tools.NamesBenchmarks(x.ID) })
		return score.NamesSides(c.Reading) && !renamed
	}
	return c.Variant.Role == found.Variant && (c.Variant.ID == grid.Columns || c.Variant.ID == "program")
}

// sharingBenchmarks finds the documents in which a tool names a benchmark that another document has too.
func sharingBenchmarks(documents []*roles.Document) map[*roles.Document]bool {
	type benchmark struct {
		mail *roles.Document
		name string
	}
	first, sharing := map[benchmark]*roles.Document{}, map[*roles.Document]bool{}
	for _, d := range documents {
		for _, block := range d.Blocks {
			for i := range block.Observations {
				b := benchmark{d.Body, tools.NameOf(&block.Observations[i])}
				switch other := first[b]; {
				case !block.Tool || block.Dictated || b.name == "":
				case other == nil:
					first[b] = d
				case other != d:
					sharing[d], sharing[other] = true, true
				}
			}
		}
	}
	return sharing
}

// plainStacks gives a document's figures by its plainest cut. Beside a tool's results, other figures are its settings.
func (w *weigher) plainStacks(d *roles.Document) []*roles.Stack {
	if given := givenGrids(d.Blocks); len(given) > 0 || d.Dictation != nil {
		return roles.StacksOf(d, given)
	}
	var kept []*grid.Grid
	taken := make([]bool, len(d.Lines))
	for _, g := range w.gridsOf(d) {
		isPlain := g.Reader == grid.List || g.Traits.IsPlainTable()
		if isPlain && !taken[g.First] && !taken[g.Last] {
			kept = append(kept, g)
			for i := g.First; i <= g.Last; i++ {
				taken[i] = true
			}
		}
	}
	return roles.StacksOf(d, kept)
}
