package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// gated is what the gate makes of two files.
type gated struct {
	Code int
	// Titles and Verdicts are those of the main metrics, and All has the side metrics too.
	Titles, Verdicts, All []string
	Notes                 string
}

func gateOn(t *testing.T, before, after string) gated {
	t.Helper()
	save(t, "a.txt", before)
	save(t, "b.txt", after)
	var stdout, stderr strings.Builder
	args := strings.Fields("a.txt b.txt --fail-on-regression --runs 10 --resamples 100 -f json")
	g := gated{Code: run(args, streams{out: &stdout, err: &stderr})}
	var report struct {
		Experiments []struct {
			Workload, Baseline, Better, Confidence string
			Secondary                              bool
			Comparisons                            []struct{ Candidate, Outcome, Effect, Verdict string }
		}
		Notes []struct{ Text string }
	}
	if err := json.Unmarshal([]byte(stdout.String()), &report); err != nil {
		t.Fatalf("%v: %s\n%s", err, &stderr, before)
	}
	for _, e := range report.Experiments {
		g.All = append(g.All, fmt.Sprint(e.Baseline, e.Better, e.Confidence, e.Secondary, e.Comparisons))
		if !e.Secondary {
			g.Titles, g.Verdicts = append(g.Titles, e.Workload), append(g.Verdicts, e.Comparisons[0].Outcome+" "+e.Comparisons[0].Effect)
		}
	}
	g.Notes = fmt.Sprint(report.Notes)
	return g
}

var temptingNames = strings.Fields(`New Old Patch Fix Before After Total Error Test Base Baseline Master Main Patched Unpatched
	Vanilla Head Control Default Mean Median Min Max Average Sum Stddev Run1 Run2 Warmup Fail Failed Timeout Score Latency Throughput
	Time Speedup Ratio Delta Diff On Off With Without V1 V2 NEW OLD ParseOld ParseNew Parse_before Parse_after Size Threads Higher Lower`)

func TestRenamingBenchmarksChangesNoVerdict(t *testing.T) {
	t.Chdir(t.TempDir())
	random := rand.New(rand.NewPCG(1, 2))
	for _, tool := range slices.Sorted(maps.Keys(toolOutputs)) {
		write := toolOutputs[tool]
		judge := func(names []string, factor float64) gated {
			before := []timed{{names[0], 100}, {names[1], 300}, {names[2], 140}}
			after := []timed{{names[0], 100 * factor}, {names[1], 300}, {names[2], 120}}
			return gateOn(t, write(before), write(after))
		}
		// Every name is tried with every tool, and these together.
		names := slices.Clone(temptingNames)
		random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		names = append([]string{"New", "Old", "Parse", "Before", "After", "Total", "New", "NEW", "Fix"}, names...)
		plain := []string{"Apple", "Birch", "Cedar"}
		want := []gated{judge(plain, 1), judge(plain, 1.3)}
		if want[0].Code != 0 || want[1].Code != 1 || len(want[1].Verdicts) != 3 {
			t.Errorf("%s, with plain names: %+v", tool, want)
		}
		for i := 0; i+3 <= len(names); i += 3 {
			code := random.IntN(2)
			got := judge(names[i:i+3], 1+0.3*float64(code))
			if diff := cmp.Diff(want[code].All, got.All); diff != "" || got.Code != code {
				t.Errorf("%s, named %v: exit %d, want %d\n%s", tool, names[i:i+3], got.Code, code, diff)
			}
		}
	}
}

func TestBenchmarksAreIdentifiedInFull(t *testing.T) {
	t.Chdir(t.TempDir())
	const worse, same, byPosition = "significant regression", "equivalent neutral", "Matched by position"
	jmhThreads := func(all []timed) string {
		return "[" + each(all, ",", `{"benchmark":"o.C.m","threads":NAME,"mode":"avgt","primaryMetric":{"score":1,"scoreUnit":"ns/op","rawData":[RUNS]}}`) + "]"
	}
	googleAggregates := func(all []timed) string {
		return googleHead + each(all, "", "NAME_mean LEVEL ns LEVEL ns 10\nNAME_stddev 0.3 ns 0.3 ns 10\n")
	}
	googleFamilies := func(all []timed) string {
		return `{"benchmarks":[` + eachRun(all, ",", `{"name":"BM_map","family_index":NAME,"iterations":9,"real_time":LEVEL,"cpu_time":LEVEL}`) + "]}"
	}
	googleRounds := func(all []timed) string { return eachRound(all, googleHead, "NAME LEVEL ns LEVEL ns 100000\n", "") }
	cycles := func(all []timed) string {
		return eachRound(all, "running 2 tests\n", "test NAME ... bench: LEVEL cycles/iter (+/- 14)\n", "\n")
	}
	appended := func(all []timed) string { return toolOutputs["hyperfine"](all[:2]) + toolOutputs["hyperfine"](all[2:]) }
	for name, c := range map[string]struct {
		write            func([]timed) string
		before, after    []timed
		titles, verdicts []string
		note             string
	}{
		"packages": {
			toolOutputs["JMH JSON"], []timed{{"json", 10}, {"xml", 50}}, []timed{{"xml", 50}, {"json", 15}},
			[]string{"json.Codec.pack", "xml.Codec.pack"}, []string{worse, same}, "",
		},
		"a package that one side lacks": {
			toolOutputs["JMH JSON"], []timed{{"json", 10}, {"xml", 50}}, []timed{{"xml", 50}},
			[]string{"xml.Codec.pack"}, []string{same}, "json.Codec.pack (only a)",
		},
		"threads":       {jmhThreads, []timed{{"1", 10}, {"4", 50}}, []timed{{"4", 50}, {"1", 15}}, []string{"C.m, threads 1", "C.m, threads 4"}, []string{worse, same}, ""},
		"other threads": {jmhThreads, []timed{{"1", 10}}, []timed{{"4", 50}}, []string{"C.m"}, []string{worse}, "whatever the threads (1, 4)"},
		"files": {
			toolOutputs["pytest-benchmark JSON"], []timed{{"x", 10}, {"y", 50}}, []timed{{"y", 50}, {"x", 15}},
			[]string{"x.py::test_f", "y.py::test_f"}, []string{worse, same}, "",
		},
		"programs": {
			toolOutputs["cargo bench, programs"], []timed{{"x", 100}, {"y", 500}}, []timed{{"y", 500}, {"x", 150}},
			[]string{"x::pack", "y::pack"}, []string{worse, same}, "",
		},
		"parameters": {
			toolOutputs["hyperfine JSON, parameters"], []timed{{"1", 1}, {"5", 2}, {"9", 4}}, []timed{{"5", 2}, {"9", 4}},
			[]string{"make, target 5", "make, target 9"}, []string{same, same}, "target 1 (only a)",
		},
		"cycles": {cycles, []timed{{"make", 200}, {"push it", 900}}, []timed{{"make", 300}, {"push it", 900}}, []string{"make", "push it"}, []string{worse, same}, ""},
		"one name at two levels": {
			toolOutputs["Google Benchmark JSON"], []timed{{"map", 200}, {"map", 50}}, []timed{{"map", 200}, {"map", 75}},
			[]string{"BM_map", "BM_map #2"}, []string{same, worse}, byPosition,
		},
		"one name in two families": {
			googleFamilies, []timed{{"0", 200}, {"1", 190}}, []timed{{"0", 200}, {"1", 210}}, []string{"BM_map", "BM_map #2"}, []string{same, worse}, byPosition,
		},
		"one name with two sets of aggregates": {
			googleAggregates, []timed{{"BM_map", 200}, {"BM_map", 190}}, []timed{{"BM_map", 200}, {"BM_map", 210}},
			[]string{"BM_map", "BM_map #2"}, []string{same, worse}, byPosition,
		},
		"one name twice in each table": {
			googleRounds, []timed{{"BM_map", 200}, {"BM_map", 190}, {"BM_set", 90}}, []timed{{"BM_map", 200}, {"BM_map", 210}, {"BM_set", 90}},
			[]string{"BM_map", "BM_map #2", "BM_set"}, []string{same, worse, same}, byPosition,
		},
		"one report after another": {
			appended, []timed{{"x", 100}, {"y", 200}, {"x", 300}, {"y", 400}}, []timed{{"x", 100}, {"y", 200}, {"x", 330}, {"y", 400}},
			[]string{"x", "y", "x, case 2", "y, case 2"}, []string{same, same, worse, same}, byPosition,
		},
	} {
		got := gateOn(t, c.write(c.before), c.write(c.after))
		if !slices.Equal(got.Titles, c.titles) || !slices.Equal(got.Verdicts, c.verdicts) || !strings.Contains(got.Notes, c.note) ||
			(got.Code == 1) != slices.Contains(c.verdicts, worse) || c.note != byPosition && strings.Contains(got.Notes, byPosition) {
			t.Errorf("%s: got %q, %q, exit %d and the notes %s", name, got.Titles, got.Verdicts, got.Code, got.Notes)
		}
	}
}

func TestStrayLinesDoNotPartTheSides(t *testing.T) {
	t.Chdir(t.TempDir())
	write := toolOutputs["pyperf"]
	const stray = "\nCache warm-up\nbefore: 12.5 ms\nafter: 11.5 ms\n\nSecond half:\n"
	got := gateOn(t, write([]timed{{"x", 100}, {"y", 200}}), write([]timed{{"x", 100}})+stray+write([]timed{{"y", 300}}))
	if got.Code != 1 || !slices.Equal(got.Titles, []string{"x", "y"}) {
		t.Errorf("got %+v", got)
	}
}

// Each side has two forks whose means are 4 apart, and the sides are 4 apart: t = √2 at 2 degrees of freedom, so p = 1 − 1/√2.
func TestForksAreTheRuns(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, write := range []func(low float64) string{
		func(low float64) string {
			return fmt.Sprintf(`[{"benchmark":"o.C.m","mode":"avgt","primaryMetric":{"score":1,"scoreUnit":"us/op","rawData":[%s,%s]}}]`,
				timed{level: low}.list(), timed{level: low + 4}.list())
		},
		func(low float64) string {
			return fmt.Sprintf(`[{"benchmark":"o.C.m","mode":"sample","primaryMetric":{"score":1,"scoreUnit":"us/op","rawDataHistogram":[[%s],[%s]]}}]`,
				strings.Repeat(fmt.Sprintf("[[%g,3],[%g,1]],", low-1, low+3), 6)+fmt.Sprintf("[[%g,2]]", low),
				strings.Repeat(fmt.Sprintf("[[%g,5]],", low+4), 6)+fmt.Sprintf("[[%g,2]]", low+4))
		},
		func(low float64) string {
			return fmt.Sprintf(`{"version":"1.0","benchmarks":[{"runs":[{"warmups":[[1,9]]},{"values":%s},{"values":%s}]}]}`,
				timed{level: low}.list(), timed{level: low + 4}.list())
		},
		func(low float64) string {
			const result = `{"IterationMode":"Workload","IterationStage":"Result","LaunchIndex":NAME}`
			launches := []timed{{"1", low}, {"2", low + 4}}
			return `{"HostEnvironmentInfo":{"BenchmarkDotNetCaption":"BenchmarkDotNet"},"Benchmarks":[{"Method":"m","Statistics":{"OriginalValues":[` +
				eachRun(launches, ",", "LEVEL") + `]},"Measurements":[` + eachRun(launches, ",", result) + `]}]}`
		},
		func(low float64) string {
			const iteration = "Iteration   1: LEVEL us/op\n"
			return "# JMH version: 1.37\n# Benchmark: o.C.m\n\n# Warmup Fork: 1 of 1\nIteration   1: 900.000 us/op\n\n" +
				"# Fork: 1 of 2\n# Warmup Iteration   1: 500.000 us/op\n" + eachRun([]timed{{level: low}}, "", iteration) +
				"\n# Fork: 2 of 2\n" + eachRun([]timed{{level: low + 4}}, "", iteration) + "\n" + jmhHead + fmt.Sprintf("C.m avgt 14 %.3f ± 2.370 us/op\n", low+2)
		},
	} {
		save(t, "old.txt", write(100))
		save(t, "new.txt", write(104))
		checkAll(t, []invocation{
			{args: "old.txt new.txt -f json", stdout: `"p": 0.29289`},
			{args: "old.txt new.txt --fail-on-regression", stdout: "fragile", stderr: "between the forks"},
			{args: "old.txt new.txt -o kept.csv -o kept.json", stdout: "fragile"},
			{args: "kept.csv -f json", stdout: `"p": 0.29289`},
			{args: "kept.json -f json", stdout: "\"failed_checks\": [\n            \"forks\"\n          ]"},
		})
	}
}

func TestBaselineOfBenchmarkDotNet(t *testing.T) {
	const rows = "| Old | 80.0 ms | 0.9 ms | 0.8 ms | %s |\n| Linq | 100.0 ms | 1.1 ms | 1.0 ms | %s |\n"
	table := dotNetHead + fmt.Sprintf(rows, "0.80", "1.00")
	checkAll(t, []invocation{
		{args: "--runs 15", stdin: table, stdout: "~20% faster, significant"},
		{args: "--runs 15", stdin: dotNetHead + fmt.Sprintf(rows, "-20%", "baseline"), stdout: "~20% faster, significant"},
		{args: "--runs 15 --baseline Old", stdin: table, stdout: "~25% slower, significant"},
		{args: "--runs 15", stdin: "before:\n" + table + "\nafter:\n" + strings.ReplaceAll(table, "80.0", "88.0"), stdout: "~10% slower, significant"},
	})
}

func TestUnlikeSettingsGetANote(t *testing.T) {
	t.Chdir(t.TempDir())
	all := []timed{{"x", 100}, {"y", 200}}
	for _, text := range []string{
		"# JMH version: 1.37\n# VM version: JDK VALUE\n\n" + toolOutputs["JMH"](all),
		strings.ReplaceAll(toolOutputs["JMH JSON"](all), `"mode"`, `"jvmArgs":["-XmxVALUEg"],"mode"`),
		`{"context":{"num_cpus":VALUE},` + toolOutputs["Google Benchmark JSON"](all)[1:],
		`{"metadata":{"python_version":"3.VALUE"},` + toolOutputs["pyperf JSON"](all)[1:],
		strings.Replace(toolOutputs["pytest-benchmark JSON"](all), "{}", `{"cpu":{"count":VALUE}}`, 1),
		"Run on (VALUE X 2400 MHz CPU s)\n" + toolOutputs["Google Benchmark"](all),
		"BenchmarkDotNet v0.VALUE.0, Linux\n\n" + toolOutputs["BenchmarkDotNet"](all),
	} {
		for _, value := range []string{"12", "14"} {
			got := gateOn(t, strings.ReplaceAll(text, "VALUE", "12"), strings.ReplaceAll(text, "VALUE", value))
			if strings.Contains(got.Notes, "did not run alike") != (value != "12") {
				t.Errorf("12 against %s in %.40q: got the notes %s", value, text, got.Notes)
			}
		}
	}
}
