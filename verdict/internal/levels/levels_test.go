package levels

import (
	"math"
	"slices"
	"testing"
)

// zigzag adds 1 and -1 in turn, which leaves no autocorrelation to allow for.
func zigzag(n int, level func(i int) float64) []float64 {
	xs := make([]float64, n)
	for i := range xs {
		xs[i] = level(i) + float64(1-2*(i%2))
	}
	return xs
}

func agree(got, want float64) bool { return math.Abs(got/want-1) < 1e-9 }

// The figures are those of scipy.stats.ttest_ind on the halves. 24 values have 19 places for a cut.
func TestJumpIsStudentsTest(t *testing.T) {
	l := Fit(zigzag(24, func(i int) float64 { return float64(4 * (i / 12)) }), 1e-9, 0.05)
	if len(l.Stretches) != 2 || l.Stretches[1].From != 12 {
		t.Fatalf("got %+v", l.Stretches)
	}
	jump := l.Jump(1)
	if !agree(jump.T(), 9.38083151964686) || !agree(l.JumpP(1), 19*3.812052465390657e-09) || !agree(jump.Interval(0.05).Low, 3.1156975525845088) {
		t.Errorf("got %+v, p = %g", jump, l.JumpP(1))
	}
}

// The figures are those of scipy.stats.linregress. 12 values span 11 positions, and have 7 places for a cut.
func TestRiseIsLinearRegression(t *testing.T) {
	l := Fit(zigzag(12, func(i int) float64 { return 0.5 * float64(i) }), 1e-9, 0.05)
	rise, p := l.Rise(0)
	if len(l.Stretches) != 1 || !agree(rise.Value, 11*0.458041958041958) || !agree(rise.SE, 11*0.09063973004766238) || !agree(p, 7*0.0004967387401109793) {
		t.Errorf("got %+v, p = %g, in %+v", rise, p, l.Stretches)
	}
}

func TestLongLevelsStayWhole(t *testing.T) {
	l := Fit(zigzag(3000, func(i int) float64 { return float64(5 * (i / 1777)) }), 1e-9, 0.05)
	if len(l.Stretches) != 2 || l.Stretches[1].From != 1777 {
		t.Errorf("got %+v", l.Stretches)
	}
}

func TestSpikesSpareAStep(t *testing.T) {
	xs := zigzag(30, func(i int) float64 { return float64(50 * (i / 20)) })
	xs[3], xs[10], xs[11] = -40, 40, 40
	want := make([]bool, len(xs))
	want[3], want[10], want[11] = true, true, true
	if got := Spikes(xs, 1e-9, 4); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
