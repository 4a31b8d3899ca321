package png

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// indexed returns the image in at most 256 colours. Flat areas keep their colour exactly; only smoothed
// edges shift. image/png chooses no palette, and in full colour it takes longer to write a
// larger file: see BenchmarkPaletteAgainstFullColor.
func indexed(source *image.RGBA) *image.Paletted {
	counts := map[color.RGBA]int{}
	eachRun(source, func(c color.RGBA, from, to int) { counts[c] += to - from })
	palette := choosePalette(counts)
	indexes := make(map[color.RGBA]uint8, len(counts))
	for c := range counts {
		index, _ := nearest(palette, c)
		indexes[c] = uint8(index)
	}
	result := image.NewPaletted(source.Rect, nil)
	for _, c := range palette {
		result.Palette = append(result.Palette, c)
	}
	eachRun(source, func(c color.RGBA, from, to int) {
		index := indexes[c]
		for i := from; i < to; i++ {
			result.Pix[i] = index
		}
	})
	return result
}

// eachRun visits each stretch of pixels of one colour in an opaque image.
func eachRun(source *image.RGBA, visit func(c color.RGBA, from, to int)) {
	pixel := func(i int) [4]uint8 { return [4]uint8(source.Pix[4*i:]) }
	for from, to, end := 0, 0, len(source.Pix)/4; from < end; from = to {
		first := pixel(from)
		for to < end && pixel(to) == first {
			to++
		}
		visit(color.RGBA{R: first[0], G: first[1], B: first[2], A: 0xff}, from, to)
	}
}

// choosePalette takes the commonest colours as they are, and then those that are unlike any taken.
func choosePalette(counts map[color.RGBA]int) []color.RGBA {
	const size, exact = 256, 32
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette := slices.Clone(colors[:min(len(colors), exact)])
	for _, unlike := range []int{24, 12, 6} {
		for _, c := range colors {
			if len(palette) == size {
				return palette
			}
			if _, distance := nearest(palette, c); distance > unlike*unlike {
				palette = append(palette, c)
			}
		}
	}
	return palette
}

// nearest returns the index of the closest colour, and the square of its distance.
func nearest(palette []color.RGBA, c color.RGBA) (index, distance int) {
	distance = 1 << 30
	for i, p := range palette {
		r, g, b := int(p.R)-int(c.R), int(p.G)-int(c.G), int(p.B)-int(c.B)
		if d := r*r + g*g + b*b; d < distance {
			index, distance = i, d
		}
	}
	return index, distance
}
