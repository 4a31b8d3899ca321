package roles

import (
	"cmp"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// meaning is a label taken apart: "master avg latency (ms), run 2".
type meaning struct {
	label     string
	rest      string
	unit      string
	metric    string
	statistic vocab.Statistic
	numbered  bool
	// bracket is what it calls a figure in brackets.
	bracket vocab.Statistic
	// measured marks a label that says what is measured.
	measured bool
}

// understand takes the labels of one axis apart. It judges them together,
// since "max" or "time" in one label among many is only part of a name.
func understand(x *Axis, points []*Point) {
	meanings := make([]*meaning, len(x.Values))
	byLabel := make(map[string]*meaning, len(x.Values))
	cutRunNumber := vocab.RunNumberCutter(x.Values)
	for i, label := range x.Values {
		m := &meaning{label: label}
		m.rest, m.numbered = cutRunNumber(label)
		meanings[i], byLabel[label] = m, m
	}
	cutLegend(meanings)
	spellOutMinimum(meanings)
	cutUnits(meanings)
	for _, m := range meanings {
		// In "#1 (s)" the unit hid the number.
		if m.unit != "" && !m.numbered && strings.HasPrefix(m.rest, "#") {
			m.rest, m.numbered = cutRunNumber(m.rest)
		}
	}
	shareUnit(meanings)
	lendUnits(meanings)
	cutStatistics(meanings, holdsSeries(x, points))
	keepRangeAsJob(meanings, x)
	keepJobsThatSoundDerived(meanings, x, points)
	markRatios(meanings, x, points)
	matchSpelling(meanings)
	if !namesOtherThanCells(x, points) {
		cutMetrics(meanings, x.Name)
	}
	cutLeftoverStatistics(meanings)
	if numbersRuns(x, meanings, points) {
		for _, m := range meanings {
			if m.statistic == vocab.NoStatistic {
				m.rest, m.numbered = "", true
			}
		}
	}
	nameBareBaseline(meanings)
	keepUnitsApart(meanings)
	for _, p := range points {
		if m := byLabel[p.at(x.ID)]; m != nil {
			m.applyTo(p, x.ID)
		}
	}
}

// keepUnitsApart keeps "io_bytes" and "io_kbytes" from passing for two runs of "io".
func keepUnitsApart(meanings []*meaning) {
	first := map[[2]string]*meaning{}
	for _, m := range meanings {
		if m.unit == "" || m.numbered || m.statistic != vocab.NoStatistic {
			continue
		}
		key := [2]string{m.rest, m.metric}
		if other := first[key]; other == nil {
			first[key] = m
		} else if _, alike := vocab.Conversion(m.unit, other.unit); alike && m.unit != other.unit {
			m.metric = strings.TrimSpace(m.metric + " " + m.unit)
		}
	}
}

// nameBareBaseline keeps the name of "IOPS" beside "IOPS_new" or "base IOPS", where it is the other side.
func nameBareBaseline(meanings []*meaning) {
	if len(meanings) > mostSides {
		return
	}
	// Its sd takes the same name.
	name := ""
	var twins []*meaning
	for _, bare := range meanings {
		if !bare.measured && bare.statistic == vocab.NoStatistic || bare.rest != "" || bare.numbered {
			continue
		}
		isCounterpart := func(m *meaning) bool {
			sameMeasure := m.unit == bare.unit && m.metric == bare.metric && m.statistic == bare.statistic
			return sameMeasure && vocab.LeanOf(m.rest).Strong()
		}
		sided := slices.DeleteFunc(slices.Clone(meanings), func(m *meaning) bool { return !isCounterpart(m) })
		isPair := len(sided) == 1 || len(sided) > 0 && !slices.ContainsFunc(sided, func(m *meaning) bool { return vocab.LeanOf(m.rest) < 0 })
		if isPair {
			if name == "" && bare.statistic == vocab.Mean {
				_, name, _ = vocab.CutUnit(bare.label)
			}
			name = cmp.Or(name, bare.label)
			bare.rest, twins = name, append(twins, sided...)
		}
	}
	if vocab.StatisticOf(name) == vocab.Mean {
		for _, m := range twins {
			m.rest = strings.TrimSuffix(m.rest, " "+name) + " " + name
		}
	}
}

func (m *meaning) applyTo(p *Point, axis string) {
	p.set(axis, m.rest)
	p.Numbered = p.Numbered || m.numbered
	if p.Metric.Unit == "" || p.Metric.Unit == "/s" && m.unit != "" {
		p.Metric.Unit = m.unit
	}
	// In "drops 2.1 M/s" the word is no unit, since the figure has one.
	if _, alike := vocab.Conversion(m.unit, p.Metric.Unit); !alike && m.unit == m.label && vocab.NamesEvents(m.label) {
		// Events are not measured in bytes.
		if p.Metric.Name = m.label; p.Metric.Unit == "B" {
			p.Metric.Unit, p.Metric.Better = "billion", bench.Lower
		}
	} else if p.Metric.Name != m.metric {
		p.Metric.Name = strings.TrimSpace(p.Metric.Name + " " + m.metric)
	}
	// Several figures after "samples:" are the samples, and not their count.
	areSamples := m.statistic == vocab.RunCount && len(p.Runs) > 2
	// The remark "(std. error 0.03)" gives a spread, and does not say that the figure before it is one.
	givesItsOwn := axis == grid.Remarks && m.statistic > vocab.Extreme && vocab.HasDigit(m.label)
	if m.statistic != vocab.NoStatistic && p.statistic != vocab.Derived && !areSamples && !givesItsOwn {
		p.statistic, p.statisticAxis, p.derivedAs = m.statistic, axis, m.label
	}
	if m.statistic == vocab.Mean {
		p.count = vocab.StatedRunCount(vocab.Words(m.label))
	}
	if m.bracket != vocab.NoStatistic && p.Bracketed != nil {
		p.takeSpread(&Point{Observation: found.Observation{Runs: []bench.Run{{Value: *p.Bracketed}}}, statistic: m.bracket})
	}
	// "mean ± sd" over figures that have their own "±" says what that is.
	if spread, isNamed := spreadsByName[p.statistic]; isNamed && p.Summary != nil {
		p.statistic, p.Spread = vocab.NoStatistic, spread
	}
}

var spreadsByName = map[vocab.Statistic]found.Spread{
	vocab.SD: found.Stated, vocab.RelativeSD: found.Stated, vocab.StandardError: found.StandardError, vocab.OtherSpread: found.Interval,
}

// spellOutMinimum keeps the "(min)" beside a "(max)" or an "(avg)" from passing for minutes.
func spellOutMinimum(meanings []*meaning) {
	isSibling := func(m *meaning) bool {
		at := strings.LastIndexAny(m.rest, "([")
		name := strings.ToLower(strings.TrimRight(m.rest[at+1:], ")]"))
		return at >= 0 && (name == "max" || name == "avg" || name == "mean")
	}
	if slices.ContainsFunc(meanings, isSibling) {
		for _, m := range meanings {
			m.rest = asMinimum.Replace(m.rest)
		}
	}
}

var asMinimum = strings.NewReplacer("(min)", "(minimum)", "(Min)", "(minimum)", "[min]", "(minimum)")

// isBuildOption detects "TIME_NS=y", whose name ends in no unit.
func isBuildOption(label string) bool {
	name, _, ok := strings.Cut(label, "=")
	return ok && strings.Contains(name, "_") && name == strings.ToUpper(name)
}

func cutUnits(meanings []*meaning) {
	suffixed := 0
	for _, m := range meanings {
		if _, _, ok := vocab.CutUnit(m.rest); ok {
			suffixed++
		}
	}
	for _, m := range meanings {
		// Alone, "b" or "h" is more likely a name, and so is the "_s" of one test among others.
		loneLetter := len(m.rest) == 1 && m.rest != "s"
		name, endsInS := strings.CutSuffix(m.rest, "_s")
		if loneLetter || isBuildOption(m.rest) || endsInS && 3*suffixed < 2*len(meanings) && !vocab.NamesMetric(name) {
			continue
		}
		if rest, ok := strings.CutSuffix(m.rest, "%"); ok && vocab.NamesShare(rest) && (vocab.LeanOf(rest).Strong() || strings.HasSuffix(strings.ToLower(strings.TrimSpace(rest)), "cpu")) {
			m.unit, m.rest, m.measured = "%", strings.TrimSpace(rest), true
			continue
		}
		isLettered := len(m.rest) > 4 && m.rest[0] == '(' && m.rest[2:4] == ") "
		if unit, rest, ok := vocab.CutUnit(m.rest); ok && (!isLettered && unit.Name != "B" || len(unit.Name) > 1 || vocab.SpeaksOfSpace(vocab.Words(rest))) {
			m.unit, m.rest, m.measured = unit.Name, rest, true
		}
	}
}

// cutLegend drops the "[pct imp](CV)" that ends every label, and notes what it calls the figures in brackets.
func cutLegend(meanings []*meaning) {
	at := strings.IndexAny(meanings[0].rest, "([")
	if at < 1 || len(meanings) < 2 {
		return
	}
	legend := meanings[0].rest[at:]
	statistic, _ := vocab.CutStatistic(strings.Trim(legend[strings.LastIndexAny(legend, "(["):], "()[]"))
	isSpread := statistic == vocab.SD || statistic == vocab.RelativeSD
	if !isSpread && statistic != vocab.Derived || slices.ContainsFunc(meanings, func(m *meaning) bool { return !strings.HasSuffix(m.rest, legend) }) {
		return
	}
	for _, m := range meanings {
		if m.rest = strings.TrimSpace(strings.TrimSuffix(m.rest, legend)); isSpread {
			m.bracket = statistic
		}
	}
}

// shareUnit reads "before, after (ms)", where the unit is typed once for both sides.
func shareUnit(meanings []*meaning) {
	if len(meanings) == 2 && vocab.LeanOf(meanings[0].rest)*vocab.LeanOf(meanings[1].rest) < 0 {
		for i, m := range meanings {
			m.unit = cmp.Or(m.unit, meanings[1-i].unit)
			m.measured = m.unit != ""
		}
	}
}

// holdsSeries reports whether each label has several figures in one place, as the name of a variant has and that of a statistic has not.
func holdsSeries(x *Axis, points []*Point) bool {
	places, figures := map[string]bool{}, 0
	for _, p := range points[:min(len(points), 200)] {
		if p.at(x.ID) == x.Values[0] {
			key := p.keyWithout(x.ID)
			place, _ := vocab.CutRunNumber(strings.TrimSuffix(key, "\x00")[strings.IndexByte(key, '=')+1:])
			places[place] = true
			figures += p.Figures()
		}
	}
	return figures >= 3*len(places)
}

// matchSpelling makes "Average speed" a statistic of "Speed".
func matchSpelling(meanings []*meaning) {
	spelling := map[string]string{}
	for _, m := range meanings {
		if m.statistic == vocab.NoStatistic {
			spelling[strings.ToLower(m.rest)] = m.rest
		}
	}
	for _, m := range meanings {
		if plain, ok := spelling[strings.ToLower(m.rest)]; ok && m.statistic != vocab.NoStatistic {
			m.rest = plain
		}
	}
}

// lendUnits gives "BW" the unit of "BW (MB/s)" beside it.
func lendUnits(meanings []*meaning) {
	units := map[string]string{}
	for _, m := range meanings {
		units[m.rest] = cmp.Or(units[m.rest], m.unit)
	}
	for _, m := range meanings {
		if m.unit == "" && units[m.rest] != "" && vocab.NamesMetric(m.rest) {
			m.unit, m.measured = units[m.rest], true
		}
	}
}

// isLoneAmongMany detects "text change" in the midst of many labels, none of which is the "text" whose change it would be.
func isLoneAmongMany(meanings []*meaning, i int) bool {
	const many = 6
	subject := strings.Join(slices.DeleteFunc(strings.Fields(meanings[i].rest), vocab.IsDerived), " ")
	isSubject := func(m *meaning) bool { return strings.EqualFold(m.rest, subject) }
	isDerived := func(m *meaning) bool { return vocab.IsDerived(m.label) }
	return len(meanings) >= many && len(meanings) <= keySample && subject != "" && i < len(meanings)-1 && !strings.ContainsAny(meanings[i].rest, "%/") &&
		!slices.ContainsFunc(meanings, isSubject) && !slices.ContainsFunc(meanings[:i], isDerived) && !slices.ContainsFunc(meanings[i+1:], isDerived)
}
