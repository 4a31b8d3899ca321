// Package weigh runs the reader's stages, and chooses among their readings: the best
// cover of the text wins, and a winner with thin evidence or a close rival is doubtful.
package weigh

import (
	"slices"

	"github.com/benchsig/benchsig/parse/internal/build"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
)

// Hints are the user's corrections that bear on what is compared.
type Hints struct {
	Variant   string
	Baselines []string
	// HasUnit says that the user vouches for the figures as results.
	HasUnit bool
	// Runs is the number of runs behind each mean, or 0.
	Runs int
	// Wary says that nobody has seen results in the text.
	Wary bool
	// Reading counts from 1 in the list of a block's readings, or is 0. Narrowed says that the user picked the block.
	Reading  int
	Narrowed bool
}

// Result is what was made of the documents.
type Result struct {
	// Contests are in the order of the text. Those that give experiments have a Group.
	Contests []*Contest
	// Misses are the figures that gave no comparison.
	Misses []Miss
	// Repeats are the figures that stand elsewhere too.
	Repeats []roles.Place
}

type weigher struct {
	Hints
	documents []*roles.Document
	contests  []*Contest
	grids     map[*roles.Document][]*grid.Grid
	// tried counts the lines that were read again, to try flags.
	tried int
	// unread has the frames that no axis gives a reading of, and unlikeFiles the first of files that share nothing.
	unread      []*roles.Frame
	unlikeFiles []*roles.Document
}

// Read finds the comparisons in the documents.
func Read(documents []*roles.Document, hints Hints) (*Result, error) {
	w := &weigher{Hints: hints, documents: documents}
	own := map[*roles.Document][]*Contest{}
	for _, d := range documents {
		takeParameters(d.Blocks, hints.Variant)
		own[d] = w.cover(d)
	}
	result := &Result{Contests: w.compareFiles(documents, own)}
	for _, d := range documents {
		result.Contests = append(result.Contests, own[d]...)
	}
	w.contests = result.Contests
	if err := w.dictate(result.Contests); err != nil {
		return nil, err
	}
	var groups []*build.Group
	for _, k := range result.Contests {
		if k.Taken >= 0 {
			k.Group = build.Build(k.Readings[k.Taken].Reading, hints.Runs)
			k.Group.Doubtful = !k.IsSure()
			groups = append(groups, k.Group)
		}
	}
	build.DropRepeats(groups)
	for _, k := range result.Contests {
		if k.Group != nil && len(k.Group.Experiments) == 0 {
			result.Repeats, k.Group = append(result.Repeats, k.Group.Places...), nil
		} else if k.Group != nil && k.Group.Doubtful {
			w.markDoubtful(k)
		}
	}
	build.NameGroups(slices.DeleteFunc(groups, func(g *build.Group) bool { return len(g.Experiments) == 0 }))
	result.Misses = w.misses()
	return result, nil
}
