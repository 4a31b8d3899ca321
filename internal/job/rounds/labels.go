package rounds

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/benchsig/benchsig/internal/input/runlog"
	"github.com/benchsig/benchsig/internal/job/worktree"
)

const longestHeading = 48

// name labels each variant by what sets it apart, and names the group by what all share.
func (p *Plan) name() {
	r := p.request
	namesVariants := len(r.Names) == len(p.variants)
	p.group = "results"
	if len(r.Commands) == 1 {
		if command := runlog.Unbroken(r.Commands[0]); len(r.Names) == 1 {
			p.group = r.Names[0]
		} else if len(command) <= longestHeading {
			p.group = command
		}
		if len(r.Vary) == 1 && len(r.Revs) < 2 && !namesVariants {
			p.varied = r.Vary[0].Name
		}
	}
	taken := map[string]bool{}
	for i, v := range p.variants {
		label := p.describe(v)
		if namesVariants {
			label = r.Names[i]
		}
		label = cmp.Or(runlog.OneLine(label), `""`)
		v.label = label
		for n := 2; taken[v.label]; n++ {
			v.label = fmt.Sprintf("%s (%d)", label, n)
		}
		taken[v.label] = true
	}
}

func (p *Plan) describe(v *variant) string {
	r := p.request
	if p.varied != "" {
		return v.values[0].value
	}
	var parts []string
	command := ""
	if len(r.Commands) > 1 {
		if command = runlog.Unbroken(r.Commands[v.command]); v.command < len(r.Names) {
			command = r.Names[v.command]
		}
	}
	if len(r.Revs) > 1 {
		if parts = append(parts, v.revision.Name); v.revision.Name == worktree.Present {
			parts[0] = "working tree"
		}
	}
	for _, each := range v.values {
		if place := "{" + each.name + "}"; strings.Contains(command, place) {
			command = strings.ReplaceAll(command, place, each.value)
		} else {
			parts = append(parts, each.name+"="+each.value)
		}
	}
	return strings.TrimSpace(command + " " + strings.Join(parts, " "))
}

func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-len("...")]) + "..."
	}
	return text
}
