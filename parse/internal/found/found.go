// Package found is what tools and cutters hand on: figures with the
// words around them, and no decision yet on what is compared.
package found

import "github.com/benchsig/benchsig/bench"

// Block is one table, one list or one tool's output.
type Block struct {
	// First and Last index the lines that the block takes, inclusive. Lines that
	// no block takes may serve as headings. A block may hold no observations: it
	// then only keeps its lines from being read as something else.
	First, Last int
	// Reader names the shape or the tool, for explain: "table", "pgbench".
	Reader string
	// Tool is set where a known tool printed the block, so its figures are surely benchmark results.
	Tool bool
	// Dictated is set, with Tool, where the user's flags say what each figure is.
	Dictated bool
	// Pooled is set where like figures under one side are runs, whatever stands between them.
	Pooled bool
	// Caption is a title inside the block, which serves as its nearest heading.
	Caption      string
	Observations []Observation
	Notes        []bench.Note
	// Titled marks output that says itself what was run, so that no heading above it names its workload.
	Titled bool
	// Sampled marks figures that one run printed as time went by.
	Sampled bool
	// Settings are what the tool says of its machine, version and options. They tell no
	// figures apart, but one that differs between the sides gets a note. A name may repeat.
	Settings []Setting
	// ExactUnits are those that the tool declares free of noise, on every side.
	ExactUnits []string
}

// Setting is one condition under which a tool ran, such as "cpu" or "JVM".
type Setting struct{ Name, Value string }

// Observation is some runs, or one summary, of one metric.
// Observations that agree in metric and facets are pooled, in order.
type Observation struct {
	Facets []Facet
	// Parameters are the tool's own account of what Facets name as a whole. They take its place where the user asks for one.
	Parameters []Facet
	Metric     Metric
	Runs       []bench.Run
	// Summary is set in place of Runs. Its SD is a true standard deviation, in Metric.Unit.
	Summary *bench.Summary
	// Step is the value of the last digit printed, in Metric.Unit.
	Step float64
	// Bracketed is a bare number in brackets after a single figure, which the prose may call its sd.
	Bracketed *float64
	// Work is the amount that was done in this time, where its line gives one, or 0.
	Work float64
	// Spread says how far Summary.SD can be trusted.
	Spread Spread
}

// Line is the number of the line that the observation starts on.
func (o *Observation) Line() int {
	if o.Summary != nil {
		return o.Summary.Line
	}
	return o.Runs[0].Line
}

// Spread says where a standard deviation comes from.
type Spread uint8

// The origins of a standard deviation.
const (
	Stated        Spread = iota // the text or the tool says that it is one, or there is none
	Assumed                     // typed after "±" with no word on what it is
	StandardError               // to be multiplied by the root of the count, once that is known
	Interval                    // its own line calls it a confidence interval or the like
	Unusable                    // the tool prints a spread that gives no sd, so the prose must not supply a count
)

// Metric is what a figure measures. What is left empty is filled in
// from the unit, the name and the text nearby.
type Metric struct {
	Name string
	// Unit may differ between observations: "ms" and "s" are brought to one scale.
	Unit     string
	Quantity bench.Quantity
	Better   bench.Direction
	// Secondary marks a side metric.
	Secondary bool
}

// Facet is one coordinate of an observation: its row label, column label or the like.
type Facet struct {
	// Axis identifies the facet among those of its block: "rows", "columns", "benchmark".
	Axis string
	// Name is the axis's header in the text, if it has one: "clients".
	Name  string
	Value string
	Role  Role
}

// Role is what a reader knows of a facet.
type Role uint8

// The roles that a reader can give.
const (
	// Open values are compared if the evidence speaks for it.
	Open Role = iota
	// Variant means that the layout itself compares these values, the first as its baseline.
	Variant
	// Workload values are compared only if they read like before and after, or the user asks.
	Workload
)

// DropSpread leaves the mean of its summary as one run.
func (o *Observation) DropSpread() {
	o.Runs, o.Summary = []bench.Run{{Value: o.Summary.Mean, Line: o.Summary.Line}}, nil
}
