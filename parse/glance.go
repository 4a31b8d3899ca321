package parse

import (
	"maps"
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/header"
	"github.com/benchsig/benchsig/parse/internal/formats"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/open"
	"github.com/benchsig/benchsig/parse/internal/screen"
)

// Lead is what may be results in an input, at one depth of quoting.
type Lead struct {
	Quoted bool
	// Depth counts its quote marks.
	Depth int
	// Lines has a digest of each line that they would rest on, sorted. It is the same for a line and its quotation.
	Lines []uint64
}

// Glance is a quick look at an input, for a scan of many. Where it gives no lead, Read finds nothing.
// Only with Options.Wary does it pass over anything. The notes say what could not be opened.
func Glance(options Options, input Input) ([]Lead, []bench.Note, error) {
	opened, err := options.sieve().Read(input.Data)
	if err != nil {
		return nil, nil, err
	}
	digests := map[int][]uint64{}
	finding := options.screen(input, opened.Parts)
	if finding != nil {
		digests = finding.Digests()
	}
	for _, part := range opened.Parts {
		if finding == nil || isStructured(part) {
			digests[0] = append(digests[0], screen.Digest(part.Text))
		}
	}
	if message, ok := input.Data.(*header.Message); ok && finding != nil && len(digests) > 0 {
		message.Screened = finding.Of(nil)
	}
	var leads []Lead
	for _, depth := range slices.Sorted(maps.Keys(digests)) {
		slices.Sort(digests[depth])
		leads = append(leads, Lead{Quoted: depth > 0, Depth: depth, Lines: slices.Compact(digests[depth])})
	}
	return leads, opened.Notes, nil
}

// isScreened is false where the user picked the text, or said where its figures are.
func (o Options) isScreened() bool {
	return o.Wary && len(o.Columns)+len(o.Patterns)+len(o.Lines) == 0
}

func (o Options) vouches() bool { return o.Unit != "" || o.Variant != "" || len(o.Baselines) > 0 }

func (o Options) sieve() open.Sieve {
	if !o.isScreened() {
		return nil
	}
	return func(start bench.Source) bool { return isStructured(start) || screen.StartsWell(start, o.vouches()) }
}

func (o Options) screen(input Input, parts []bench.Source) *screen.Finding {
	if !o.isScreened() {
		return nil
	}
	if message, ok := input.Data.(*header.Message); ok {
		if finding, ok := message.Screened.(screen.Finding); ok {
			return new(finding.Of(parts).Without(message.Echoed))
		}
	}
	return new(screen.Look(parts, o.vouches()))
}

// isStructured detects a column of runs, and a file in one of the formats.
func isStructured(part bench.Source) bool {
	if _, _, ok := grid.ReadColumn(part); ok {
		return true
	}
	_, ok, err := formats.Read(part)
	return ok || err != nil
}

// passesOver reports whether a part need not be read. The body is the context of any attachment that is.
func passesOver(finding *screen.Finding, parts []bench.Source, i int) bool {
	if finding == nil {
		return false
	}
	if i == 0 {
		return !finding.Any() && !slices.ContainsFunc(parts, isStructured)
	}
	return !finding.Passes(i) && !isStructured(parts[i])
}
