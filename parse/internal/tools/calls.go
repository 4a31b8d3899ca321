package tools

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
)

const expressionAxis = "expression"

func expression(code string) found.Facet {
	return found.Facet{Axis: expressionAxis, Name: expressionAxis, Value: code, Role: found.Open}
}

// partCalls makes the arguments the workload, where several functions are each timed on several inputs.
func partCalls(blocks []found.Block) {
	// A table says itself which calls are rivals, so an input is shared only within one.
	type input struct {
		table     int
		arguments string
	}
	var timed []*found.Observation
	first, shared, sharedArguments := map[input]string{}, map[input]bool{}, map[string]bool{}
	for _, block := range blocks {
		table := block.First
		if block.Reader == systemTimeReader {
			table = -1
		}
		for i, o := range block.Observations {
			if len(o.Facets) == 0 || o.Facets[0].Axis != expressionAxis {
				break
			}
			function, arguments := cutCall(o.Facets[0].Value)
			if function == "" {
				return
			}
			key := input{table, arguments}
			if earlier, seen := first[key]; !seen {
				first[key] = function
			} else if earlier != function {
				shared[key], sharedArguments[arguments] = true, true
			}
			timed = append(timed, &block.Observations[i])
		}
	}
	if len(sharedArguments) < 2 || 2*len(shared) <= len(first) {
		return
	}
	for _, o := range timed {
		function, arguments := cutCall(o.Facets[0].Value)
		o.Facets = slices.Concat([]found.Facet{expression(function), workload("arguments", arguments)}, o.Facets[1:])
	}
}

// cutCall gives nothing for an expression that is no plain call.
func cutCall(code string) (function, arguments string) {
	function, arguments, _ = strings.Cut(code, "(")
	arguments, closed := strings.CutSuffix(arguments, ")")
	if !closed || strings.ContainsAny(function, " [") {
		return "", ""
	}
	return function, strings.TrimSpace(arguments)
}
