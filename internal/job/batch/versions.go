package batch

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/verdict"
)

var patchVersion = regexp.MustCompile(`(?i)\[[^\]]*?(?:\b|patch)v(\d{1,4})\b`)

// byVersion gives each benchmark of a thread one family, with a member for each message that
// measured it. A member keeps its own baseline, and is superseded by a higher version
// in a subject or, where no subject has one, by the next message.
func byVersion(results []result) *verdict.Report {
	merged := &verdict.Report{Settings: results[0].report.Settings}
	tags := tagsOf(results)
	// A message may measure a benchmark several times, so its nth is matched with the nth of the others.
	type benchmark struct {
		name, metric string
		nth          int
	}
	families := map[benchmark]int{}
	var versions []int
	for i, r := range results {
		label, version := tags[i], 0
		if found := patchVersion.FindStringSubmatch(r.Subject); found != nil {
			version, _ = strconv.Atoi(found[1])
			label = "v" + found[1] + ", " + label
		}
		seen, own := map[benchmark]int{}, slices.DeleteFunc(slices.Clone(r.report.Notes), isCaveat)
		for _, e := range r.report.Experiments {
			key := benchmark{name: e.Title, metric: cmp.Or(e.Metric, e.Unit)}
			seen[key]++
			key.nth = seen[key]
			at, known := families[key]
			if !known {
				at, families[key] = len(merged.Families), len(merged.Families)
				merged.Families = append(merged.Families, verdict.Family{Group: e.Title, Metric: e.Metric})
			}
			family := &merged.Families[at]
			versions = append(versions, version)
			e.Group, e.Workload, e.Title = family.Group, label, strings.TrimPrefix(family.Group+": "+label, ": ")
			e.Notes, own = slices.Concat(e.Notes, own), nil
			family.Members, merged.Experiments = append(family.Members, len(merged.Experiments)), append(merged.Experiments, e)
		}
		merged.Title, merged.Mail = cmp.Or(r.report.Title, merged.Title), r.report.Mail
	}
	for _, family := range merged.Families {
		slices.SortStableFunc(family.Members, func(a, b int) int { return versions[a] - versions[b] })
		last := family.Members[len(family.Members)-1]
		for _, member := range family.Members {
			merged.Experiments[member].Superseded = versions[member] < versions[last] || versions[last] == 0 && member != last
		}
	}
	merged.Notes = slices.Concat([]bench.Note{{
		Kind: notekind.HistoryVersions,
		Text: "Each version is held against its own baseline, since figures from two messages are not comparable. The answer is for the last version of each benchmark.",
	}}, caveatsOf(results))
	return merged
}
