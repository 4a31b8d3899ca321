package score_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/score"
)

func readingsOf(text string) []*roles.Reading {
	d := &roles.Document{}
	d.Pick(lines.Split(bench.Source{Text: text, FirstLine: 1}), nil)
	var all []*roles.Reading
	for _, stack := range roles.StacksOf(d, grid.Cut(d.Page())) {
		_, readings := stack.Readings()
		all = append(all, readings...)
	}
	return all
}

// best gives the highest score among the readings with these sides.
func best(t *testing.T, text, sides string, setting score.Setting) score.Score {
	t.Helper()
	top := score.Score{Total: math.Inf(-1)}
	for _, r := range readingsOf(text) {
		if s := score.Of(r, setting); strings.Join(r.Drafts[0].Labels(), " ") == sides && s.Total > top.Total {
			top = s
		}
	}
	if top.Measures == nil {
		t.Fatalf("no reading has the sides %q in\n%s", sides, text)
	}
	return top
}

func TestTable(t *testing.T) {
	names, sentences := map[string]bool{}, map[string]bool{}
	for _, e := range score.Table {
		if e.Name == "" || names[e.Name] {
			t.Errorf("the name %q is empty or taken", e.Name)
		}
		if len(strings.Fields(e.Says)) < 3 || strings.HasSuffix(e.Says, ".") || sentences[e.Says] {
			t.Errorf("%s says %q, want a clause of its own", e.Name, e.Says)
		}
		if e.Prior == 0 || e.Prior*e.Weight < 0 {
			t.Errorf("%s has the prior %v and the weight %v, want one sign", e.Name, e.Prior, e.Weight)
		}
		names[e.Name], sentences[e.Says] = true, true
	}
}

func TestTheTrueReadingOutranksItsTranspose(t *testing.T) {
	for _, c := range []struct{ name, text, right, wrong string }{
		{"sides in columns", "test   before   after\npear   4.2 s    3.9 s\nplum   4.7 s    4.1 s", "before after", "pear plum"},
		{"sides in rows", "         pear    plum\nbefore   4.2 s   4.7 s\nafter    3.9 s   4.1 s", "before after", "pear plum"},
		{"sides in headings", "before:\npear: 4.2 s\nplum: 4.7 s\n\nafter:\npear: 3.9 s\nplum: 4.1 s", "before after", "pear plum"},
		{"a switch", "       jit=off   jit=on\npear   4.2 s     3.9 s\nplum   4.7 s     4.1 s", "jit=off jit=on", "pear plum"},
		{"stated changes", "       oak     elm     change\npear   8.4 s   6.3 s   -25%\nplum   7.5 s   6.6 s   -12%", "oak elm", "pear plum"},
	} {
		t.Run(c.name, func(t *testing.T) {
			right, wrong := best(t, c.text, c.right, score.Setting{}), best(t, c.text, c.wrong, score.Setting{})
			if right.Total < score.Reported || right.Total < wrong.Total+score.Margin {
				t.Errorf("want a clear lead of\n%.1f %v\nover\n%.1f %v", right.Total, right.Terms(), wrong.Total, wrong.Terms())
			}
		})
	}
}

func TestWhatIsNoResultStaysUnreported(t *testing.T) {
	for name, text := range map[string]string{
		"settings":   "The server runs with these settings:\n\nread_timeout = 30 s\nwrite_timeout = 60 s\nidle_timeout = 120 s",
		"caches":     "This is the machine that I have at home:\n\nL2 cache: 2 MB\nL3 cache: 32 MB",
		"free space": "The disks are nearly full at the moment:\n\n/dev/sda1: 412 GB\n/dev/sdb1: 398 GB",
	} {
		readings := readingsOf(text)
		if len(readings) == 0 {
			t.Errorf("%s: there is no reading to weigh", name)
		}
		for _, r := range readings {
			if s := score.Of(r, score.Setting{}); s.Total >= score.Reported {
				t.Errorf("%s: %q scores %.1f by %v", name, r.Drafts[0].Labels(), s.Total, s.Terms())
			}
		}
	}
}

func TestSettingMovesTheScore(t *testing.T) {
	total := func(setting score.Setting) float64 {
		return best(t, "pear: 4.2 s\nplum: 3.9 s", "pear plum", setting).Total
	}
	plain := total(score.Setting{})
	wary, outshone, vouched := total(score.Setting{Wary: true}), total(score.Setting{Outshone: true}), total(score.Setting{Vouched: true})
	if wary >= plain || outshone >= plain || vouched <= plain {
		t.Errorf("a plain score of %.1f is %.1f if wary, %.1f if outshone and %.1f if vouched for", plain, wary, outshone, vouched)
	}
}

func TestTermsExplainTheScore(t *testing.T) {
	s := best(t, "before: 4.2 s\nafter: 4.2 s", "before after", score.Setting{})
	terms, sum := s.Terms(), 0.0
	for i, term := range terms {
		if sum += term.Points; i > 0 && term.Points > terms[i-1].Points {
			t.Errorf("the terms are out of order: %v", terms)
		}
	}
	if math.Abs(sum-s.Total) > 0.25 {
		t.Errorf("the terms add up to %.2f, and the score is %.2f", sum, s.Total)
	}
	if !slices.ContainsFunc(terms, func(term score.Term) bool { return term.Says == s.Support() && term.Points > 0 }) {
		t.Errorf("the support %q is not among the terms in favour: %v", s.Support(), terms)
	}
	if !strings.Contains(s.Objection(), "equal") {
		t.Errorf("the objection to equal figures is %q", s.Objection())
	}
}

func TestAScanIsNotSureOfMereData(t *testing.T) {
	const figures = "Before sorting:\n61.27 63.80 62.14\n\nAfter sorting:\n58.23 59.05 57.95\n"
	for lead, want := range map[string]float64{"": score.Surest, "It is faster now.\n\n": score.SureIfShaky} {
		if got := score.Of(readingsOf(lead + figures)[0], score.Setting{Wary: true}).Needed; got != want {
			t.Errorf("after %q it needs %v, want %v", lead, got, want)
		}
	}
}

func TestATimeOfDayIsNoSureDuration(t *testing.T) {
	for text, want := range map[string]bool{
		"Before the conversion the first entry was at 13:45, and after it the first entry is at 17:45.\n": true,
		"Before the patch the build took 17:45, and after it the build is faster at 13:45.\n":             false,
	} {
		if doubt := score.Of(readingsOf(text)[0], score.Setting{}).Doubt; (doubt == "the figures in the sentence may be times of day") != want {
			t.Errorf("%q has the doubt %q", text, doubt)
		}
	}
}
