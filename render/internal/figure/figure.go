// Package figure lays out a report as a drawing, and writes it as PDF, SVG or PNG.
//
// A report becomes sections, and a section is a list of parts such as a banner, a plot
// or a table. Each kind of plot has a package below, and package layout flows the parts onto pages.
package figure

import (
	"io"

	"github.com/benchsig/benchsig/render/internal/drawing/pdf"
	"github.com/benchsig/benchsig/render/internal/drawing/png"
	"github.com/benchsig/benchsig/render/internal/drawing/svg"
	"github.com/benchsig/benchsig/render/internal/figure/layout"
	"github.com/benchsig/benchsig/verdict"
)

// tallestImage bounds a PNG, in points, to what lists and chats will show.
const tallestImage = 2400

// PDF writes the report on A4 pages.
func PDF(w io.Writer, report *verdict.Report) error {
	return pdf.Write(w, layoutOf(report).Paged())
}

// SVG writes the whole report as one tall image.
func SVG(w io.Writer, report *verdict.Report) error {
	return svg.Write(w, layoutOf(report).Strip(layout.Unbounded))
}

// PNG writes as much of the report as fits an image of bounded height, and says what it leaves out.
func PNG(w io.Writer, report *verdict.Report) error {
	return png.Write(w, layoutOf(report).Strip(tallestImage))
}

// Pages returns, for each of the report's experiments, the page of the PDF that shows it.
func Pages(report *verdict.Report) []int { return layoutOf(report).PagesOfExperiments() }
