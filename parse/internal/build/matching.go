package build

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

const mostMatchesListed = 6

// positionNote names the benchmarks that met their counterparts by order alone.
func (b *builder) positionNote() []bench.Note {
	var names []string
	for _, d := range b.MatchedByPosition() {
		names = append(names, clip(workloadName(d.Workload)))
	}
	if len(names) == 0 {
		return nil
	}
	return []bench.Note{{
		Kind:   notekind.MatchedByPosition,
		Text:   fmt.Sprintf("Matched by position, as an earlier result has the same name: %s.", vocab.ListSome(slices.Compact(names), mostMatchesListed)),
		Remedy: "Give each benchmark a name of its own.",
	}}
}

// unlikeNamesNote says where files were compared although they name their benchmarks differently.
func (b *builder) unlikeNamesNote() []bench.Note {
	if !b.group.ofToolFiles {
		return nil
	}
	var differences []string
	for _, x := range b.Ignored {
		isSetting := slices.ContainsFunc(b.Used[0].Settings, func(s found.Setting) bool { return strings.EqualFold(s.Name, x.ID) })
		if len(x.Values) > 1 && !isSetting {
			values := make([]string, len(x.Values))
			for i, value := range x.Values {
				values[i] = clip(value)
			}
			differences = append(differences, fmt.Sprintf("%s (%s)", cmp.Or(x.Name, "name"), vocab.ListSome(values, mostMatchesListed)))
		}
	}
	if len(differences) == 0 {
		return nil
	}
	return []bench.Note{{
		Kind:   notekind.UnlikeNames,
		Text:   fmt.Sprintf("The files share no benchmark, so they are matched whatever the %s.", strings.Join(differences, " and the ")),
		Remedy: "Check that both sides did the same work.",
	}}
}
