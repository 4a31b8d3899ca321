package verdict

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/benchsig/benchsig/bench"
)

// Judge compares every series of the study with its experiment's baseline. The
// same study and settings give the same report on any number of cores. The study
// is not changed, but the report may share its runs.
func Judge(study *bench.Study, settings Settings) (*Report, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	if study == nil {
		return nil, errors.New("there is no study to judge")
	}
	if settings.History {
		return follow(study, settings)
	}
	settings.Paired = settings.Paired || study.Paired
	report := &Report{
		Title:       study.Title,
		Settings:    settings,
		Experiments: make([]Experiment, len(study.Experiments)),
		Families:    familiesOf(study.Experiments),
		Notes:       slices.Clone(study.Notes),
		Mail:        study.Mail,
	}
	working := make([]*workingExperiment, len(study.Experiments))
	errs := make([]error, len(working))
	shared := studyTerms{
		assumedSD:      assumesSD(study.Notes),
		skipsBootstrap: settings.skipsBootstrap(len(study.Experiments)),
	}
	inParallel(len(working), func(i int) {
		working[i], errs[i] = measure(&study.Experiments[i], &report.Experiments[i], shared, settings)
	})
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	if settings.Paired && !slices.ContainsFunc(comparisonsOf(working), func(c *workingComparison) bool { return c.paired }) {
		return nil, errors.New("--paired needs the runs of both sides, and the input gives none; leave it out")
	}
	inParallel(len(report.Families), func(i int) {
		family := &report.Families[i]
		judgeFamily(family, pick(working, family.Members), settings)
	})
	report.Overall = acrossGroups(working, settings)
	report.Notes = slices.Concat(report.Notes, suggestHistory(study.Experiments), reportNotes(report, working))
	return report, nil
}

// studyTerms hold for every experiment of a study.
type studyTerms struct{ assumedSD, skipsBootstrap bool }

// workingExperiment is an experiment while it is judged.
type workingExperiment struct {
	*Experiment
	studyTerms
	comparisons []*workingComparison
	remarks     []remark
}

// measure does all that needs the runs of an experiment, and fills in the result
// as far as it can be known without the rest of the family.
func measure(in *bench.Experiment, out *Experiment, shared studyTerms, settings Settings) (*workingExperiment, error) {
	*out = Experiment{
		Title: in.Title, Group: in.Group, Workload: in.Workload, Metric: in.Metric,
		Unit: in.Unit, Quantity: in.Quantity, Better: in.Better, Secondary: in.Secondary,
		Varied: in.Varied, Series: make([]Series, len(in.Series)), Notes: slices.Clone(in.Notes),
		Confidence: in.Confidence, Sampled: in.Sampled,
	}
	w := &workingExperiment{Experiment: out, studyTerms: shared}
	isBaseline, err := baselinesOf(in)
	if err != nil || len(in.Series) == 0 {
		return w, err
	}
	samples := make([]*sample, len(in.Series))
	remarks := make([][]remark, len(in.Series))
	inParallel(len(samples), func(i int) {
		samples[i] = newSample(in.Series[i], i, settings.Keep)
		if w.assumedSD || assumesSD(in.Notes) {
			samples[i].doubtSD()
		}
		out.Series[i] = samples[i].describe(in.Series[i], isBaseline[i], settings.Alpha)
		remarks[i] = w.review(samples[i], settings)
	})
	w.remarks = slices.Concat(slices.Concat(remarks...), w.reviewSampling(), reviewProcesses(samples))

	var pooled, candidates []*sample
	for i, s := range samples {
		if isBaseline[i] {
			pooled = append(pooled, s)
		} else {
			candidates = append(candidates, s)
		}
	}
	baseline := pool(pooled)
	out.Baseline = baseline.label
	w.remarks = append(w.remarks, reviewPool(pooled, settings.Alpha)...)
	w.remarks = append(w.remarks, reviewFailures(baseline, candidates)...)
	if settings.Paired {
		if err := checkPairs(in.Title, pooled, candidates); err != nil {
			return w, err
		}
	}
	w.compare(baseline, candidates, settings)
	return w, nil
}

// baselinesOf says of each series whether it is, or is pooled into, the baseline.
func baselinesOf(e *bench.Experiment) ([]bool, error) {
	isBaseline := make([]bool, len(e.Series))
	if len(e.Baselines) == 0 && len(e.Series) > 0 {
		isBaseline[0] = true
		return isBaseline, nil
	}
	position := make(map[string]int, len(e.Series))
	labels := make([]string, len(e.Series))
	for i, series := range e.Series {
		position[series.Label], labels[i] = i, series.Label
	}
	for _, label := range e.Baselines {
		i, ok := position[label]
		if !ok {
			return nil, fmt.Errorf("%s: the baseline %q is none of its series: %s",
				cmp.Or(e.Title, "experiment"), label, strings.Join(labels, ", "))
		}
		isBaseline[i] = true
	}
	return isBaseline, nil
}

// familiesOf sorts experiments into families: groups in the order posted, and
// in each group the main metrics first.
func familiesOf(experiments []bench.Experiment) []Family {
	type key struct{ group, metric string }
	var families []Family
	position := map[key]int{}
	groupStart := map[string]int{}
	for i, e := range experiments {
		k := key{e.Group, e.Metric}
		at, known := position[k]
		if !known || e.Group == "" {
			at = len(families)
			position[k] = at
			families = append(families, Family{Group: e.Group, Metric: e.Metric})
		}
		families[at].Members = append(families[at].Members, i)
		if _, seen := groupStart[e.Group]; !seen {
			groupStart[e.Group] = i
		}
	}
	rank := func(f Family) int {
		switch first := f.Members[0]; {
		case f.Group == "":
			return 2 * first
		case experiments[first].Secondary:
			return 2*groupStart[f.Group] + 1
		default:
			return 2 * groupStart[f.Group]
		}
	}
	slices.SortStableFunc(families, func(a, b Family) int { return rank(a) - rank(b) })
	return families
}

// judgeFamily gives the outcomes, which depend on each other through Holm's
// adjustment, and all that follows from them.
func judgeFamily(family *Family, members []*workingExperiment, settings Settings) {
	comparisons := comparisonsOf(members)
	decide(comparisons, settings)
	settleUncounted(comparisons, settings.Alpha)
	plan(comparisons, settings)
	limitNoise(comparisons, settings.Alpha)
	for _, w := range members {
		for _, c := range w.comparisons {
			c.describe(settings)
			w.remarks = append(w.remarks, c.review(settings)...)
		}
		w.Headline = w.headline(settings)
		w.remarks = append(w.remarks, w.reviewMarks(settings.Margin)...)
	}
	family.Notes = placeNotes(members)
	counted := surest(members)
	means := slices.DeleteFunc(overallsOf(counted), func(o *workingOverall) bool { return o.Workloads < 2 })
	for _, o := range means {
		o.nameMissing(o.withoutOtherDirections(counted), (*Experiment).name)
	}
	family.Overall = conclude(means, (*Experiment).name, settings)
	family.Notes = slices.Concat(family.Notes, fragileMeanNotes(means), missingNotes(family.Overall))
}

func comparisonsOf(working []*workingExperiment) []*workingComparison {
	comparisons := make([]*workingComparison, 0, len(working))
	for _, w := range working {
		comparisons = append(comparisons, w.comparisons...)
	}
	return comparisons
}

func pick[T any](all []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = all[index]
	}
	return picked
}

// inParallel calls do for 0 to n-1, on as many cores as there are.
func inParallel(n int, do func(i int)) {
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			do(i)
		}
	}
	// A panic is carried over to the caller, who can recover from it only on its own goroutine.
	var others sync.WaitGroup
	var fault atomic.Pointer[string]
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		others.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					fault.Store(new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
				}
			}()
			work()
		})
	}
	work()
	others.Wait()
	if cause := fault.Load(); cause != nil {
		panic(*cause)
	}
}
