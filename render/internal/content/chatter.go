package content

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/verdict"
)

var (
	// leadIn matches the words with which a writer introduces or corrects a heading.
	leadIn = regexp.MustCompile(`(?i)^(?:typo(?: here)?[:,]? +|here(?:'s| is| are) (?:(?:the |some )?(?:numbers|results|figures|timings) (?:for|of|from|on) )?(?:an? |the )?)`)
	// emphasis matches *this*, and no product such as 2*3*4.
	emphasis = regexp.MustCompile(`(^| )\*(\w+)\*`)
	// clippedClause matches the last, unfinished clause of a sentence that the reader cut short.
	clippedClause = regexp.MustCompile(`(?: \([^)]*|,? (?:that|which) [^,]*)\.\.\.$`)
	danglingVerb  = regexp.MustCompile(` (?:is|was|are|were)$`)
)

// withoutChatter returns the report with the words of conversation taken out of its names,
// bar where two names would then be one. It leaves the report unchanged.
func withoutChatter(report *verdict.Report) *verdict.Report {
	var workloads, labels []string
	for i := range report.Experiments {
		e := &report.Experiments[i]
		workloads, labels = append(workloads, e.Workload), append(labels, labelsOf(e)...)
	}
	plain := newNames(workloads, func(name string) string {
		return emphasis.ReplaceAllString(clippedClause.ReplaceAllString(leadIn.ReplaceAllString(name, ""), ""), "$1$2")
	})
	if len(plain) > 0 {
		// A replacer takes the first that matches, which must be the longest.
		var pairs []string
		for _, name := range slices.Backward(slices.Sorted(maps.Keys(plain))) {
			pairs = append(pairs, name, plain[name])
		}
		report = reworded(report, strings.NewReplacer(pairs...).Replace)
	}
	return Renamed(report, newNames(labels, func(label string) string { return danglingVerb.ReplaceAllString(label, "") }))
}

// newNames maps the names that tidy changes to what it makes of them, if that is no other's name.
func newNames(names []string, tidy func(string) string) map[string]string {
	tidied, uses := map[string]string{}, map[string]int{}
	for _, name := range names {
		if _, seen := tidied[name]; !seen {
			tidied[name] = tidy(name)
			uses[tidied[name]]++
		}
	}
	maps.DeleteFunc(tidied, func(name, plain string) bool { return plain == name || plain == "" || uses[plain] > 1 })
	return tidied
}
