package formats

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/benchsig/benchsig/bench"
)

func read(t *testing.T, text string) Result {
	t.Helper()
	result, ok, err := Read(bench.Source{Text: text, FirstLine: 1})
	if !ok || err != nil {
		t.Fatalf("Read = %v, %v", ok, err)
	}
	return result
}

func TestTidyAsSpreadsheetsSaveIt(t *testing.T) {
	want := []bench.Experiment{{Title: "load", Series: []bench.Series{
		{Label: "old", Runs: []bench.Run{{Value: 1234.5}, {Value: 1200}}},
		{Label: "new", Runs: []bench.Run{{Value: 999.25}}},
	}}}
	for name, text := range map[string]string{
		"plain":          "experiment,variant,value\nload,old,1234.5\nload,new,999.25\nload,old,1200\n",
		"order and case": "Value, Run, VARIANT, Experiment\n1234.5, 1, old, load\n1200, 2, old, load\n999.25, 1, new, load",
		"semicolons":     "Results;;\n;;\nexperiment;variant;value\nload;old;1.234,5\n;;\nload;old;1.200\nload;new;999,25\n",
		"tabs":           "experiment\tvariant\tvalue\nload\told\t1234.5\n\told\t1200\n\tnew\t999.25\n",
		"quotes":         "\"experiment\",\"variant\",\"value\"\nload,old,\"1,234.5\"\nload,old,\"1,200\"\nload,new,999.25\n",
		"two with marks": "\ufeffexperiment,variant,value\nload,old,1234.5\nload,old,1200\n\ufeffexperiment,variant,value\nload,new,999.25\n",
		"two files":      "experiment,variant,value\nload,old,1234.5\nload,old,1200\nexperiment,variant,value\nload,new,999.25\n",
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(Result{Experiments: want}, read(t, text), cmpopts.IgnoreFields(bench.Run{}, "Line")); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestTidyEveryColumn(t *testing.T) {
	got := read(t, `experiment,variant,value,unit,better,status,note,group,workload,metric,baseline,sd,n,quantity,secondary,varied,step
t,a + b,1.5,ms,lower,kept,,g,w,m,a + b + '-O2,,,time,true,flags,0.1
t,a + b,,ms,lower,failed,'=oom,g,w,m,a + b + '-O2,,,time,true,flags,0.1
t,''-O2,2,ms,lower,,,g,w,m,a + b + '-O2,0.25,5,time,true,flags,
t,'+c,3,ms,lower,,,g,w,m,a + b + '-O2,,,time,true,flags,
`)
	want := []bench.Experiment{{
		Title: "t", Group: "g", Workload: "w", Metric: "m", Unit: "ms", Quantity: bench.Time, Better: bench.Lower,
		Secondary: true, Varied: "flags", Baselines: []string{"a + b", "'-O2"},
		Series: []bench.Series{
			{Label: "a + b", Step: 0.1, Runs: []bench.Run{
				{Value: 1.5, Line: 2, Final: true},
				{Value: math.NaN(), Line: 3, Note: "=oom", Status: bench.Failed, Final: true},
			}},
			{Label: "'-O2", Summary: &bench.Summary{Mean: 2, SD: new(0.25), N: 5, Line: 4}},
			{Label: "+c", Summary: &bench.Summary{Mean: 3, Line: 5}},
		},
	}}
	if diff := cmp.Diff(want, got.Experiments, cmpopts.EquateNaNs()); diff != "" {
		t.Error(diff)
	}
}

func TestTidyReportsWhatItLeavesOut(t *testing.T) {
	got := read(t, "experiment,variant,value\ne,a,1\ne,a,8454O.9\ne,a,NaN\nAverage,,1\n")
	var texts []string
	for _, note := range got.Notes {
		texts = append(texts, note.Text)
	}
	want := []string{
		`Line 3 is left out: "8454O.9" is not a number.`,
		`Line 4 is left out: "NaN" is not a number.`,
		`Line 5 is left out: it names no variant.`,
	}
	if diff := cmp.Diff(want, texts); diff != "" {
		t.Error(diff)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"experiment,variant,value\ne,a,1,5\n":                   "line 2: the row has 4 cells",
		"experiment,variant,value,status\ne,a,1,good\n":         `line 2: status is "good"; use one of kept, marked, failed`,
		"experiment,variant,value,unit\ne,a,1,ms\ne,b,1,tps\n":  `line 3: unit is "tps", but "ms"`,
		"experiment,variant,value,baseline\ne,a,1,z\n":          `the baseline "z" is none of its variants`,
		"experiment,variant,value,sd\ne,a,1,-2\n":               `line 2: sd is "-2"`,
		"experiment,variant,value,sd,n\ne,a,1,2,3\ne,a,1,2,3\n": `line 3: "a" has a summary and other rows`,
		"experiment,variant,value,value\ne,a,1,2\n":             `line 1: two columns are named "value"`,
	} {
		_, ok, err := Read(bench.Source{Text: text, FirstLine: 1})
		if !ok || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Read(%q) = %v, %v; want %q", text, ok, err, want)
		}
	}
}

func TestOtherTextIsLeftAlone(t *testing.T) {
	for _, text := range []string{
		"",
		"In this experiment, each variant has a value.\n",
		"variant,workload,value\na,b,1\n",
		"[PATCH] faster\n",
		"[1.5, 2.5]\n",
		"{\"threads\": 4}\nWith these settings:\n",
	} {
		if _, ok, err := Read(bench.Source{Text: text, FirstLine: 1}); ok || err != nil {
			t.Errorf("Read(%q) = %v, %v", text, ok, err)
		}
	}
}

func TestTidyWithColumnsOfItsOwn(t *testing.T) {
	for header, want := range map[string][]string{
		"clients:1,2,1,2":      {"e clients=1", "e clients=2"},
		"disk:ssd,hdd,ssd,hdd": {"e disk=ssd", "e disk=hdd"},
		"lauf:1,2,1,2":         {"e"},
		"commit:x,x,y,y":       {"e"},
	} {
		name, list, _ := strings.Cut(header, ":")
		text := "experiment,variant,value," + name + "\n"
		for i, cell := range strings.Split(list, ",") {
			text += "e," + "aabb"[i:i+1] + ",5," + cell + "\n"
		}
		var titles []string
		for _, e := range read(t, text).Experiments {
			titles = append(titles, e.Title)
		}
		if diff := cmp.Diff(want, titles); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestTidyInMixedUnits(t *testing.T) {
	e := read(t, "experiment,variant,value,unit,sd\ne,a,900,ms,10\ne,b,1.5,s,0.25\n").Experiments[0]
	if got := e.Series[1].Summary; e.Unit != "ms" || got.Mean != 1500 || *got.SD != 250 {
		t.Errorf("b = %v +/- %v %s, want 1500 +/- 250 ms", got.Mean, *got.SD, e.Unit)
	}
}
