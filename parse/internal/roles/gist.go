package roles

import (
	"slices"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// Gist is what the author's prose shows as a whole.
type Gist struct {
	// Sentences counts the paragraphs of prose.
	Sentences int
	// Labels counts the passages by their labels.
	Labels   map[string]int
	passages []*outline.Passage
	// direction and severalCounts keep what agreedDirection and countsDiffer give.
	direction     lazy[bench.Direction]
	severalCounts lazy[bool]
	// benchmark is a well-known one that it names, unless it names others of the other direction.
	benchmark   string
	ofBenchmark bench.Direction
	// praises and blames count the passages that call a change good, and bad.
	praises, blames int
	// sellsGain is set where its subject promises a gain, and saves where any of it tells of needing less.
	sellsGain, saves bool
	// removed has the words of its subject, if that tells of taking something away.
	removed []string
	// quotes is set where some of it is somebody else's.
	quotes bool
	// Replies is set where it has a sentence that is not quoted.
	Replies bool
}

func (g *Gist) count(merit int) {
	g.praises, g.blames = g.praises+max(merit, 0), g.blames-min(merit, 0)
}

// Blames reports whether any of it calls a change bad.
func (g *Gist) Blames() bool { return g.blames > 0 }

// Gist reads the start of the document's prose.
func (d *Document) Gist() *Gist {
	if d.gist != nil {
		return d.gist
	}
	passages := d.passages().After(0, bodyReach)
	d.gist = &Gist{passages: passages, Labels: make(map[string]int, len(passages))}
	for _, subject := range []string{d.Subject, d.firstLine()} {
		if vocab.OrdersRemoval(subject) {
			d.gist.removed = vocab.Words(subject)
		}
		d.gist.sellsGain = d.gist.sellsGain || vocab.SellsGain(subject)
	}
	words := vocab.Words(d.Subject)
	// The subject of a reply is somebody else's claim.
	if len(words) > 0 && words[0] != "re" {
		d.gist.count(vocab.ClaimOf(words))
	}
	said := append(make([][]string, 0, 1+len(passages)), words)
	for _, passage := range passages {
		d.gist.Labels[passage.Label]++
		if passage.Kind == outline.Sentence && len(passage.Text) > 40 {
			d.gist.Sentences++
			d.gist.Replies = d.gist.Replies || passage.Depth == 0
		}
		d.gist.quotes = d.gist.quotes || passage.Depth != passages[0].Depth
		said = append(said, d.remarkOn(passage).Words)
		d.gist.count(vocab.ClaimOf(said[len(said)-1]))
	}
	d.gist.saves = d.gist.removed != nil || slices.ContainsFunc(said, vocab.TellsOfSaving)
	d.gist.ofBenchmark, d.gist.benchmark = vocab.DirectionOfBenchmark(slices.Concat(said...))
	return d.gist
}

// countsDiffer reports whether the prose gives several counts of runs.
func (d *Document) countsDiffer() bool { return d.Gist().severalCounts.get(d.findSeveralCounts) }

func (d *Document) findSeveralCounts() bool {
	counts := map[int]bool{}
	for _, passage := range d.gist.passages {
		if n := d.remarkOn(passage).runCount(); n > 0 && passage.Depth == 0 {
			counts[n] = true
		}
	}
	return len(counts) > 1
}

// agreedDirection is the one that all the prose's words for a metric agree on.
func (d *Document) agreedDirection() bench.Direction {
	return d.Gist().direction.get(d.findAgreedDirection)
}

func (d *Document) findAgreedDirection() bench.Direction {
	better, ofBenchmarks := bench.Unknown, map[bench.Direction]bool{}
	for _, passage := range d.gist.passages {
		if d.remarkOn(passage).quotesStrayUnit(0) {
			continue
		}
		said := d.remarkOn(passage).says()
		if said.mixed || said.better != bench.Unknown && better != bench.Unknown && said.better != better {
			return bench.Unknown
		}
		if own := d.remarkOn(passage).benchmark().better; own != bench.Unknown {
			ofBenchmarks[own] = true
		}
		// A heading among several speaks of its own figures alone.
		if said.better != bench.Unknown && (passage.Kind == outline.Sentence || passage.Stretch == 0) {
			better = said.better
		}
	}
	// A report of several benchmarks has metrics of both kinds, whether or not it names them.
	if len(ofBenchmarks) > 1 {
		return bench.Unknown
	}
	return better
}
