package png

import (
	"bytes"
	"errors"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/benchsig/benchsig/render/internal/drawing"
)

func TestShapesLandWhereTheyAreDrawn(t *testing.T) {
	blue, black := drawing.Color{R: 0x00, G: 0x72, B: 0xb2, A: 0xff}, drawing.Color{A: 0xff}
	page := drawing.Page{Width: 100, Height: 50, Shapes: []drawing.Shape{
		drawing.Dot{Center: drawing.Point{X: 20, Y: 20}, Radius: 8, Paint: drawing.Paint{Fill: blue}},
		drawing.Path{Points: []drawing.Point{{X: 0, Y: 45}, {X: 100, Y: 45}}, Paint: drawing.Paint{Stroke: drawing.Color{A: 0x80}, Width: 4}},
		drawing.Text{At: drawing.Point{X: 70, Y: 35}, Content: "I", Font: drawing.Font{Size: 30, Bold: true}, Color: black, Align: drawing.Center},
	}}
	var out bytes.Buffer
	if err := Write(&out, drawing.Document{Pages: []drawing.Page{page}}); err != nil {
		t.Fatal(err)
	}
	image, err := png.Decode(&out)
	if err != nil {
		t.Fatal(err)
	}
	for place, want := range map[[2]int]drawing.Color{
		{20, 20}: blue, {70, 25}: black, {50, 45}: {R: 0x7f, G: 0x7f, B: 0x7f, A: 0xff}, {50, 5}: {R: 0xff, G: 0xff, B: 0xff, A: 0xff},
	} {
		if got := color.NRGBAModel.Convert(image.At(place[0]*scale, place[1]*scale)); got != want {
			t.Errorf("at %v: got %v, want %v", place, got, want)
		}
	}
}

// BenchmarkPaletteAgainstFullColor gives time and size as multiples of those of image/png alone.
func BenchmarkPaletteAgainstFullColor(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	page := drawing.Page{Width: 595, Height: 842}
	for y := 20.0; y < page.Height; y += 20 {
		label := "workload " + strconv.Itoa(random.Int())
		page.Shapes = append(page.Shapes, drawing.Text{At: drawing.Point{X: 20, Y: y}, Content: label, Font: drawing.Font{Size: 9}, Color: drawing.Color{A: 0xff}})
		for range 40 {
			center := drawing.Point{X: 380 + 50*random.NormFloat64(), Y: y - 8*random.Float64()}
			page.Shapes = append(page.Shapes, drawing.Dot{Center: center, Radius: 2, Paint: drawing.Paint{Fill: drawing.Color{G: 0x72, B: 0xb2, A: 0xb0}}})
		}
	}
	pixels, err := rasterize(page)
	if err != nil {
		b.Fatal(err)
	}
	var ours, library time.Duration
	var small, full bytes.Buffer
	for b.Loop() {
		small.Reset()
		full.Reset()
		start := time.Now()
		err := png.Encode(&small, indexed(pixels))
		middle := time.Now()
		if err := errors.Join(err, png.Encode(&full, pixels)); err != nil {
			b.Fatal(err)
		}
		ours, library = ours+middle.Sub(start), library+time.Since(middle)
	}
	b.ReportMetric(ours.Seconds()/library.Seconds(), "time/library")
	b.ReportMetric(float64(small.Len())/float64(full.Len()), "size/library")
}
