package parse

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/tools"
)

type toolAxis struct{ tool, axis string }

// varyingAxes finds the axes that tell the figures of an output apart: those that have
// several values, and those that a benchmark has at one time and lacks at another.
func varyingAxes(blocks []found.Block) map[toolAxis]bool {
	varies, firstValue := map[toolAxis]bool{}, map[toolAxis]string{}
	firstFacets := map[[3]string][]found.Facet{}
	for _, block := range blocks {
		for _, o := range block.Observations {
			like := [3]string{block.Reader, tools.NameOf(&o), o.Metric.Name}
			if _, seen := firstFacets[like]; !seen {
				firstFacets[like] = o.Facets
			}
			for _, facet := range slices.Concat(o.Facets, firstFacets[like]) {
				axis := toolAxis{block.Reader, facet.Axis}
				if _, seen := firstValue[axis]; !seen {
					firstValue[axis] = facet.Value
				}
				inBoth := slices.Contains(o.Facets, facet) && slices.Contains(firstFacets[like], facet)
				varies[axis] = varies[axis] || !inBoth || firstValue[axis] != facet.Value
			}
		}
	}
	return varies
}

// benchmarkName has the benchmark's own name with its arguments, and the settings that vary within the
// output. The other settings, and the command that a tool timed, may be what the variants differ in.
func benchmarkName(block *found.Block, o *found.Observation, varies map[toolAxis]bool) string {
	var name strings.Builder
	for _, facet := range o.Facets {
		isName, isPart := tools.NamesBenchmarks(facet.Axis), strings.HasPrefix(facet.Axis, "/")
		isOwn := block.Dictated || isPart || isName && facet.Axis != "command" || !isName && facet.Name == "" && tools.NameOf(o) != ""
		if facet.Value == "" || !isOwn && !varies[toolAxis{block.Reader, facet.Axis}] {
			continue
		}
		if isPart {
			name.WriteString("/")
		} else if name.Len() > 0 {
			name.WriteString(" ")
		}
		if facet.Name != "" && !isName && tools.ScopeSeparator(facet.Axis) == "" {
			name.WriteString(facet.Name + "=")
		}
		name.WriteString(facet.Value)
	}
	return name.String()
}
