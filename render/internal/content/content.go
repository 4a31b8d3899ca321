// Package content makes a report ready for people. The text, Markdown, figures and
// mail all show what it returns, so they agree in titles, names, order and notes.
package content

import (
	"cmp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// Report is a verdict.Report as a list may read it: with short names, and without hints for the terminal.
type Report struct {
	// Title is empty where the title of every family opens with it.
	Title    string
	Caution  Caution
	Headline verdict.Headline
	// Experiments are in the order of the verdict.Report, and so are the indexes into them.
	Experiments []verdict.Experiment
	// Main metrics go before side metrics.
	Main []Family
	Side []Side
	// Overall holds the geometric means across groups.
	Overall []verdict.Overall
	// Setup gives the conditions of all the runs.
	Setup    []string
	Notes    []Note
	Settings verdict.Settings
	// Method states the analysis. It is empty where nothing was tested.
	Method string

	// judged still has the outcomes of doubtful readings, by which a headline ranks them.
	judged *verdict.Report
}

// Family is a verdict.Family with its experiments at hand.
type Family struct {
	verdict.Family
	Experiments []*verdict.Experiment
	Title       string
	Caution     Caution
	// Setup says what all its workloads share, what was varied, and how the tool was set.
	Setup []string

	// groupName is Group, less what the report says once or need not say.
	groupName string
}

// Of makes report ready, and leaves it unchanged.
func Of(report *verdict.Report) *Report {
	judged := shortened(withoutChatter(report))
	common := commonGroupOf(judged)
	for i := range judged.Experiments {
		if e := &judged.Experiments[i]; common != "" && e.Title != "" {
			e.Title = cmp.Or(common.cutFrom(e.Title), e.Metric, e.Title)
		}
	}
	shared := make([]string, len(judged.Families))
	for i, f := range judged.Families {
		members := membersOf(judged.Experiments, f)
		shared[i] = words.Joined(", ", cutSharedClauses(members), cutSharedPath(members))
		numberRepeats(members)
	}
	r := &Report{
		Title: titleOf(judged), Experiments: masked(judged.Experiments), Settings: judged.Settings,
		Method: method(judged), judged: judged,
	}
	r.Headline = r.maskFindings(judged.Headline())
	families := make([]Family, len(judged.Families))
	for i, each := range judged.Families {
		f := Family{Family: each, Experiments: membersOf(r.Experiments, each), groupName: common.name(each.Group)}
		f.Title, f.Overall = f.title(shared[i]), maskMeans(f.Overall, f.Experiments)
		f.Setup = f.setup(shared[i])
		families[i] = f
	}
	r.sort(families)
	r.Overall = maskMeans(judged.Overall, r.MainExperiments())
	zeros := r.leaveOutZeros()
	r.placeCautions()
	r.placeNotes(slices.Concat(zeros, judged.Notes))
	r.hoistSetup()
	r.stateOnce(common)
	if !slices.ContainsFunc(r.Main, func(f Family) bool { return !strings.HasPrefix(f.Title, r.Title) }) {
		r.Title = ""
	}
	return r
}

func membersOf(experiments []verdict.Experiment, f verdict.Family) []*verdict.Experiment {
	members := make([]*verdict.Experiment, len(f.Members))
	for i, member := range f.Members {
		members[i] = &experiments[member]
	}
	return members
}

// HeadlineOf answers for a family, or for some of its members.
func (r *Report) HeadlineOf(f verdict.Family) verdict.Headline {
	return r.maskFindings(r.judged.FamilyHeadline(f))
}

// Names reports whether the headline speaks of the family.
func (r *Report) Names(f Family) bool {
	return slices.ContainsFunc(r.Headline.Findings, func(finding verdict.Finding) bool { return slices.Contains(f.Members, finding.Experiment) })
}

// MainExperiments returns the experiments of all main families.
func (r *Report) MainExperiments() []*verdict.Experiment { return experimentsOf(r.Main) }

func experimentsOf(families []Family) []*verdict.Experiment {
	var all []*verdict.Experiment
	for _, f := range families {
		all = append(all, f.Experiments...)
	}
	return all
}

// Direction returns the one that all experiments have, if they agree.
func Direction(experiments []*verdict.Experiment) bench.Direction {
	return words.Shared(experiments, func(e *verdict.Experiment) bench.Direction { return e.Better })
}

// Workload names a member within its family, and is empty where it is the only one.
func (f Family) Workload(e *verdict.Experiment) string {
	if len(f.Members) == 1 {
		return ""
	}
	return cmp.Or(e.Workload, e.Title)
}

func (f Family) setup(shared string) []string {
	var setup []string
	// What is left of a sentence, such as "is", says nothing.
	const shortestWord = 3
	if (len(shared) >= shortestWord || strings.ContainsAny(shared, "0123456789")) && !strings.Contains(f.Title, shared) {
		setup = append(setup, "All rows: "+shared)
	}
	if varied := f.Experiments[0].Varied; varied != "" && !strings.Contains(f.Title, varied) {
		setup = append(setup, "Varied: "+varied)
	}
	for _, note := range f.Experiments[0].Notes {
		if isSetup(note) {
			setup = append(setup, strings.TrimSuffix(note.Text, ":"))
		}
	}
	return setup
}

// hoistSetup says once what holds for every main family.
func (r *Report) hoistSetup() {
	if len(r.Main) < 2 {
		return
	}
	for _, line := range slices.Clone(r.Main[0].Setup) {
		if slices.ContainsFunc(r.Main, func(f Family) bool { return !slices.Contains(f.Setup, line) }) {
			continue
		}
		r.Setup = append(r.Setup, line)
		for i := range r.Main {
			r.Main[i].Setup = slices.DeleteFunc(r.Main[i].Setup, func(other string) bool { return other == line })
		}
	}
}

func method(report *verdict.Report) string {
	tested, resampled := false, false
	for i := range report.Experiments {
		for _, c := range report.Experiments[i].Comparisons {
			tested, resampled = tested || c.Outcome != verdict.Untestable, resampled || c.Bootstrap != nil
		}
	}
	if !tested {
		return ""
	}
	return words.Settings(report.Settings, resampled)
}

// HasRuns reports whether a series has several runs.
func HasRuns(e *verdict.Experiment) bool {
	return slices.ContainsFunc(e.Series, func(s verdict.Series) bool { return len(s.Runs) > 1 })
}

// HasSpread reports whether a series has several runs or an sd.
func HasSpread(e *verdict.Experiment) bool {
	return HasRuns(e) || slices.ContainsFunc(e.Series, func(s verdict.Series) bool { return s.SD != nil })
}
