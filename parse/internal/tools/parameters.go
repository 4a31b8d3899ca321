package tools

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
)

// parameterFacets gives an axis for each of hyperfine's parameters, and one for the command that they are put into.
func parameterFacets(command string, values map[string]string) []found.Facet {
	var facets []found.Facet
	for _, name := range slices.Sorted(maps.Keys(values)) {
		facets = append(facets, found.Facet{Axis: name, Name: name, Value: values[name]})
	}
	if facets == nil {
		return nil
	}
	return append(facets, workload(commandAxis, command))
}

// parameters numbers the commands of an export, which has each once for every set of values, with the values put in.
func (c commandCounts) parameters(values map[string]string) []found.Facet {
	key := fmt.Sprint("\x00", values)
	c[key]++
	return parameterFacets(fmt.Sprint("command ", c[key]), values)
}

// exportedCommand is what an export of hyperfine says of one benchmark.
type exportedCommand struct {
	text   string
	values map[string]string
}

// identifyCommands gives each observation its command, and the parameters that the commands do not show.
func identifyCommands(observations []found.Observation, commands []exportedCommand) {
	hidden, role := map[string]bool{}, found.Open
	for _, c := range commands {
		for name, value := range c.values {
			hidden[name] = hidden[name] || !strings.Contains(c.text, value)
		}
		if c.text != commands[0].text {
			role = found.Workload
		}
	}
	seen := commandCounts{}
	for i, c := range commands {
		var facets []found.Facet
		for _, name := range slices.Sorted(maps.Keys(c.values)) {
			if hidden[name] {
				facets = append(facets, found.Facet{Axis: "(" + name + ")", Name: name, Value: c.values[name], Role: role})
			}
		}
		key := fmt.Sprint(c.text, facets)
		seen[key]++
		observations[i].Facets = slices.Insert(facets, 0, commandFacet(namesake(c.text, seen[key])))
		observations[i].Parameters = seen.parameters(c.values)
	}
}

var listedParameters = regexp.MustCompile(`^(.+) \((\w+ = .+)\)$`)

// withListedParameters reads the "(level = 1, rev = HEAD)" that hyperfine puts after a command which does not show them.
func withListedParameters(read func(*view, int) []found.Block) func(*view, int) []found.Block {
	return func(p *view, at int) []found.Block {
		blocks := read(p, at)
		for _, block := range blocks {
			for i, o := range block.Observations {
				if len(o.Facets) > 0 {
					block.Observations[i].Parameters = listedIn(o.Facets[0].Value)
				}
			}
		}
		return blocks
	}
}

func listedIn(label string) []found.Facet {
	groups := listedParameters.FindStringSubmatch(label)
	if groups == nil {
		return nil
	}
	values := map[string]string{}
	for setting := range strings.SplitSeq(groups[2], ", ") {
		if name, value, ok := strings.Cut(setting, " = "); ok {
			values[name] = value
		}
	}
	return parameterFacets(groups[1], values)
}
