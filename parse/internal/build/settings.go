package build

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// A note lists this many settings, and this many values of each.
const mostSettings, mostSettingValues = 6, 3

// settingsNotes names the settings in which a side differs from its baseline, each once.
// A setting that only one of them states may have been trimmed from the other, so it does not count.
func settingsNotes(drafts []*roles.Draft, name func(*roles.Draft) naming) []bench.Note {
	var differences []string
	noted := map[string]bool{}
	for _, d := range drafts {
		names, base := settingsOf(d.Sides[d.Baseline])
		for i, side := range d.Sides {
			if i == d.Baseline || len(names) == 0 {
				continue
			}
			_, own := settingsOf(side)
			for _, setting := range names {
				was, is := base[setting], own[setting]
				if noted[setting] || is == nil || slices.Equal(was, is) || slices.Contains(is, side.Label) {
					continue
				}
				noted[setting] = true
				labels := name(d).labels
				differences = append(differences, fmt.Sprintf("%s is %s for %s and %s for %s",
					setting, listValues(was), clip(labels[d.Baseline]), listValues(is), clip(labels[i])))
			}
		}
	}
	if len(differences) == 0 {
		return nil
	}
	if more := len(differences) - mostSettings; more > 0 {
		differences = append(differences[:mostSettings], fmt.Sprintf("and %d more", more))
	}
	return []bench.Note{{
		Kind:   notekind.SettingsDiffer,
		Text:   fmt.Sprintf("The sides did not run alike: %s.", strings.Join(differences, "; ")),
		Remedy: "Unless that is the change under test, run both sides the same way.",
	}}
}

// settingsOf gives the names of a side's settings in the tool's order, and the sorted values of each.
func settingsOf(side *roles.Side) (names []string, values map[string][]string) {
	var last *roles.Sheet
	for _, p := range side.Points {
		if p.Sheet == last || len(p.Sheet.Settings) == 0 {
			continue
		}
		if last = p.Sheet; values == nil {
			values = map[string][]string{}
		}
		for _, s := range last.Settings {
			if values[s.Name] == nil {
				names = append(names, s.Name)
			}
			if at, has := slices.BinarySearch(values[s.Name], s.Value); !has {
				values[s.Name] = slices.Insert(values[s.Name], at, s.Value)
			}
		}
	}
	return names, values
}

func listValues(values []string) string {
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = strconv.Quote(clip(value))
	}
	return vocab.ListSome(quoted, mostSettingValues)
}

// noteSharedSettings gives the main experiments the settings that a tool printed alike for all their runs.
func (b *builder) noteSharedSettings() {
	const most = 10
	if slices.ContainsFunc(b.Used, func(s *roles.Sheet) bool { return !s.Tool || s.Dictated }) {
		return
	}
	var stated []string
	named := map[string]bool{grid.Rows: true, grid.Columns: true}
	for _, s := range slices.Concat(b.constantSettings(), b.constantFacets()) {
		name, e := strings.ToLower(s.Name), b.group.Experiments[0]
		inTitle := strings.Contains(e.Title+" "+e.Workload, s.Name+" "+s.Value) || slices.Contains(b.Drafts[0].Workload, s.Value)
		if !named[name] && !inTitle {
			named[name], stated = true, append(stated, s.Name+" "+clip(s.Value))
		}
	}
	if len(stated) == 0 {
		return
	}
	note := bench.Note{Kind: notekind.Settings, Text: "Settings: " + strings.Join(stated[:min(len(stated), most)], "; ")}
	for i := range b.group.Experiments {
		if e := &b.group.Experiments[i]; !e.Secondary {
			e.Notes = append(e.Notes, note)
		}
	}
}

// constantSettings returns those that every sheet states, with one value.
func (b *builder) constantSettings() []found.Setting {
	constant := slices.Clone(b.Used[0].Settings[:min(len(b.Used[0].Settings), 64)])
	for _, s := range b.Used {
		constant = slices.DeleteFunc(constant, func(setting found.Setting) bool {
			differs := func(other found.Setting) bool { return other.Name == setting.Name && other.Value != setting.Value }
			return !slices.Contains(s.Settings, setting) || slices.ContainsFunc(s.Settings, differs)
		})
	}
	return constant
}

// constantFacets returns the labels that every figure has, such as pgbench's scale.
func (b *builder) constantFacets() []found.Setting {
	constant := slices.Clone(b.Drafts[0].First().Facets)
	for _, d := range b.Drafts {
		for _, side := range d.Sides {
			for _, p := range side.Points {
				constant = slices.DeleteFunc(constant, func(facet found.Facet) bool { return !slices.Contains(p.Facets, facet) })
			}
		}
	}
	var settings []found.Setting
	for _, facet := range constant {
		if facet.Value != "" {
			settings = append(settings, found.Setting{Name: cmp.Or(facet.Name, facet.Axis), Value: facet.Value})
		}
	}
	return settings
}
