package region

import (
	"math"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/cells"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// findHeadings turns the rows back into text whose number names what follows: "gcc 12.2" or "128 MB" above a column of runs.
func findHeadings(paragraph []Row) {
	if alone := &paragraph[0]; len(paragraph) == 1 && alone.Kind == Results && (alone.namesProduct() && vocab.HasVersions(alone.Tokens[0].Text) || alone.startsWithVersion() || alone.opensCase()) {
		alone.Kind = Text
	}
	for i := range len(paragraph) - 1 {
		row, below := &paragraph[i], paragraph[i+1:min(len(paragraph), i+4)]
		if i == 0 && row.Kind == Results && row.titles(&below[0]) {
			row.Kind = Text
		}
		if row.Kind != Results || below[0].Kind != Results {
			continue
		}
		if i > 0 && row.goesOnLike(&paragraph[i-1]) {
			continue
		}
		opens := i == 0 || paragraph[i-1].Kind != Results
		if row.headsRuns(below, opens, i == 0 || !opens && paragraph[0].Kind == Text && vocab.HasDigit(paragraph[0].Text) && len(paragraph[0].Tokens) == 1) || opens && row.headsResults(&below[0]) || row.namesVersion(&below[0]) {
			row.Kind = Text
		}
	}
}

// Measured gives the row's results.
func (r *Row) Measured() []*cells.Figure {
	var figures []*cells.Figure
	for _, token := range r.Tokens {
		if token.Measured {
			figures = append(figures, token.Figure)
		}
	}
	return figures
}

// IsBare reports whether a row has results and no label, but for the number of a run.
func (r *Row) IsBare() bool {
	first := slices.IndexFunc(r.Tokens, func(t Token) bool { return t.Measured })
	if first < 0 || r.Kind != Results {
		return false
	}
	label, _ := vocab.CutRunNumber(strings.Trim(r.Span(r.Indent(), first-1), ": "))
	return label == "" || IsWorking(label)
}

// IsWorking detects the "805.5-805.4 =" that shows how the figure after it was got.
func IsWorking(label string) bool {
	return !vocab.HasLetter(label) && len(label) > 8 && strings.ContainsAny(strings.Trim(label, "-= "), "-/") && strings.HasSuffix(label, "=")
}

// goesOnLike reports whether a bare figure is one more of the runs above it.
func (r *Row) goesOnLike(above *Row) bool {
	if !r.IsBare() || !above.IsBare() {
		return false
	}
	own, last := r.Measured()[0], above.Measured()[0]
	return own.Unit == last.Unit && own.Whole == last.Whole && math.Abs(math.Log10(own.Value/last.Value)) < 0.5
}

// headsRuns detects a row that is unlike the bare runs below it. A number alone heads them only where nothing else does.
func (r *Row) headsRuns(below []Row, opens, unheaded bool) bool {
	if !below[0].IsBare() {
		return false
	}
	own, runs := r.Measured(), below[0].Measured()
	if len(below) > 1 && below[1].IsBare() {
		runs = append(runs, below[1].Measured()...)
	}
	if len(own) > 1 || len(runs) < 2 && !opens || vocab.RunStatus(r.Text) != bench.Kept && r.IsBare() {
		return false
	}
	if !r.IsBare() {
		return !IsSpeed(own[0].Unit) && !strings.Contains(r.Text, ":") && r.Gutters() == 0
	}
	_, sameKind := vocab.Conversion(own[0].Unit, runs[0].Unit)
	if !sameKind && own[0].Unit != "" && !IsSpeed(own[0].Unit) || unheaded && r.namesWhatIsBelow(&below[0]) {
		return true
	}
	if len(runs) < 2 || !own[0].Whole || len(r.Tokens) > 1 {
		return false
	}
	apart := math.Abs(math.Log10(own[0].Value / runs[0].Value))
	scaled := own[0].Step > 1 && vocab.HasLetter(r.Text[len(r.Text)-1:]) && !vocab.HasLetter(below[0].Text[len(below[0].Text)-1:])
	code := len(r.Tokens[0].Text) >= 7 && vocab.IsDigits(r.Tokens[0].Text) && (apart > 0.5 || !sameKind || !runs[0].Whole && !runs[1].Whole)
	return unheaded && (scaled || code || own[0].Step > 1 && !sameKind || own[0].Step > 1 && runs[0].Step < 1)
}

// namesWhatIsBelow detects a lone "5.10" or "4K" with a time or a rate indented below it.
func (r *Row) namesWhatIsBelow(below *Row) bool {
	own := r.Tokens[0]
	if len(r.Tokens) > 1 || !IsSpeed(below.Measured()[0].Unit) || below.Tokens[0].Left <= own.Left {
		return false
	}
	return mayBeVersion(own) || own.Figure.Unit == "" && own.Figure.Multiplier != 0 && cells.IsRound(own.Figure.Value/own.Figure.Step)
}

// headsResults detects a setting such as "batch: 10" above results of another kind.
func (r *Row) headsResults(below *Row) bool {
	own, next := r.Measured(), below.Measured()
	if len(own) != 1 || r.IsBare() || IsSpeed(own[0].Unit) || !own[0].Whole || !cells.IsRound(own[0].Value) {
		return false
	}
	// The items of one list head each other no more than its last does.
	if bullet, other := r.Tokens[0], below.Tokens[0]; r.Indent() == 1 && bullet.Text == other.Text && bullet.Left == other.Left {
		return false
	}
	_, sameKind := vocab.Conversion(own[0].Unit, next[0].Unit)
	return !sameKind || below.Tokens[0].Left > r.Tokens[0].Left+1 && r.Gutters() == 0
}

// namesVersion detects "Linux 5.4" or the "1.2 after" of a section, above results that have a unit or a label of their own.
func (r *Row) namesVersion(below *Row) bool {
	own := r.Measured()
	if len(own) != 1 || len(r.Tokens) > 4 || len(r.Tokens) < 2 || own[0].Unit != "" || own[0].Whole || own[0].Step < 0.005 || r.Gutters() > 0 {
		return false
	}
	if r.Tokens[0].Measured {
		return own[0].Value < 10 && below.Measured()[0].Unit != "" && !below.IsBare()
	}
	return vocab.HasVersions(r.wordBefore(1)) && r.Tokens[1].Measured && !strings.EqualFold(below.Tokens[0].Text, r.Tokens[0].Text) && !vocab.LeanOf(below.Text).Strong()
}

// titles detects the name of a product above text, or that of a case above anything but the next case.
func (r *Row) titles(below *Row) bool {
	return (below.Kind == Text || below.Kind == Taken) && r.namesProduct() || r.opensCase() && !strings.HasPrefix(strings.TrimSpace(below.Text), r.Tokens[0].Text)
}

// opensCase detects "Test 2: jobs = 4", whose figures are settings.
func (r *Row) opensCase() bool {
	if len(r.Tokens) < 5 || !vocab.NumbersCases(r.Tokens[0].Text) || r.Tokens[2].Text != ":" || r.Tokens[3].Figure != nil || vocab.NamesMetric(r.Tokens[3].Text) {
		return false
	}
	isResult := func(f *cells.Figure) bool { return !f.Whole || IsSpeed(f.Unit) || !cells.IsRound(f.Value/f.Step) }
	return !slices.ContainsFunc(r.Measured(), isResult)
}

// namesProduct detects "FS-Mark 3.3" or "fedora 42": one word that is no side and no metric, and a short bare number.
func (r *Row) namesProduct() bool {
	if len(r.Tokens) != 2 || !r.Tokens[1].Measured || r.Tokens[1].Gap != Space {
		return false
	}
	name, version := r.Tokens[0].Text, r.Tokens[1].Figure
	return version.Unit == "" && version.Value < 100 && len(r.Tokens[1].Text) <= 4 && vocab.HasLetter(name) && !strings.HasSuffix(name, ":") &&
		vocab.LeanOf(name) == vocab.Neither && !vocab.NamesMetric(name) && vocab.StatisticOf(name) == vocab.NoStatistic
}

// startsWithVersion detects "6.1 kernel, four disks".
func (r *Row) startsWithVersion() bool {
	return len(r.Tokens) > 1 && len(r.Measured()) == 1 && r.Tokens[0].Measured && r.Tokens[0].Figure.Unit == "" && vocab.HasVersions(strings.Trim(r.Tokens[1].Text, ",:"))
}
