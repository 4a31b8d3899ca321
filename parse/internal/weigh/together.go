package weigh

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/score"
)

// weighTogether weighs each reading again by what the others show.
func weighTogether(all []*Candidate) {
	markSidesAgain(all)
	markUnderSide(all)
	markOutshone(all)
	markSentences(all)
	markRestatedArrows(all)
}

// markSidesAgain weighs again the readings whose sides a likely reading of other lines has too.
func markSidesAgain(all []*Candidate) {
	sidesOf := func(c *Candidate) string { return strings.ToLower(strings.Join(c.Drafts[0].Labels(), "\x00")) }
	likeliest := map[string]*Candidate{}
	for _, c := range all {
		if best := likeliest[sidesOf(c)]; c.Score.Total >= likely && c.Variant.ID != grid.Sides && (best == nil || c.rank > best.rank) {
			likeliest[sidesOf(c)] = c
		}
	}
	for _, c := range all {
		if best := likeliest[sidesOf(c)]; best != nil && c.Variant.ID != grid.Sides && !c.Unnamed && !c.Implied && !c.Overlaps(best) {
			c.setting.SidesAgain = true
			c.weigh(c.setting)
		}
	}
}

// likely is the score from which a reading speaks for others of its sides.
const likely = 0.5

// markOutshone weighs again the readings without named sides, where the text has a sure one with them.
func markOutshone(all []*Candidate) {
	isClear := func(c *Candidate) bool { return !c.isSentence() && score.NamesSides(c.Reading) }
	var best *Candidate
	for _, c := range all {
		if c.Score.Total >= score.Sure && isClear(c) && (best == nil || c.rank > best.rank) {
			best = c
		}
	}
	for _, c := range all {
		if best != nil && !c.isLostInScan() && !isClear(c) && !c.setting.SidesAgain && !c.Overlaps(best) {
			c.setting.Outshone = true
			c.weigh(c.setting)
		}
	}
}

// markUnderSide weighs again the readings of single blocks that a likelier reading has under the heading of one side.
func markUnderSide(all []*Candidate) {
	sided := map[int]bool{}
	for _, c := range all {
		if c.Variant.ID == roles.Headings && c.Score.Total >= score.Sure && !c.Implied && score.OpposesSides(c.Reading) {
			for _, s := range c.Used {
				sided[s.Last] = true
			}
		}
	}
	for _, c := range all {
		if len(c.Used) == 1 && sided[c.Used[0].Last] && c.Arithmetic.Held == 0 && !c.isSentence() && !c.Used[0].Tool && !c.isLostInScan() {
			c.setting.UnderSide = true
			c.weigh(c.setting)
		}
	}
}

// isLostInScan detects a reading so poor that no setting brings it back, where nobody will ask for the reasons.
func (c *Candidate) isLostInScan() bool {
	const beyondHelp = 3
	return c.setting.Wary && c.Score.Total < c.Score.Least-beyondHelp
}
