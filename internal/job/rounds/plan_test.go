package rounds

import (
	"strings"
	"testing"

	"github.com/benchsig/benchsig/parse"
)

func words(text string) []string { return strings.Fields(text) }

func axes(texts ...string) []Axis {
	var all []Axis
	for _, text := range texts {
		all = append(all, Axis{words(text)[0], words(text)[1:]})
	}
	return all
}

func TestLabels(t *testing.T) {
	for want, request := range map[string]Request{
		"results: a | b":                           {Commands: words("a b")},
		"results: a | a (2) | a (3)":               {Commands: words("a a a")},
		"results: old | b":                         {Commands: words("a b"), Names: words("old")},
		"a{x}, varying x: 1 | 2":                   {Commands: words("a{x}"), Vary: axes("x 1 2")},
		"scan, varying x: 1 | 2":                   {Commands: words("a{x}"), Vary: axes("x 1 2"), Names: words("scan")},
		"a{x}: low | high":                         {Commands: words("a{x}"), Vary: axes("x 1 2"), Names: words("low high")},
		"a{x}{y}: x=1 y=3 | x=2 y=3":               {Commands: words("a{x}{y}"), Vary: axes("x 1 2", "y 3")},
		"results: a1 | a2 | other x=1 | other x=2": {Commands: words("a{x} b{x}"), Vary: axes("x 1 2"), Names: words("a{x} other")},
	} {
		plan, err := NewPlan(t.Context(), request)
		if err != nil {
			t.Fatal(err)
		}
		var labels []string
		for _, v := range plan.variants {
			labels = append(labels, v.label)
		}
		if got := strings.TrimSuffix(plan.group+", varying "+plan.varied, ", varying ") + ": " + strings.Join(labels, " | "); got != want {
			t.Errorf("want %s, got %s", want, got)
		}
	}
}

func TestRefusedRequests(t *testing.T) {
	two, many := words("a b"), " "+strings.Repeat("1 ", 30)
	for want, request := range map[string]Request{
		"one variant":             {Commands: words("a{x}"), Params: axes("x 1 2")},
		"a command is empty":      {Commands: []string{"a", " "}},
		"3 names for 2 commands":  {Commands: two, Names: words("x y z")},
		"no command has {x}":      {Commands: words("a${x}"), Vary: axes("x 1 2")},
		"x is given values twice": {Commands: words("a{x}"), Vary: axes("x 1 2"), Params: axes("x 3")},
		"a workload twice":        {Commands: words("a{x} b"), Params: axes("x 1 1")},
		"over 10000 runs":         {Commands: words("{x}{y}{z}"), Vary: axes("x"+many, "y"+many), Params: axes("z" + many)},
		"--after is given 3":      {Commands: two, Hooks: [hookCount][]string{After: words("x y z")}},
		"cannot hold {x}":         {Commands: two, Params: axes("x 1 2"), Hooks: [hookCount][]string{Before: {"start {x}"}}},
		"differ only in --setup":  {Commands: words("./a"), Vary: axes("o 2 3"), Hooks: [hookCount][]string{Setup: {"cc -O{o} -o a"}}},
		"no named group":          {Commands: two, Figures: parse.Options{Patterns: words(`\d+`)}},
		"--wall and --pattern":    {Commands: two, Wall: true, Figures: parse.Options{Patterns: words(`(?P<value>\d+)`)}},
	} {
		if _, err := NewPlan(t.Context(), request); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
