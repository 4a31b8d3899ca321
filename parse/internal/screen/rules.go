package screen

// grade says what figures may be.
type grade uint8

const (
	idle      grade = iota
	oneSide         // results, if the other side is there and alike
	oneFigure       // a result, if there is another
	unmarked        // results, if the message speaks of a benchmark or has little else
	results
)

// rule is one way in which figures show what they are.
type rule struct {
	name  string
	grade grade
	holds func(s sample) bool
}

// rules grade a sample, and the first that holds decides. They follow the table of evidence: a wary reader reports
// nothing unless the figures are speeds, their labels name sides, or the text says that they were measured.
// The less the figures show by themselves, and the more there are of them, the more the words must say.
var rules = []rule{
	{"a log", idle, func(s sample) bool {
		mostlyLog := s.noise > 2*s.rows && s.timed == 0 || s.long && s.noise+2*s.wordy > max(s.rows, sampleSize/2)
		return mostlyLog && (s.own&sides != sides || s.timed == 0)
	}},
	{"a report of tests", idle, func(s sample) bool { return s.checks > s.timed && s.own&sides != sides }},
	{"a data set", idle, func(s sample) bool {
		return s.long && s.timed == 0 && s.figures > s.rows && !s.near.has(benchmark|metric) && s.near&sides != sides
	}},
	{"a listing", idle, func(s sample) bool {
		sparse := s.lines > 4*fewRows && 4*s.rows < s.lines || s.long && 2*s.rows < s.lines
		return sparse && s.measured < 2 && (s.long || s.speeds == 0 && s.precise < 2)
	}},
	{"measured rows near a sign", results, func(s sample) bool {
		timed := s.timed > 0 && 4*s.measured >= s.rows && (s.timed > 1 || !s.long && s.speeds > s.set)
		return (timed || s.isPrecise()) && s.near.has(sides|benchmark)
	}},
	{"bare figures of a benchmark", results, func(s sample) bool {
		return s.figures > 1 && s.rows > 0 && 2*s.bare >= s.rows && s.near.has(benchmark)
	}},
	{"rows of both sides", results, func(s sample) bool {
		plain := s.isShort() || 2*s.bare > s.rows && 2*s.noise < s.rows
		return s.figures > 1 && s.rows > 0 && s.own&sides == sides && 2*s.wordy <= s.rows && plain
	}},
	{"a time or rate that changes", results, func(s sample) bool {
		return !s.long && s.rows < fewRows && s.speeds > 0 && (s.own.has(lead) || s.speeds > 1 && s.own.has(comparing))
	}},
	{"a sentence on a benchmark", results, func(s sample) bool {
		sided := s.own.has(lead) || s.own.has(mention|sides) && (s.speeds > 0 || s.lines <= fewRows)
		return !s.long && s.figures > 1 && s.rows < 3 && sided && (s.own.has(benchmark) || s.percents > 1 && s.own.has(metric))
	}},
	{"rows of times or rates", unmarked, func(s sample) bool {
		plain := s.timed > 1 || s.timed == 1 && s.rows <= fewRows && s.speeds > s.set
		return plain && 4*s.measured >= s.rows && (!s.long || s.timed >= sampleSize/2)
	}},
	{"rows of precise figures", unmarked, func(s sample) bool {
		return s.isPrecise() && (s.near.has(comparing) || !s.long && s.near.has(metric))
	}},
	{"a table", unmarked, func(s sample) bool {
		isTable := !s.long && s.bare >= 3 && s.bare >= s.rows-1 && s.figures >= 2*s.bare && !s.near.has(sides)
		return isTable && (s.near.has(metric) || s.figures >= 3*s.bare && s.isShort() || 2*s.precise > s.figures)
	}},
	{"a sentence with times or rates", results, func(s sample) bool {
		return !s.long && s.rows < 2*fewRows && s.speeds > 1 && s.own != 0
	}},
	{"one time or rate", oneFigure, func(s sample) bool {
		return !s.long && s.speeds > 0 && s.rows < fewRows && (s.timed > 0 || s.speeds > s.set || s.own.has(sides|mention|benchmark|comparing))
	}},
	{"figures of a side", oneSide, func(s sample) bool {
		alone := s.lines <= fewRows && (s.wordy == 0 || s.precise > 0 || s.rows == s.lines && s.own.has(sides))
		plain := 2*s.bare > s.rows || alone || !s.long && s.measured > 0
		return s.rows > 0 && s.near.has(sides) && (s.rows < fewRows || 2*s.wordy <= s.rows) && plain
	}},
}

const fewRows = 4

// isShort detects a sample in which a sign is likely to belong to the figures. Among many lines, one nearly always has some sign.
func (s sample) isShort() bool { return s.lines <= 2*fewRows }

func (s sample) isPrecise() bool { return s.precise > 1 && 3*s.measured >= s.rows }

func (s sample) rule() rule {
	for _, r := range rules {
		if r.holds(s) {
			return r
		}
	}
	return rule{name: "no sign"}
}
