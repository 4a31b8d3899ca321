package words

import (
	"math"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/verdict"
)

func TestWording(t *testing.T) {
	chosen := verdict.Settings{
		Alpha: 0.01, Margin: 0.007, Keep: verdict.KeepAll, Test: verdict.MannWhitney,
		Paired: true, Noise: 0.02, Resamples: 500, Seed: 7,
	}
	for _, c := range []struct{ got, want string }{
		{Number(7471.2861), "7471.3"},
		{Number(12345678.9), "12345679"},
		{Number(1500), "1500"},
		{Number(0.0024), "0.0024"},
		{Number(-1.5), "-1.5"},
		{Number(math.Copysign(0, -1)), "0"},
		{Number(1.5e20), "1.5e+20"},
		{Number(2.5e-10), "2.5e-10"},
		{Number(math.NaN()), "-"},
		{Percent(0.0032), "0.32%"},
		{Percent(0.099999), "10.0%"},
		{Percent(2.3), "230%"},
		{Change(0.0004), "+0.04%"},
		{Change(-0.00002), "-0.002%"},
		{Change(0), "0%"},
		{Change(math.Inf(1)), "-"},
		{Interval(verdict.Interval{Low: -0.0017, High: 0.0012}), "-0.17 to +0.12%"},
		{Interval(verdict.Interval{Low: math.Inf(-1), High: 1}), "-"},
		{P(0.01712), "0.017"},
		{P(3.94e-8), "3.9e-08"},
		{P(1), "1"},
		{P(0), "<1e-99"},
		{Level(0.001), "99.9%"},
		{Or(nil, Number), "-"},
		{Spread(verdict.Series{Mean: new(200.0), SD: new(3.0)}), "1.50%"},
		{Spread(verdict.Series{Mean: new(-200.0), SD: new(3.0)}), "3"},
		{Count(1, "run"), "1 run"},
		{Measure("", bench.Lower), "lower is better"},
		{Clean("a\r\nb\t\x1b[31mé\xff\u202e\u009b"), "a  b ?[31mé???"},
		{Settings(chosen, true), "Wilcoxon's signed-rank test, alpha 0.01 (Holm), margin 0.7%, " +
			"assumed noise 2%, all runs kept, 500 resamples, seed 7."},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
