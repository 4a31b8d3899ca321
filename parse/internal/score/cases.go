package score

import (
	"slices"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// runsMayBeCases detects figures that pass for runs, where the text close by lists as many cases.
func (f *facts) runsMayBeCases() bool {
	for i, d := range f.drafts {
		if (i == 0 || d.First().Sheet != f.drafts[i-1].First().Sheet) && f.mayBeCases(d) {
			return true
		}
	}
	return false
}

func (f *facts) mayBeCases(d *roles.Draft) bool {
	const reach = 4
	sheet := d.First().Sheet
	c := sheet.Around()
	count := d.Sides[0].Figures()
	if count < 2 {
		return false
	}
	if stated, _ := c.RunCount(); stated == count {
		return false
	}
	if d.First().Numbered {
		return len(c.Near) > 0 && countsSettingUp(c.Near[0].Words, count)
	}
	if count == 2 && len(d.First().Runs) == 2 && len(c.Near) > 0 && namesTwoJobs(c.Near[0].Words) {
		return true
	}
	if count > 2 && sheet.Traits.Headed && slices.ContainsFunc(d.Workload, func(header string) bool { return headsEachOf(header, count) }) {
		return true
	}
	remarks := slices.Concat(c.All[:min(len(c.All), reach)], c.After[:min(len(c.After), 1)])
	return slices.ContainsFunc(remarks, func(r *roles.Remark) bool {
		if r.Kind == outline.Command {
			return loopsOverCases(r.Text, count)
		}
		isAbove, isBelow := slices.Contains(c.Near[:min(len(c.Near), 2)], r), r.First > sheet.Last && r.First <= f.Used[len(f.Used)-1].Last+2
		listing := r.Label
		if isBelow {
			listing, _, _ = strings.Cut(r.Text, ". ")
		}
		return count > 2 && ((isAbove || isBelow) && (slices.ContainsFunc(casePhrases, r.Mentions) || listsNames(listing, count)) || r.Mentions("in that order") || isAbove && (countsCases(r.Words, count) || countsSettingUp(r.Words, count)) || listsSettings(r.Text, count))
	}) || count > 2 && !f.sheet.Tool && listsNames(noteAfter(d.First()), count)
}

// headsEachOf detects "ssd ssd hdd hdd" over four figures: words that come again are the headers of columns, and no title.
func headsEachOf(header string, count int) bool {
	words := strings.Fields(header)
	distinct := slices.Compact(slices.Sorted(slices.Values(words)))
	return len(words)%count == 0 && len(words) >= 2*len(distinct) && len(distinct) > 1
}

var casePhrases = []string{"respectively", "left to right", "quartile", "the first figure is"}

// hasFigureTooMany detects one figure more on each side than the lead-in gives runs. It may be their mean.
func (f *facts) hasFigureTooMany() bool {
	d, c := f.drafts[0], f.sheet.Around()
	count := d.Sides[0].Figures()
	return !f.sheet.Tool && !d.First().Numbered && count == d.Sides[1].Figures() && slices.ContainsFunc(c.Near, func(r *roles.Remark) bool {
		return count > 2 && vocab.StatedRunCount(r.Words) == count-1 && !r.Mentions("first") && !strings.Contains(r.Text, "warm")
	})
}

// noteAfter gives the words after the last of a point's runs.
func noteAfter(p *roles.Point) string {
	if len(p.Runs) == 0 {
		return ""
	}
	return p.Runs[len(p.Runs)-1].Note
}

var andsToCommas = strings.NewReplacer(", and ", ",", " and ", ",")

// listsNames detects "on ext4, xfs and btrfs" and "(node0 node1 node2)".
func listsNames(text string, count int) bool {
	isName := func(piece string) bool {
		name := strings.TrimSpace(piece)
		_, isUnit := vocab.ParseUnit(name)
		return name != "" && !strings.Contains(name, " ") && (!isUnit || name == "min") && !vocab.IsGrammar(name) && vocab.LeanOf(name) == vocab.Neither
	}
	isCase := func(word string) bool {
		return vocab.NamesOperation(word) || vocab.StatisticOf(word) != vocab.NoStatistic || vocab.HasDigit(word) && vocab.HasLetter(word[:1])
	}
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("():;", r) }) {
		pieces := strings.Split(andsToCommas.Replace(part), ",")
		if len(pieces) == count && !slices.ContainsFunc(pieces[1:count-1], func(piece string) bool { return !isName(piece) }) {
			return true
		}
		if words := strings.Fields(part); len(words) == count && !slices.ContainsFunc(words, func(word string) bool { return !isCase(word) }) {
			return true
		}
	}
	return false
}

// loopsOverCases detects "for j in 4 6 8; do make -j$j", but not a loop that only counts.
func loopsOverCases(command string, count int) bool {
	_, loop, _ := strings.Cut(command, "for ")
	head, body, _ := strings.Cut(loop, ";")
	words := strings.Fields(head)
	if len(words) != count+2 || words[1] != "in" {
		return false
	}
	counts := words[2] == "1" && words[count+1] == strconv.Itoa(count)
	return !counts && (strings.Contains(body, "$"+words[0]) || strings.Contains(body, "${"+words[0]))
}

// listsSettings detects "1, 2, 4 and 8 threads" and "levels 1 through 6".
func listsSettings(text string, count int) bool {
	if strings.Contains(text, "s 1 through "+strconv.Itoa(count)) && !strings.Contains(text, "runs 1 ") {
		return true
	}
	var listed []float64
	for _, token := range append(region.Tokenize(text, cells.Style{}), region.Token{}) {
		switch {
		case token.Figure != nil && token.Figure.Whole && !region.IsSpeed(token.Figure.Unit):
			listed = append(listed, token.Figure.Value)
		case token.Text == "," || token.Text == "and" || token.Text == "/":
		case len(listed) == count && slices.IsSorted(listed) && listed[count-1] >= 2*listed[0] && listed[count-1] != float64(count):
			return true
		default:
			listed = nil
		}
	}
	return false
}

// hasNamedRuns detects figures that pass for runs, though each has other words after it, on both sides.
func hasNamedRuns(d *roles.Draft) bool {
	namesOf := func(s *roles.Side) (names []string) {
		for _, p := range s.Points {
			for _, run := range p.Runs {
				name := strings.Join(slices.DeleteFunc(vocab.Words(run.Note), vocab.HasDigit), " ")
				if name == "" || len(names) == sideSample || slices.Contains(names, name) {
					return nil
				}
				names = append(names, name)
			}
		}
		return names
	}
	names := namesOf(d.Sides[0])
	return len(names) > 1 && !d.First().Numbered && len(names) == len(namesOf(d.Sides[1]))
}

// countsSettingUp detects "1 to 4 workers" above four figures.
func countsSettingUp(words []string, count int) bool {
	at := slices.Index(words, strconv.Itoa(count))
	return at > 0 && at+1 < len(words) && slices.Contains(words[max(0, at-2):at], "1") && vocab.NamesParameter(words[at+1]) && !vocab.NamesRuns(words[at+1])
}

// countsCases detects "the three queries" above three figures.
func countsCases(words []string, count int) bool {
	for i := 2; i < len(words); i++ {
		if words[i-2] == "the" && vocab.NumberOf(words[i-1]) == count && vocab.NamesCases(words[i]) {
			return true
		}
	}
	return false
}

// namesTwoJobs detects "read and write".
func namesTwoJobs(words []string) bool {
	at := slices.Index(words, "and")
	return at > 0 && at+1 < len(words) && vocab.NamesOperation(words[at-1]) && vocab.NamesOperation(words[at+1])
}

// guessesTwoRuns detects two figures a side that may as well be two cases, or the ends of a range.
func (f *facts) guessesTwoRuns() bool {
	at := slices.IndexFunc(f.drafts, hasThinRuns)
	if f.sheet.Tool || at < 0 {
		return false
	}
	hasSingles := slices.ContainsFunc(f.drafts, func(d *roles.Draft) bool { return fewestFigures(d) == 1 })
	return len(f.drafts) > 1 && hasSingles || !f.near(2, vocab.SpeaksOfRuns) && !repeatsLine(f.drafts[at].Sides[0])
}

// repeatsLine detects a line that comes again with nothing but its figure changed, under no new heading.
func repeatsLine(s *roles.Side) bool {
	if len(s.Points) < 2 {
		return false
	}
	first, second := s.Points[0], s.Points[1]
	near := second.Sheet.Around().Near
	headedAnew := second.Sheet != first.Sheet && len(near) > 0 && near[0].Leads && near[0].Style != outline.CaptionStyle && !near[0].Lean().Strong() && !vocab.SpeaksOfRepeat(near[0].Text)
	return noteAfter(first) == noteAfter(second) && !headedAnew
}
