package content

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// titleOf is the user's title or the mail's subject.
func titleOf(report *verdict.Report) string {
	if report.Title == "" && report.Mail != nil {
		return words.Subject(report.Mail.Subject)
	}
	return words.Subject(report.Title)
}

// unnamed is the title of results that have none.
const unnamed = "results"

var (
	// groupNumber tells apart the groups that have one name.
	groupNumber = regexp.MustCompile(` \((\d+)\)$`)
	// unnamedInMessage matches an unnamed group behind the date and author of its message.
	unnamedInMessage = regexp.MustCompile(`: ` + unnamed + `(?: \((\d+)\))?$`)
	statedDirection  = regexp.MustCompile(`(?i) \((higher|lower) (?:is|the) better\)`)
)

// commonGroup is the name that several main families all go by, such as that of their file. It may be empty.
type commonGroup string

func commonGroupOf(report *verdict.Report) commonGroup {
	main := slices.DeleteFunc(slices.Clone(report.Families), func(f verdict.Family) bool { return report.Experiments[f.Members[0]].Secondary })
	if len(main) < 2 {
		return ""
	}
	return words.Shared(main, func(f verdict.Family) commonGroup { return commonGroup(groupNumber.ReplaceAllString(f.Group, "")) })
}

// cutFrom takes the name from the start of a title.
func (g commonGroup) cutFrom(title string) string {
	rest, opens := strings.CutPrefix(title, string(g))
	number := groupNumber.FindStringSubmatch(rest)
	switch {
	case g == "" || !opens:
		return title
	case number != nil && number[0] == rest:
		return "table " + number[1]
	case rest == "" || strings.HasPrefix(rest, ", ") || strings.HasPrefix(rest, ": "):
		return strings.TrimLeft(rest, ",: ")
	default:
		return title
	}
}

// name is what a title says of a group.
func (g commonGroup) name(group string) string {
	name := g.cutFrom(group)
	match := unnamedInMessage.FindStringSubmatch(name)
	switch {
	case match == nil:
		return name
	case match[1] == "":
		return strings.TrimSuffix(name, match[0])
	default:
		return strings.TrimSuffix(name, match[0]) + ", table " + match[1]
	}
}

// stateOnce puts the name of all tables above them. A file's name is only a title, which a brief report does without.
func (r *Report) stateOnce(g commonGroup) {
	if g == "" || g == unnamed || string(g) == r.Title {
		return
	}
	if len(r.Main) == 1 {
		if only := &r.Main[0]; only.Title == unnamed {
			only.Title = string(g)
		} else {
			only.Title = string(g) + ": " + only.Title
		}
		return
	}
	isFile := func(s verdict.Series) bool {
		return strings.TrimSuffix(filepath.Base(s.Source), filepath.Ext(s.Source)) == string(g)
	}
	if r.Title == "" && slices.ContainsFunc(r.Main[0].Experiments[0].Series, isFile) {
		r.Title = string(g)
	} else if !slices.ContainsFunc(r.Setup, func(line string) bool { return strings.HasSuffix(line, ": "+string(g)) }) {
		r.Setup = slices.Insert(r.Setup, 0, "All tables: "+string(g))
	}
}

// title falls back on what the workloads share.
func (f Family) title(shared string) string {
	first := f.Experiments[0]
	title := f.groupName
	if len(f.Experiments) == 1 {
		title = cmp.Or(first.Title, title)
	}
	if stated := statedDirection.FindStringSubmatch(title); stated != nil && strings.EqualFold(stated[1], Direction(f.Experiments).String()) {
		title = strings.Replace(title, stated[0], "", 1)
	}
	metricIsNews := !strings.EqualFold(f.Metric, first.Unit) && !strings.Contains(strings.ToLower(title), strings.ToLower(f.Metric))
	if metricIsNews {
		if title == unnamed {
			title = ""
		}
		title = words.Joined(": ", title, f.Metric)
	}
	// Among the tables of one group, a unit at least tells them apart.
	if title == "" && shared == "" && f.groupName != f.Group {
		title = first.Unit
	}
	return strings.TrimSpace(cmp.Or(title, shared, unnamed))
}

// Measure gives the unit and direction that all members share, but no unit that the title has.
func (f Family) Measure() string {
	unit := words.Shared(f.Experiments, func(e *verdict.Experiment) string { return e.Unit })
	if len(unit) > 1 && words.Mentions(f.Title, unit) {
		unit = ""
	}
	return words.Measure(unit, Direction(f.Experiments))
}
