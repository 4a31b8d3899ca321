package figure

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/verdict"
)

var drawTo = flag.String("draw", "", "write every specimen into this folder, to look at")

var writers = map[string]func(io.Writer, *verdict.Report) error{"pdf": PDF, "svg": SVG, "png": PNG}

type box struct {
	left, top, right, bottom float64
	content                  string
}

// boxOf spans the ascenders and descenders of Liberation Sans.
func boxOf(text drawing.Text) box {
	start := text.Start()
	return box{start.X, start.Y - 0.76*text.Font.Size, start.X + text.Font.Width(text.Content), start.Y + 0.22*text.Font.Size, text.Content}
}

// faults lists the text that overlaps other text or a mark, and whatever strays off the page.
func faults(page drawing.Page) []string {
	const edge = 12
	var found []string
	var texts, all []box
	for _, shape := range page.Shapes {
		switch shape := shape.(type) {
		case drawing.Text:
			texts = append(texts, boxOf(shape))
			if shape.Font.Size < 5 || strings.Contains(shape.Content, "NaN") || strings.Contains(shape.Content, "Inf") {
				found = append(found, fmt.Sprintf("%q at size %g cannot be read", shape.Content, shape.Font.Size))
			}
		case drawing.Dot:
			x, y, r := shape.Center.X, shape.Center.Y, shape.Radius
			all = append(all, box{x - r, y - r, x + r, y + r, ""})
		case drawing.Path:
			for _, p := range shape.Points {
				all = append(all, box{p.X, p.Y, p.X, p.Y, ""})
			}
		}
	}
	all = append(all, texts...)
	slices.SortFunc(all, func(a, b box) int { return cmp.Compare(a.top, b.top) })
	for i, a := range all {
		if inside := a.left >= edge && a.top >= edge && a.right <= page.Width-edge && a.bottom <= page.Height-edge; !inside {
			found = append(found, fmt.Sprintf("%+v is off the page", a))
		}
		for j := i + 1; j < len(all) && all[j].top < a.bottom; j++ {
			if b := all[j]; a.content+b.content != "" && a.left < b.right && b.left < a.right {
				found = append(found, fmt.Sprintf("%+v overlaps %+v", a, b))
			}
		}
	}
	return found
}

func checkLayouts(t *testing.T, report *verdict.Report) {
	t.Helper()
	o := layoutOf(report)
	for name, document := range map[string]drawing.Document{"PDF": o.Paged(), "SVG": o.Strip(layout.Unbounded), "PNG": o.Strip(tallestImage)} {
		for i, page := range document.Pages {
			if found := faults(page); len(found) > 0 {
				t.Fatalf("%s, page %d:\n%s", name, i+1, strings.Join(found[:min(len(found), 5)], "\n"))
			}
			if name == "PNG" && page.Height > tallestImage {
				t.Errorf("the PNG is %g points tall", page.Height)
			}
		}
	}
}

func TestNoTextOverlapsOrIsClipped(t *testing.T) {
	for name := range specimens {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := specimen(t, name)
			if *drawTo != "" {
				for extension, write := range writers {
					if err := os.WriteFile(filepath.Join(*drawTo, name+"."+extension), written(t, write, report), 0o600); err != nil {
						t.Fatal(err)
					}
				}
			}
			checkLayouts(t, report)
		})
	}
}

func TestFaultsAreFound(t *testing.T) {
	for name, draw := range map[string]func(*canvas.Canvas){
		"text on text": func(c *canvas.Canvas) { c.Text(100, 100, "first", style.Body); c.Text(110, 104, "second", style.Body) },
		"text on a mark": func(c *canvas.Canvas) {
			c.Text(100, 100, "first", style.Body)
			c.Mark(105, 100, style.Solid(style.Circle, 2, style.Ink), "")
		},
		"clipped":      func(c *canvas.Canvas) { c.Text(canvas.Right, 100, strings.Repeat("wide", 5), style.Body) },
		"not a number": func(c *canvas.Canvas) { c.Line(100, 100, math.NaN(), 100, style.Stroke(style.Ink, 1)) },
	} {
		var c canvas.Canvas
		if draw(&c); len(faults(c.Finish(canvas.PageHeight))) == 0 {
			t.Errorf("%s went unnoticed", name)
		}
	}
}

func pick[T any](m maker, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m maker) anyLabel(i int) string {
	return pick(m, fmt.Sprint("v", i), fmt.Sprint("patch number ", i), long(i), fmt.Sprint(hostileLabels[i%len(hostileLabels)], i))
}

func (m maker) anySeries(label string, mean float64) bench.Series {
	spread := pick(m, 0, 1e-9, 0.01, 0.3, 3)
	switch m.IntN(4) {
	case 0:
		return figureOf(label, mean)
	case 1:
		return summaryOf(label, mean, math.Abs(mean)*spread, pick(m, 0, 1, 2, 10))
	}
	series := m.noisy(label, pick(m, 1, 2, 4, 9, 20), mean, spread)
	series.Runs[0].Status = pick(m, bench.Kept, bench.Kept, bench.Marked, bench.Failed)
	return series
}

// anyStudy mixes kinds of data, sizes and labels at random.
func anyStudy(m maker) []bench.Experiment {
	m.settings.Test, m.settings.Noise = pick(m, verdict.Welch, verdict.Welch, verdict.MannWhitney), pick(m, 0, 0, 0.02)
	m.settings.Margin = pick(m, 0.01, 0.01, 1e-4, 0.4)
	var experiments []bench.Experiment
	for group := range pick(m, 1, 1, 3) {
		labels := several(pick(m, 1, 2, 2, 3, 6, 7), m.anyLabel)
		scale, apart := pick(m, 1, 1e-7, 12345.678, 1e13, -3, 0), pick(m, 1e-6, 0.02, 1, 8)
		unit, suffix, better := pick(m, "", "ms", long(0)), pick(m, " clients", "000000000 rows", "kB "+long(1)), pick(m, bench.Unknown, bench.Lower, bench.Higher)
		secondary := group > 0 && m.IntN(2) == 0
		experiments = append(experiments, table(m.anyLabel(group), several(pick(m, 1, 1, 2, 5, 26), func(w int) bench.Experiment {
			e := bench.Experiment{Title: fmt.Sprint(1+w*w*w, suffix), Unit: unit, Better: better, Secondary: secondary}
			e.Series = several(len(labels), func(i int) bench.Series { return m.anySeries(labels[i], scale*math.Exp(apart*m.NormFloat64())) })
			return e
		})...)...)
	}
	return experiments
}

var studies = flag.Uint64("studies", 25, "how many random studies to lay out")

func TestRandomStudiesLayOutCleanly(t *testing.T) {
	for seed := range *studies {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			checkLayouts(t, judge(t, seed, anyStudy))
		})
	}
}
