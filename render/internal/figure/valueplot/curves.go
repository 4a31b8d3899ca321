package valueplot

import (
	"cmp"
	"slices"

	"github.com/benchsig/benchsig/render/internal/axis"
	"github.com/benchsig/benchsig/render/internal/drawing"
	"github.com/benchsig/benchsig/render/internal/figure/canvas"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/stats"
)

const (
	// mostOverlaid is the most curves that can be followed in one tangle.
	mostOverlaid = 6
	// calloutHeight is the room for the labels above the overlay.
	calloutHeight                 = 20.0
	lowestOverlay, tallestOverlay = 80.0, 165.0
)

// curve is a density: X is a place on the page, and Y runs from 0 to 1 at the peak.
type curve struct {
	points []drawing.Point
	// peakAt is the place of the peak, and peak its true density.
	peakAt, peak float64
}

// curveOf estimates the density in page space, so that it suits a log axis too.
// It is empty where the runs are too few or too much alike to have a shape.
func curveOf(v variant, scale axis.Axis) curve {
	const finest, tail = 0.8, 3.2
	if !v.shapely() {
		return curve{}
	}
	places := make([]float64, len(v.kept))
	for i, value := range v.kept {
		places[i] = scale.Project(value, 10)
	}
	// A kernel finer than the last digit printed would draw the rounding.
	rounding := scale.Place(*v.center+v.Step/2) - scale.Place(*v.center-v.Step/2)
	bandwidth := max(stats.Bandwidth(places), 0.6*rounding, finest)
	from := max(slices.Min(places)-tail*bandwidth, scale.From)
	to := min(slices.Max(places)+tail*bandwidth, scale.To)
	steps := max(int((to-from)/max(bandwidth/5, finest/2)), 2)
	grid := make([]float64, steps+1)
	for i := range grid {
		grid[i] = from + (to-from)*float64(i)/float64(steps)
	}
	density := stats.Density(places, grid, bandwidth)
	c := curve{peak: slices.Max(density)}
	if c.peak <= 0 {
		return curve{}
	}
	c.peakAt = grid[slices.Index(density, c.peak)]
	for i, x := range grid {
		c.points = append(c.points, canvas.At(x, density[i]/c.peak))
	}
	return c
}

// shapely reports whether there are many runs, with four or more different values.
func (v variant) shapely() bool {
	if len(v.kept) < manyRuns || v.center == nil {
		return false
	}
	var seen []float64
	for _, value := range v.kept {
		if !slices.Contains(seen, value) {
			if seen = append(seen, value); len(seen) == 4 {
				return true
			}
		}
	}
	return false
}

// draw stands the curve on a floor.
func (k curve) draw(c *canvas.Canvas, floor, height float64, paint drawing.Paint) {
	if len(k.points) == 0 {
		return
	}
	points := make([]drawing.Point, 0, len(k.points)+2)
	for _, point := range k.points {
		points = append(points, canvas.At(point.X, floor-point.Y*height))
	}
	if paint.Fill.A != 0 {
		points = append(points, canvas.At(points[len(points)-1].X, floor), canvas.At(points[0].X, floor))
	}
	c.Path(drawing.Path{Points: points, Closed: paint.Fill.A != 0, Paint: paint})
}

// setCurves estimates the densities, and picks how tall the overlay would like to be.
func (p *valuePlot) setCurves() {
	const spike = 60
	widest := 0.0
	for _, v := range p.variants {
		k := curveOf(v, p.scale.Axis)
		if p.curves = append(p.curves, k); len(k.points) > 0 {
			widest = max(widest, k.points[len(k.points)-1].X-k.points[0].X)
		}
	}
	switch {
	case widest == 0:
	case len(p.variants) > mostOverlaid:
		p.ridges = true
	case p.Minor || widest < spike:
		p.overlay = lowestOverlay
	default:
		p.overlay = tallestOverlay
	}
}

// drawRidge draws a variant's curve in its row, over the outline of the baseline's.
func (p *valuePlot) drawRidge(c *canvas.Canvas, i int, floor, top float64) {
	v := p.variants[i]
	if p.baselineIndex >= 0 && i != p.baselineIndex {
		p.curves[p.baselineIndex].draw(c, floor, floor-top, drawing.Paint{Fill: style.Faded(style.Slate, 0.1)})
	}
	p.curves[i].draw(c, floor, floor-top, drawing.Paint{Fill: style.Faded(v.look.Color, 0.2)})
	p.curves[i].draw(c, floor, floor-top, style.Stroke(v.look.Color, 0.9))
}

// drawOverlay fills the curves that the headline compares, and draws the others as thin lines.
func (p *valuePlot) drawOverlay(c *canvas.Canvas) {
	floor, heights := p.overlay-1, p.curveHeights()
	for i, v := range p.variants {
		if v.featured || len(p.variants) <= 3 {
			p.curves[i].draw(c, floor, heights[i], drawing.Paint{Fill: style.Faded(v.look.Color, 0.17)})
		}
	}
	c.Line(p.scale.From, floor, p.scale.To, floor, style.Stroke(style.Rule, 0.7))
	for i, v := range p.variants {
		line := v.look.Line(1.2)
		if v.featured {
			line.Width = 1.8
		}
		p.curves[i].draw(c, floor, heights[i], line)
	}
	p.drawCallouts(c, floor, heights)
}

// curveHeights gives the curves equal areas, but lets no narrow one flatten the others.
func (p *valuePlot) curveHeights() []float64 {
	const lowest = 0.2
	tallest := slices.MaxFunc(p.curves, func(a, b curve) int { return cmp.Compare(a.peak, b.peak) }).peak
	heights := make([]float64, len(p.curves))
	for i, k := range p.curves {
		heights[i] = max(k.peak/tallest, lowest) * (p.overlay - calloutHeight - 3)
	}
	return heights
}

// drawCallouts names the curves in a row above them, each with a line to its peak.
func (p *valuePlot) drawCallouts(c *canvas.Canvas, floor float64, heights []float64) {
	const gap = 10
	var order []int
	for i, k := range p.curves {
		if len(k.points) > 0 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p.curves[a].peakAt, p.curves[b].peakAt) })
	font, room := style.Small.Bolded().Aligned(drawing.Center), (canvas.Right-p.scale.From)/float64(len(order))-gap
	wanted, widths := make([]float64, len(order)), make([]float64, len(order))
	for n, i := range order {
		wanted[n], widths[n] = p.curves[i].peakAt, min(font.Width(phrase.Clean(p.variants[i].Label)), room)+gap
	}
	for n, x := range spreadOut(wanted, widths, p.scale.From-gap/2, canvas.Right+gap/2) {
		v, k := p.variants[order[n]], p.curves[order[n]]
		half := (widths[n] - gap) / 2
		c.Beside(x, 4, font.Passage(phrase.Clean(v.Label), room, 1))
		c.Line(x-half, 10, x+half, 10, v.look.Line(1.3))
		hook := min(max(k.peakAt, x-half), x+half)
		c.Polyline(style.Stroke(v.look.Color, 0.5), canvas.At(hook, 10), canvas.At(k.peakAt, calloutHeight), canvas.At(k.peakAt, floor-heights[order[n]]))
	}
}

// spreadOut returns centers near the wanted ones, which are in order, such that
// things of the given widths do not overlap and stay between two bounds.
func spreadOut(wanted, widths []float64, low, high float64) []float64 {
	type cluster struct {
		count int
		// starts sums the places where the members would have the cluster start.
		starts, width float64
	}
	start := func(k cluster) float64 { return max(min(k.starts/float64(k.count), high-k.width), low) }
	var clusters []cluster
	for i, x := range wanted {
		k := cluster{1, x - widths[i]/2, widths[i]}
		for len(clusters) > 0 {
			last := clusters[len(clusters)-1]
			if start(last)+last.width <= start(k) {
				break
			}
			k = cluster{last.count + k.count, last.starts + k.starts - float64(k.count)*last.width, last.width + k.width}
			clusters = clusters[:len(clusters)-1]
		}
		clusters = append(clusters, k)
	}
	var centers []float64
	for _, k := range clusters {
		x := start(k)
		for _, width := range widths[len(centers):][:k.count] {
			centers, x = append(centers, x+width/2), x+width
		}
	}
	return centers
}
