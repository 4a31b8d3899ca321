package tools

import "testing"

func TestAPatternNeedsOnlyTextThatEveryMatchHas(t *testing.T) {
	for source, want := range map[string]string{
		`^tps = {value} \(without`: " (without",
		`(?P<a>real) {n}`:          "real",
		`(?:elapsed )?{n} s`:       " s",
		`wall|user`:                "",
		`(?i)total {n}`:            "",
	} {
		if got := part(source).needed(); got != want {
			t.Errorf("%s needs %q, not %q", source, got, want)
		}
	}
}
