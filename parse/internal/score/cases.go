package score

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/benchsig/benchsig/bench"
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

// areIntervals detects "96.1 98.4 100.7" on both sides: a line of three figures whose second lies half-way.
func areIntervals(d *roles.Draft) bool {
	// Coarser figures lie so by chance.
	const finest = 10
	return !d.First().Sheet.Tool && !slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
		v, step := s.Values(), s.Step()
		return len(s.Points) > 1 || len(v) != 3 || v[2]-v[0] < finest*step || math.Abs(v[0]+v[2]-2*v[1]) > 1.5*step
	})
}

// holdsOwnMean detects sides whose first figures, or whose last, are the means of the others, more nearly than chance makes them.
func holdsOwnMean(d *roles.Draft) bool {
	isMeanAt := func(last bool) bool {
		return !slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
			values := s.Values()
			if len(values) < 3 || s.Points[len(s.Points)-1].Numbered {
				return true
			}
			mean, runs := values[0], values[1:]
			if last {
				mean, runs = values[len(runs)], values[:len(runs)]
			}
			finest := 20.0
			if len(runs) == 2 {
				finest = 100
			}
			return slices.Max(runs)-slices.Min(runs) < finest*s.Step() || math.Abs(stat.Mean(runs, nil)-mean) > s.Step()
		})
	}
	return !d.First().Sheet.Tool && (isMeanAt(true) || isMeanAt(false))
}

// keepsPlaces detects lines of supposed runs on which the least or the greatest always has the same place,
// as a minimum, a maximum or another case would. A first run may well be the slowest every time.
func (f *facts) keepsPlaces() bool {
	const fewestRuns, fewestLines = 3, 8
	var lines [][]bench.Run
	for _, d := range f.drafts {
		for _, s := range sidesOf(d) {
			for _, p := range s.Points {
				if len(p.Runs) >= fewestRuns && !p.Numbered && p.Runs[0].Line == p.Runs[len(p.Runs)-1].Line {
					lines = append(lines, p.Runs)
				}
			}
		}
	}
	if f.sheet.Tool || len(lines) < fewestLines || slices.ContainsFunc(lines, func(runs []bench.Run) bool { return len(runs) != len(lines[0]) }) {
		return false
	}
	for place := 1; place < len(lines[0]); place++ {
		if isAlwaysExtreme(lines, place, 1) || isAlwaysExtreme(lines, place, -1) {
			return true
		}
	}
	return false
}

// isAlwaysExtreme reports whether no figure of any line lies beyond the one at a place, and on most lines none equals it.
func isAlwaysExtreme(lines [][]bench.Run, place int, sign float64) bool {
	tied := 0
	for _, runs := range lines {
		others := slices.Delete(slices.Clone(runs), place, place+1)
		if slices.ContainsFunc(others, func(run bench.Run) bool { return !(sign*run.Value <= sign*runs[place].Value) }) {
			return false
		}
		if slices.ContainsFunc(others, func(run bench.Run) bool { return run.Value == runs[place].Value }) {
			tied++
		}
	}
	return 4*tied <= len(lines)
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

// startsApart detects a first run that takes three times as long as the second, or a third as long, on every side.
func startsApart(d *roles.Draft) bool {
	const far = 3
	return !slices.ContainsFunc(sidesOf(d), func(s *roles.Side) bool {
		values := s.Values()
		return len(values) < 3 || min(values[0], values[1]) < 10*s.Step() || roles.Apart(values[0], values[1]) < far
	})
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

// fallsInTwoGroups detects runs whose level jumps where other lines part them, as it does below a heading that was not read.
func fallsInTwoGroups(s *roles.Side) bool {
	const fewest, farApart, leastJump = 2, 5, 1.15
	var runs []bench.Run
	for _, p := range s.Points {
		runs = append(runs, p.Runs...)
	}
	values := s.Values()
	if len(values) != len(runs) || len(runs) < 2*fewest {
		return false
	}
	gap := func(i int) int { return runs[i].Line - runs[i-1].Line }
	at, next := 1, 0
	for i := 2; i < len(runs); i++ {
		if gap(i) > gap(at) {
			at, next = i, gap(at)
		} else {
			next = max(next, gap(i))
		}
	}
	if at < fewest || len(runs)-at < fewest || gap(at) <= next+1 {
		return false
	}
	a, b := values[:at], values[at:]
	width := max(slices.Max(a)-slices.Min(a), slices.Max(b)-slices.Min(b), s.Step())
	return math.Abs(a[0]-b[0]) > farApart*width && roles.Apart(a[0], b[0]) > leastJump
}
