package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// headingsIn gives the headings that stand together above some figures, the nearest first. The names of sides and the headers of tables are none.
func headingsIn(remarks []*Remark, stretch int) []*Remark {
	var own []*Remark
	for _, r := range remarks {
		switch {
		case r.Stretch != stretch || r.Style == outline.CaptionStyle || r.Kind == outline.Command || r.Lean().Strong():
		case r.Kind == outline.Sentence:
			return own
		case r.Kind == outline.Marked || !strings.Contains(r.Text, "  "):
			own = append(own, r)
		}
	}
	return own
}

// rankHeadings finds the headings that hold for the sheet, and sorts those of the figures further up. One of a higher
// rank that names a metric still holds, and joins the near ones. One of the same rank is dropped.
func (c *Context) rankHeadings(far []*Remark, stretch int) []*Remark {
	if c.headings = headingsIn(c.Near, stretch); len(c.headings) == 0 {
		return far
	}
	var ofOthers []*Remark
	for i, r := range far {
		if r.Stretch == stretch || i > 0 && r.Stretch == far[i-1].Stretch {
			continue
		}
		above := headingsIn(far[i:], r.Stretch)
		n := min(len(above), len(c.headings))
		for rank := range n {
			if c.headings[rank].replaces(above[rank]) {
				ofOthers, c.ownMetric = append(ofOthers, above[rank]), true
			}
		}
		if len(above) > n && !above[n].Foots && c.isSubsection(above[:n]) {
			c.headings = append(c.headings, above[n])
			if above[n].tellsMetric() {
				c.Near, ofOthers = append(c.Near, above[n]), append(ofOthers, above[n])
			}
		}
	}
	return slices.DeleteFunc(far, func(r *Remark) bool { return slices.Contains(ofOthers, r) })
}

// isSubsection reports whether the sheet's headings are set like those of other figures, and none of either names a metric.
func (c *Context) isSubsection(others []*Remark) bool {
	return slices.EqualFunc(c.headings, others, func(own, other *Remark) bool {
		return own.isSetLike(other) && !own.tellsMetric() && !other.tellsMetric()
	})
}

func (r *Remark) isSetLike(other *Remark) bool { return r.Kind == other.Kind && r.Style == other.Style }

// replaces detects any heading after "Latency (us):" or "netperf:" that is set like it. That names another
// metric or benchmark, known or not, unless it gives a condition or a setting.
func (r *Remark) replaces(other *Remark) bool {
	const longest = 5
	if !r.isSetLike(other) || r.Label == other.Label || len(r.Words) == 0 || len(other.Words) > longest || vocab.AnnouncesResults(other.Words) {
		return false
	}
	isCondition := vocab.HasDigit(r.Label) || vocab.IsGrammar(r.Words[0]) || r.Lean() != vocab.Neither
	if isCondition && !vocab.IsSurelyDerived(r.Words[0]) {
		return false
	}
	ofBenchmark, name := vocab.DirectionOfBenchmark(other.Words)
	return other.says().word != "" || other.says().unit != "" || ofBenchmark != bench.Unknown && !slices.Contains(vocab.BenchmarksIn(r.Words), name)
}

// tellsMetric reports whether a heading says what is measured, or which way is better.
func (r *Remark) tellsMetric() bool {
	return r.says().word != "" || r.says().unit != "" || r.stated() != bench.Unknown || namesGauge(r.Label)
}

func namesGauge(label string) bool {
	_, gauged := vocab.GaugeOf(label)
	return gauged
}

// gaugeInHeadings finds "CPU usage". One word such as "size" is as likely a setting, unless it takes the place of a metric or is in percent.
func (c *Context) gaugeInHeadings() (vocab.Gauge, bool) {
	for _, r := range c.headings {
		gauge, ok := vocab.GaugeOf(r.Label)
		if ok && (c.ownMetric || r == c.headingOfShares() || strings.Contains(gauge.Name, " ") && len(r.Words) <= 3 && r.says().unit == "") {
			gauge.Firm = gauge.Firm || r != c.headings[0]
			return gauge, true
		}
	}
	return vocab.Gauge{}, false
}

// headingOfShares finds "CPU (%)" or "idle, in %" among the headings, or gives nil.
func (c *Context) headingOfShares() *Remark {
	const longest = 4
	for _, r := range c.headings {
		isMarked := strings.HasSuffix(r.Label, "(%)") || strings.HasSuffix(r.Label, "[%]") || strings.HasSuffix(r.Label, " in %")
		if isMarked && len(r.Words) <= longest && !vocab.IsDerived(strings.TrimRight(r.Label, " ([%])")) {
			return r
		}
	}
	return nil
}
