package main

import (
	"os"
	"strings"
	"testing"
)

func TestInputs(t *testing.T) {
	inScratchFolder(t)
	save(t, "n=1.txt", oldRuns)
	save(t, "1.txt", "1\n2\n3\n")
	checkAll(t, []invocation{
		{args: "", stdin: slowerPost, stdout: slower},
		{args: "-", stdin: slowerPost, stdout: slower},
		{args: "post.txt", stdout: slower},
		{args: "old.txt new.txt", stdout: "~4.9% higher, significant", stderr: "--unit"},
		{args: "trunk=old.txt fix=- --unit ms -f json", stdin: newRuns, stdout: `"headline": "fix: ` + slower},
		{args: "n=1.txt new.txt --unit ms", stdout: slower},
		{args: "a=b=old.txt new.txt", stdout: "against a=b", stderr: "--unit"},
		{args: "trunk=n=1.txt new.txt", stdout: "against trunk\n", stderr: "--unit"},
		{args: "explain post.txt --alpha 0.01", stdout: "master"},
	})
}

func TestFlags(t *testing.T) {
	inScratchFolder(t)
	save(t, "marked.txt", strings.Replace(slowerPost, "109 ms\n", "109 ms\n130 ms (x)\n", 1))
	save(t, "figures.csv", "experiment,variant,value,unit\na,old,100,ms\na,new,110,ms\nb,old,7,ms\nb,new,14,ms\n")
	checkAll(t, []invocation{
		{args: "post.txt -b patched", stdout: "~4.7% faster, significant"},
		{args: "old.txt new.txt post=old.txt -b old -b post -f json", stdout: `"baseline": "old + post"`},
		{args: "old.txt new.txt --unit tps", stdout: "~4.9% faster"},
		{args: "old.txt new.txt --better Lower", stdout: "(worse)"},
		{args: "post.txt --label master=trunk --label patched=fix", stdout: "against trunk"},
		{args: "post.txt --title Sorting", stdout: "Sorting"},
		{args: "figures.csv --only b -f json", stdout: `"experiments": [` + "\n    {\n" + `      "title": "b"`},
		{args: "figures.csv --noise 2", stdout: "significant, assuming 2% noise"},
		{args: "figures.csv --noise 0.7% -f json", stdout: `"noise": 0.007,`},
		{args: "post.txt --alpha 0.001", stdout: "inconclusive"},
		{args: "post.txt --alpha 0.1% --margin 20", stdout: "no significant change"},
		{args: "marked.txt -f json --keep marked", stdout: `"n": 6`},
		{args: "post.txt --test mann-whitney", stdout: "shift"},
		{args: "post.txt --paired", stdout: "Paired t-test"},
		{args: "post.txt --resamples 200 --seed 9", stdout: "200 resamples, seed 9"},
		{args: "--help", stdout: "Examples:"},
		{args: "help explain", stdout: "Usage: benchsig explain"},
		{args: "version", stdout: "benchsig "},
		{args: "--version", stdout: "benchsig "},
	})
}

func TestBadInput(t *testing.T) {
	inScratchFolder(t)
	save(t, "picture.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01\x00\x00\x00\x01\x08\x06\x00\x00\x00")
	checkAll(t, []invocation{
		{code: exitNothingToCompare, stderr: "empty"},
		{stdin: "Thanks, I will have a look at version 2 tomorrow.\n", code: exitNothingToCompare, stderr: "benchsig: "},
		{args: "picture.png", code: exitError, stderr: "picture.png"},
		{args: "gone.txt", code: exitError, stderr: "cannot read gone.txt"},
		{args: "gone\x1b[2J.txt", code: exitError, stderr: "cannot read gone?[2J.txt"},
		{args: "old.txt fix=gone.txt", code: exitError, stderr: `nor is there a file gone.txt to label "fix"`},
		{args: ".", code: exitError, stderr: "benchsig batch . -o DIR"},
		{args: "- -", code: exitError, stderr: "only once"},
		{args: "--unit ms explain post.txt", code: exitError, stderr: "the command comes first"},
		{args: "post.txt -b trunk", code: exitError, stderr: "patched"},
		{stdin: strings.Replace(slowerPost, "102 ms", "1O2 ms", 1), stdout: "ine 4", stderr: "Correct"},
		{stdin: strings.Replace(slowerPost, "102 ms", "NaN", 1), stdout: "ine 4", stderr: "Correct"},
		{args: "-f csv", stdin: strings.Replace(slowerPost, "102 ms", "1O2 ms", 1), stdout: "103", stderr: "ine 4"},
	})
}

func TestBadFlags(t *testing.T) {
	for args, message := range map[string]string{
		"--alpha 0":                 "--alpha must be from",
		"--alpha 5":                 "--alpha must be from",
		"--alpha NaN":               `--alpha "NaN": give a probability`,
		"--margin -1":               "not negative",
		"--margin 100%":             "--margin must be",
		"--noise Inf":               "give a percentage",
		"--noise 101":               "--noise must be",
		"--resamples 1":             "--resamples must be from",
		"--resamples 1000000000":    "--resamples must be from",
		"--seed -1":                 "give a whole number",
		"--runs 0":                  "above 0",
		"--keep none":               "give marked or all",
		"--test student":            "give welch or mann-whitney",
		"--better faster":           "give higher or lower",
		"--label master":            "give OLD=NEW",
		"--baseline=":               "must not be empty",
		"--format docx":             "the formats are text, markdown",
		"--fail-on-regression=-1":   "not negative",
		"--fail-on-regression 2%":   "--fail-on-regression=2%",
		"--baseline":                "needs an argument",
		"--frobnicate":              "unknown flag: --frobnicate; see benchsig --help",
		"-baseline master":          "takes two dashes: --baseline",
		"explain --output some.pdf": "see benchsig explain --help",
	} {
		invocation{args: args, stdin: slowerPost, code: exitError, stderr: message}.check(t)
	}
}

func TestOutputs(t *testing.T) {
	inScratchFolder(t)
	starts := map[string]string{
		"r.pdf": "%PDF-", "r.PNG": "\x89PNG", "r.svg": "<", "r.eml": "Subject: ",
		"r.md": "**patched: ", "r.json": "{", "r.csv": "experiment,variant,value",
	}
	args := "post.txt -o r.txt"
	for path := range starts {
		args += " -o " + path
	}
	invocation{args: args, stdout: slower}.check(t)
	for path, start := range starts {
		if !strings.HasPrefix(load(t, path), start) {
			t.Errorf("%s does not start with %q", path, start)
		}
	}
	text := load(t, "r.txt")
	checkAll(t, []invocation{
		{args: "r.json", stdout: text},
		{args: "r.csv", stdout: text},
		{args: "post.txt -f json -o r.pdf", stdout: `"schema": 1`},
		{args: "post.txt -f pdf -o r.pdf", stdout: text},
		{args: "post.txt -f pdf -o -", stdout: "%PDF-"},
		{args: "post.txt -f md -o bare -o named.txt", stdout: text},
	})
	if markdown := load(t, "r.md"); load(t, "bare") != markdown || load(t, "named.txt") != markdown {
		t.Error("--format did not choose the format of files whose extension names none")
	}
}

func TestNoOutputIsWrittenUnlessAllCanBe(t *testing.T) {
	inScratchFolder(t)
	save(t, "kept.json", "kept")
	const others = " -o kept.json -o fresh.pdf "
	checkAll(t, []invocation{
		{args: "post.txt" + others + "-o gone/r.svg", code: exitError, stderr: "the folder gone does not exist"},
		{args: "post.txt" + others + "-o r.docx", code: exitError, stderr: "cannot tell the format of r.docx"},
		{args: "post.txt" + others + "-o ./post.txt", code: exitError, stderr: "also an input"},
		{args: others, code: exitNothingToCompare, stderr: "empty"},
	})
	entries, err := os.ReadDir(".")
	if err != nil || len(entries) != 4 || load(t, "kept.json") != "kept" || load(t, "post.txt") != slowerPost {
		t.Errorf("the folder was changed: %v, %v", entries, err)
	}
}

func TestGate(t *testing.T) {
	inScratchFolder(t)
	save(t, "crash.txt", strings.Replace(slowerPost, "109 ms\n", "109 ms\n12 ms (crashed)\n", 1))
	const gate = " --fail-on-regression"
	checkAll(t, []invocation{
		{args: "post.txt" + gate, code: exitRegression, stdout: slower, stderr: "patched: " + slower},
		{args: "post.txt" + gate + "=4", code: exitRegression, stdout: slower, stderr: "tripped on a significant regression beyond 4%"},
		{args: "post.txt" + gate + "=5%", stdout: slower, stderr: "passed"},
		{args: "post.txt -b patched" + gate, stdout: "faster", stderr: "passed"},
		{args: "crash.txt" + gate + "=10", stdout: slower, stderr: "1 of 6 runs failed"},
		{args: "old.txt new.txt" + gate, code: exitError, stdout: "higher", stderr: "--better"},
		{args: gate, stdin: "before: 10 ms\nafter: 20 ms\n", code: exitError, stdout: "untestable", stderr: "--noise"},
	})
}

func TestDoubtfulReading(t *testing.T) {
	const doubtful = "experiment,variant,value,unit,sd,n,confidence\nsort,old,100,ms,1,5,doubtful\nsort,new,110,ms,1,5,\n"
	for _, c := range []invocation{
		{stdout: "Doubtful reading. The figures may", stderr: `change "doubtful" to "sure"`},
		{args: "--format csv", stdout: ",doubtful,false\n", stderr: "doubtful reading: sort: The figures may have been misread"},
		{args: "--fail-on-regression", code: exitRegression, stdout: "if read rightly", stderr: "the gate tripped on a regression, if read rightly"},
		{args: "--fail-on-regression=20%", stdout: "if read rightly", stderr: "not judged: Doubtful reading: sort / new."},
	} {
		c.stdin = doubtful
		c.check(t)
	}
}

func TestHintsAreForTheTerminalOnly(t *testing.T) {
	inScratchFolder(t)
	const post = "before: 10 ms\nafter: 20 ms\n"
	checkAll(t, []invocation{
		{args: "-o r.txt -o r.md -o r.svg -o r.eml -o r.json", stdin: post, stdout: "~2.0x slower", stderr: "as in --noise 2%."},
		{args: "-f json", stdin: post, stdout: "as in --noise 2%."},
	})
	for _, path := range []string{"r.txt", "r.md", "r.svg", "r.eml"} {
		if report := load(t, path); strings.Contains(report, "--noise") || strings.Contains(report, "Welch") {
			t.Errorf("%s names a flag, or a test that was not made:\n%.2000s", path, report)
		}
	}
}

func TestBrief(t *testing.T) {
	post := load(t, "../../fixtures/posts/memory-limit.txt")
	inScratchFolder(t)
	invocation{args: "--brief -o r.txt -o r.md", stdin: post, stdout: "200MB: run 1 failed"}.check(t)
	if text := load(t, "r.txt"); strings.Count(text, "\n") > 30 || strings.Count(text, "~0.4% slower, significant") != 2 {
		t.Errorf("want the answer and the tables in 30 lines, got:\n%s", text)
	}
	if markdown := load(t, "r.md"); strings.Contains(markdown, "<details>") || !strings.Contains(markdown, "8GB is fragile") {
		t.Errorf("want the warnings without the tests, got:\n%s", markdown)
	}
}
