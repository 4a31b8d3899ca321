package verdict

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Headline is the answer for a report or a family. Every format shows it as it stands.
type Headline struct {
	// Findings are in the order of their weight. There is always one, which leads.
	Findings []Finding
	// Tally counts the comparisons by outcome, in whole sentences. It is empty for a single one.
	Tally string
	// Warning counts the failed runs in a sentence, if there are any.
	Warning string
}

// Finding is one line of a headline.
type Finding struct {
	Role Role
	// Subject reads like "patched in 64 clients", and Text like "~17% slower, significant".
	Subject, Text string
	// Experiment indexes Report.Experiments. Where the finding sums up several, it is the first of them.
	Experiment int
	// Candidate is set where the finding is one comparison of that experiment.
	Candidate string
	// Outcome is empty where the finding is no verdict.
	Outcome Outcome
	Effect  Effect
}

// String returns the subject and the text.
func (f Finding) String() string {
	if f.Subject == "" {
		return f.Text
	}
	return f.Subject + ": " + f.Text
}

// Role says why a finding was picked. It is empty where there was no choice.
type Role string

// The roles.
const (
	Worst     Role = "worst"
	Best      Role = "best"
	Highest   Role = "highest" // where the direction is unknown
	Lowest    Role = "lowest"
	Mean      Role = "mean"
	OutOfLine Role = "odd"  // a step of a sweep that fits neither of its neighbours
	Side      Role = "side" // the worst significant regression of a side metric
)

// Headline answers for the whole report. Main metrics and sure readings decide it, where there are any.
func (r *Report) Headline() Headline {
	if r.Settings.History {
		return r.headlineOfSteps()
	}
	r = r.current()
	main := slices.DeleteFunc(slices.Clone(r.Families), r.isSide)
	if len(main) == 0 {
		return r.scopeOf(r.Families, r.Overall).headline()
	}
	means := r.Overall
	if len(main) == 1 {
		means = main[0].Overall
	}
	h := r.scopeOf(main, means).headline()
	side := r.scopeOf(slices.DeleteFunc(slices.Clone(r.Families), func(f Family) bool { return !r.isSide(f) }), nil)
	side.place = (*Experiment).fullName
	if worst := side.ranked(func(x placedComparison) bool {
		return x.Effect == Regression && x.Outcome == Significant && !x.experiment.doubtful()
	}); len(worst) > 0 {
		h.Findings = append(h.Findings, side.finding(worst[0], Side))
	}
	return h
}

// FamilyHeadline answers for one of the report's families.
func (r *Report) FamilyHeadline(f Family) Headline {
	return r.scopeOf([]Family{f}, f.Overall).headline()
}

func (r *Report) isSide(f Family) bool { return r.Experiments[f.Members[0]].Secondary }

// headline returns the line that leads the answer for one experiment.
func (w *workingExperiment) headline(settings Settings) string {
	if len(w.Comparisons) == 1 {
		return w.Comparisons[0].Candidate + ": " + w.Comparisons[0].Verdict
	}
	alone := Report{Settings: settings, Experiments: []Experiment{*w.Experiment}}
	return alone.scopeOf([]Family{{Members: []int{0}}}, nil).findings()[0].String()
}

// findings opens with the worst regression, tested or not. Without one, the
// geometric mean leads unless a change goes against it, and then the best gain.
func (s scope) findings() []Finding {
	switch len(s.results) {
	case 0:
		return []Finding{{Text: "nothing to compare", Outcome: Untestable, Effect: Neutral}}
	case 1:
		only := s.finding(s.results[0], "")
		only.Text = s.results[0].Verdict
		return []Finding{only}
	}
	var firm, slight []Finding
	opposed := false
	mean, hasMean := s.mean()
	for _, c := range s.picks() {
		if finding := s.finding(c.placedComparison, c.role); s.isFirm(c.placedComparison) {
			firm = append(firm, finding)
			opposed = opposed || c.role == Worst || hasMean && c.change()*s.means[0].Change < 0
		} else {
			slight = append(slight, finding)
		}
	}
	findings := slices.Concat(firm, slight)
	switch {
	case len(findings) > 0:
		findings = s.withBestAndWorstValue(findings)
	case hasMean && mean.Outcome == Inconclusive:
		mean.Role = ""
	default:
		findings = []Finding{s.unmoved()}
		hasMean = hasMean && mean.Outcome != Equivalent && mean.Outcome != Untestable
	}
	switch {
	case !hasMean:
	case !opposed && (mean.Outcome == Significant || mean.Outcome == Untestable):
		findings = slices.Insert(findings, 0, mean)
	default:
		findings = append(findings, mean)
	}
	return s.sayUntestableOnce(append(findings, s.outOfLine()...))
}

type pickedComparison struct {
	placedComparison
	role Role
}

// picks returns the worst regressions, and the largest change of each other kind.
func (s scope) picks() []pickedComparison {
	var picks []pickedComparison
	for _, x := range s.regressions() {
		picks = append(picks, pickedComparison{x, Worst})
	}
	if gains := s.ranked(func(x placedComparison) bool { return x.Effect == Improvement }); len(gains) > 0 {
		picks = append(picks, pickedComparison{gains[0], Best})
	}
	for _, x := range s.ranked(func(x placedComparison) bool { return x.Effect == Neutral }) {
		role := Lowest
		if x.change() > 0 {
			role = Highest
		}
		if !slices.ContainsFunc(picks, func(p pickedComparison) bool { return p.role == role }) {
			picks = append(picks, pickedComparison{x, role})
		}
	}
	return picks
}

// regressions returns the worst, the worst that is significant, and the worst of
// other families. Among many comparisons, the next worst fill what room is left.
func (s scope) regressions() []placedComparison {
	const many = 12
	all := s.ranked(func(x placedComparison) bool { return x.Effect == Regression })
	if len(all) == 0 {
		return nil
	}
	chosen := []int{0}
	choose := func(wanted func(placedComparison) bool) {
		for i := 0; i < len(all) && len(chosen) < maxNamed && s.isFirm(all[i]); i++ {
			if !slices.Contains(chosen, i) && wanted(all[i]) {
				chosen = append(chosen, i)
			}
		}
	}
	noneChosen := func(like func(placedComparison) bool) bool {
		return !slices.ContainsFunc(chosen, func(i int) bool { return like(all[i]) })
	}
	isSignificant := func(x placedComparison) bool { return x.Outcome == Significant }
	choose(func(x placedComparison) bool { return isSignificant(x) && noneChosen(isSignificant) })
	choose(func(x placedComparison) bool {
		return noneChosen(func(other placedComparison) bool { return other.family == x.family })
	})
	choose(func(placedComparison) bool { return len(s.results) > many })
	slices.Sort(chosen)
	return pick(all, chosen)
}

func (s scope) finding(x placedComparison, role Role) Finding {
	f := Finding{Role: role, Subject: x.Candidate, Text: x.Verdict, Experiment: x.index, Candidate: x.Candidate, Outcome: x.Outcome, Effect: x.Effect}
	if place := s.place(x.experiment); strings.HasPrefix(place, "With ") || strings.HasPrefix(place, "Without ") {
		f.Subject += " w" + place[1:]
	} else if place != "" {
		f.Subject += " in " + place
	}
	if x.Outcome == Untestable && x.Movement != "" {
		f.Text = x.experiment.hedged(x.Movement) + untestableMark
	}
	return f
}

const untestableMark = ", " + string(Untestable)

// mean returns the geometric mean, if one covers every comparison.
func (s scope) mean() (Finding, bool) {
	if len(s.means) != 1 || s.means[0].Workloads != len(s.results) {
		return Finding{}, false
	}
	o := s.means[0]
	f := Finding{Role: Mean, Subject: o.Candidate, Text: o.Verdict, Experiment: s.results[0].index, Outcome: o.Outcome, Effect: o.Effect}
	if o.Outcome == Untestable {
		f.Text += untestableMark
	}
	return f, true
}

// unmoved answers where no comparison shows a change.
func (s scope) unmoved() Finding {
	first := s.results[0]
	with := func(outcome Outcome) []placedComparison {
		return slices.DeleteFunc(slices.Clone(s.results), func(x placedComparison) bool { return x.Outcome != outcome })
	}
	open, same, total := with(Inconclusive), with(Equivalent), len(s.results)
	f := Finding{Subject: s.shared(func(x placedComparison) string { return x.Candidate }), Experiment: first.index, Outcome: Untestable, Effect: Neutral}
	switch {
	case len(open) == 1:
		return s.finding(open[0], "")
	case len(open) > 1:
		f.Outcome, f.Text = Inconclusive, first.experiment.hedged(fmt.Sprintf("inconclusive in %d of %d comparisons", len(open), total))
	case len(same) == total:
		widest := slices.MaxFunc(same, func(a, b placedComparison) int { return cmp.Compare(a.Bound, b.Bound) })
		f.Outcome, f.Subject, f.Text = Equivalent, allOf(total)+" comparisons", widest.Verdict
		if s.place(first.experiment) == "" {
			f.Subject = allOf(total) + " variants"
		}
	case slices.ContainsFunc(s.results, func(x placedComparison) bool { return x.Movement == "" }):
		return s.finding(s.results[slices.IndexFunc(s.results, func(x placedComparison) bool { return x.Movement == "" })], "")
	default:
		f.Text = first.experiment.hedged(fmt.Sprintf("no change shown in %d comparisons", total))
	}
	return f
}
