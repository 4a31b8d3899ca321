package weigh

import (
	"cmp"
	"math"
	"slices"

	"github.com/benchsig/benchsig/parse/internal/build"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/score"
)

// Contest is the readings of one block of lines.
type Contest struct {
	// Readings has the best first, and then its rivals, which each say something else.
	Readings []*Candidate
	// Taken indexes the reading that is reported, or is -1 where "not a result" wins.
	Taken int
	// Dictated is set where the user chose it.
	Dictated bool
	// Group is what was built of it.
	Group *build.Group
}

// A contest lists at most this many readings.
const mostListed = 6

// cover takes the best readings that share no lines. What the winners leave of each stack is then read again.
func (w *weigher) cover(d *roles.Document) []*Contest {
	candidates := w.candidatesOfWholesAndParts(w.stacksOf(d))
	weighTogether(candidates)
	owners := &ownership{lines: map[int]*Contest{}, stacks: map[*roles.Stack]*Contest{}, grids: map[*grid.Grid]bool{}}
	var contests []*Contest
	enter := func(c *Candidate) {
		if contest := owners.of(c); contest != nil {
			contest.addRival(c)
			return
		}
		contest := &Contest{Readings: []*Candidate{c}, Dictated: c.Requested}
		if !c.isReported() {
			contest.Taken = -1
		}
		contests = append(contests, contest)
		owners.give(c, contest)
	}
	// Those that are no results come last, or they would hold lines that a later round can read.
	var unreported []*Candidate
	const rounds = 3
	for range rounds {
		slices.SortStableFunc(candidates, byMerit)
		for _, c := range candidates {
			if c.isReported() {
				enter(c)
			} else {
				unreported = append(unreported, c)
			}
		}
		candidates = w.candidatesOf(owners.leftOf(candidates))
		markOutshone(append(slices.Clip(candidates), winners(contests)...))
	}
	slices.SortStableFunc(unreported, byMerit)
	for _, c := range unreported {
		enter(c)
	}
	raiseBars(contests)
	slices.SortStableFunc(contests, func(a, b *Contest) int { return a.Readings[0].Used[0].First - b.Readings[0].Used[0].First })
	return contests
}

// raiseBars asks more of each reading for what else its text holds.
func raiseBars(contests []*Contest) {
	lesser := lesserOf(contests)
	for _, k := range lesser {
		k.Readings[0].Score.Ask(score.SureIfShaky, "other figures in the text are likelier to be its results")
	}
	// A thin reading casts its doubt on the others even if it is then left out.
	askMoreBesideDoubt(contests)
	for _, k := range lesser {
		if !k.Readings[0].setting.SidesAgain {
			k.reportFrom(score.ReportedBesideBetter)
		}
	}
	dropSideRemarks(contests)
}

// lesserOf gives the contests beside a text's main result, whose readings are more often something else.
func lesserOf(contests []*Contest) []*Contest {
	best := math.Inf(-1)
	for _, k := range contests {
		best = max(best, k.Readings[0].Score.Total)
	}
	return slices.DeleteFunc(slices.Clone(contests), func(k *Contest) bool { return k.Readings[0].Score.Total >= best-score.Margin })
}

// reportFrom lets "not a result" win unless the best reading reaches this score.
func (k *Contest) reportFrom(least float64) {
	c := k.Readings[0]
	if c.Score.Least = least; !c.isReported() {
		k.Taken = -1
	}
}

// askMoreBesideDoubt raises the bar for all of a text in which a table or a list is doubtful. What misleads in one place often does in the next.
func askMoreBesideDoubt(contests []*Contest) {
	isDoubtful := func(k *Contest) bool { return k.Taken == 0 && !k.IsSure() && !k.Readings[0].isSentence() }
	if !slices.ContainsFunc(contests, isDoubtful) {
		return
	}
	for _, k := range contests {
		if k.IsSure() {
			k.Readings[0].Score.Ask(score.Surest, "the reading of other figures in this text is in doubt")
		}
	}
}

// dropSideRemarks raises the bar for reporting a sentence, in a text that has a table or a list. Three in four below it are something else.
func dropSideRemarks(contests []*Contest) {
	if !slices.ContainsFunc(contests, func(k *Contest) bool { return k.Taken == 0 && !k.Readings[0].isSentence() }) {
		return
	}
	for _, k := range contests {
		if k.Readings[0].isSentence() {
			k.reportFrom(score.ReportedBesideTable)
		}
	}
}

func winners(contests []*Contest) []*Candidate {
	var all []*Candidate
	for _, contest := range contests {
		if c := contest.Readings[0]; contest.Taken == 0 && c.Score.Total >= score.Sure && score.NamesSides(c.Reading) && !c.isSentence() {
			all = append(all, c)
		}
	}
	return all
}

func (c *Candidate) isReported() bool {
	return c.Requested || c.Used[0].Dictated || c.Score.Total >= c.Score.Least
}

func byMerit(a, b *Candidate) int {
	first := func(holds func(*Candidate) bool) int {
		switch {
		case holds(a) == holds(b):
			return 0
		case holds(a):
			return -1
		}
		return 1
	}
	return cmp.Or(first(func(c *Candidate) bool { return c.Requested }), first((*Candidate).isReported), cmp.Compare(b.rank, a.rank))
}

// ownership records which contest has each line. A sentence, of which a line may hold several, is known by its stack.
type ownership struct {
	lines  map[int]*Contest
	stacks map[*roles.Stack]*Contest
	grids  map[*grid.Grid]bool
}

func (c *Candidate) ownsLines() bool {
	return !c.isSentence() && len(c.stack.Document.Lines) > 0
}

func (o *ownership) of(c *Candidate) *Contest {
	if !c.ownsLines() {
		return o.stacks[c.stack]
	}
	for _, s := range c.Used {
		for i := s.First; i <= s.Last; i++ {
			if contest := o.lines[i]; contest != nil {
				return contest
			}
		}
	}
	return nil
}

func (o *ownership) give(c *Candidate, contest *Contest) {
	o.stacks[c.stack] = contest
	for _, s := range c.Used {
		o.grids[s.Grid] = true
		for i := s.First; i <= s.Last && c.ownsLines(); i++ {
			o.lines[i] = contest
		}
	}
}

// leftOf gives what is still free of the candidates' stacks, where a part has been taken.
func (o *ownership) leftOf(candidates []*Candidate) []*roles.Stack {
	isTaken := func(g *grid.Grid) bool { return o.grids[g] || o.lines[g.First] != nil || o.lines[g.Last] != nil }
	var all []*roles.Stack
	seen := map[*roles.Stack]bool{}
	for _, c := range candidates {
		if seen[c.stack] {
			continue
		}
		seen[c.stack] = true
		if left := c.stack.Without(isTaken); left != nil && len(left.Grids) < len(c.stack.Grids) {
			all = append(all, left)
		}
	}
	return all
}

func (k *Contest) addRival(c *Candidate) {
	if len(k.Readings) < mostListed && !slices.ContainsFunc(k.Readings, c.isWithin) {
		k.Readings = append(k.Readings, c)
	}
}

// Rival gives the index of the reading that comes too close to the best, or 0.
func (k *Contest) Rival() int {
	best := k.Readings[0]
	return max(0, slices.IndexFunc(k.Readings, func(c *Candidate) bool {
		return c != best && c.Score.Total > best.Score.Total-best.Score.Lead && !best.isWithin(c)
	}))
}

// IsDisplaced reports whether the best reading has some evidence, and misses the bar that a better one in its text has raised.
func (k *Contest) IsDisplaced() bool {
	s := k.Readings[0].Score
	return k.Taken < 0 && s.Least >= score.ReportedBesideBetter && s.Total >= score.Reported && s.Total < s.Least
}

// IsSure reports whether the reading that is taken can be trusted.
func (k *Contest) IsSure() bool {
	return k.Dictated || k.Readings[0].Used[0].Dictated || k.Taken == 0 && k.Readings[0].Score.IsSure() && k.Rival() == 0
}
