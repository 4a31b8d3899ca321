// Package sweep finds the names that differ only in an amount, such as "8 clients" and "16 clients".
package sweep

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LeastSteps is the fewest points that make a line worth drawing.
const LeastSteps = 3

// loadWords mark a number as an amount of load, where it could be a serial number.
var loadWords = [...]string{
	"client", "conn", "thread", "worker", "job", "task", "proc", "cpu", "core", "writer", "reader",
	"depth", "size", "batch", "row", "column", "partition", "table", "key", "byte", "len", "scale",
}

// serialWords come before a number that only tells workloads apart.
var serialWords = [...]string{"q", "query", "test", "case", "run", "round", "machine", "v", "version", "pg", "column", "set"}

// multipliers are the suffixes that scale a number. Only the order and rough spacing of steps rest on them.
var multipliers = map[string]float64{
	"b": 1, "k": 1e3, "m": 1e6, "g": 1e9, "t": 1e12,
	"kb": 1 << 10, "mb": 1 << 20, "gb": 1 << 30, "tb": 1 << 40,
	"kib": 1 << 10, "mib": 1 << 20, "gib": 1 << 30, "tib": 1 << 40,
	"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1,
}

// Step is a number in a workload's name, such as the 16 of "8GB, 16 clients".
type Step struct {
	Value float64
	Text  string
	// Index is that of the name among those that were searched.
	Index         int
	before, after string
}

// context returns what the step is an amount of, with N in its place if that is
// amid the words, and the other clauses of the workload's name.
func (s Step) context() (name, setting string) {
	const joiners = " =:/_-"
	earlier, before := "", s.before
	if i := strings.LastIndex(before, ", "); i >= 0 {
		earlier, before = before[:i], before[i+2:]
	}
	after, later, _ := strings.Cut(s.after, ", ")
	name = before + "N" + after
	if before, after = strings.Trim(before, joiners), strings.Trim(after, joiners); before == "" || after == "" {
		name = cmp.Or(before+after, "workload")
	}
	return name, strings.Trim(earlier+", "+later, ", ")
}

// Sweep is workloads that differ only in one amount, in rising order of it.
type Sweep struct {
	// Name says what the amount is, and Setting what else the workloads share.
	Name, Setting string
	Steps         []Step
}

// stepsIn returns the first few numbers in a name.
func stepsIn(name string) []Step {
	const most = 6
	var steps []Step
	for end := 0; len(steps) < most; {
		offset := strings.IndexFunc(name[end:], isDigit)
		if offset < 0 {
			break
		}
		start := end + offset
		end = endOfNumber(name, start)
		value, err := strconv.ParseFloat(strings.ReplaceAll(name[start:end], ",", ""), 64)
		word := strings.TrimPrefix(name[end:], " ")
		suffix := word[:len(word)-len(strings.TrimLeftFunc(word, unicode.IsLetter))]
		if multiplier, known := multipliers[strings.ToLower(suffix)]; known {
			value, end = value*multiplier, len(name)-len(word)+len(suffix)
		}
		if err == nil {
			steps = append(steps, Step{Value: value, before: name[:start], Text: name[start:end], after: name[end:]})
		}
	}
	return steps
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// endOfNumber passes over digits, decimal points and the commas between thousands.
func endOfNumber(name string, end int) int {
	for {
		end = len(name) - len(strings.TrimLeftFunc(name[end:], isDigit))
		if end == len(name) {
			return end
		}
		digits := len(name[end+1:]) - len(strings.TrimLeftFunc(name[end+1:], isDigit))
		if (name[end] != '.' || digits == 0) && (name[end] != ',' || digits != 3) {
			return end
		}
		end++
	}
}

// Find sorts workloads into sweeps by the number in their names that makes
// the fewest and longest. It finds none where most workloads belong to none.
func Find(names []string) []Sweep {
	var positions [][]Step
	for i, name := range names {
		for position, s := range stepsIn(name) {
			if position == len(positions) {
				positions = append(positions, nil)
			}
			s.Index = i
			positions[position] = append(positions[position], s)
		}
	}
	var best []Sweep
	bestScore := 0
	for _, steps := range positions {
		sweeps, covered := groupSteps(steps), 0
		for _, s := range sweeps {
			covered += len(s.Steps)
		}
		if score := covered - len(sweeps); 2*covered > len(names) && score >= bestScore {
			best, bestScore = sweeps, score
		}
	}
	return best
}

func groupSteps(steps []Step) []Sweep {
	var sweeps []Sweep
	index := map[string]int{}
	for _, s := range steps {
		// "1 client" goes with "2 clients".
		shared := strings.ReplaceAll(s.before+"\n"+s.after, "s", "")
		if _, seen := index[shared]; !seen {
			index[shared], sweeps = len(sweeps), append(sweeps, Sweep{})
		}
		group := &sweeps[index[shared]]
		group.Name, group.Setting = s.context()
		group.Steps = append(group.Steps, s)
	}
	for _, s := range sweeps {
		slices.SortStableFunc(s.Steps, func(a, b Step) int { return cmp.Compare(a.Value, b.Value) })
	}
	return slices.DeleteFunc(sweeps, func(s Sweep) bool { return !s.ofAmounts() })
}

// ofAmounts tells amounts from serial numbers, such as those of "Q1" or "test 2", which no line should join.
func (s Sweep) ofAmounts() bool {
	if len(s.Steps) < LeastSteps {
		return false
	}
	closest := s.Steps[1].Value - s.Steps[0].Value
	for i := 1; i < len(s.Steps); i++ {
		closest = min(closest, s.Steps[i].Value-s.Steps[i-1].Value)
	}
	last := s.Steps[len(s.Steps)-1]
	name := strings.ToLower(last.before + last.after)
	letter, _ := utf8.DecodeLastRuneInString(last.before)
	switch {
	case closest == 0 || slices.Contains(serialWords[:], lastWord(last.before)):
		return false
	case !isDigit(rune(last.Text[len(last.Text)-1])) || s.Multiplies() && last.Value >= 8:
		return true
	case slices.ContainsFunc(loadWords[:], func(word string) bool { return strings.Contains(name, word) }):
		return closest >= 1
	default:
		return closest >= 5 && !unicode.IsLetter(letter)
	}
}

// lastWord returns the letters before a number, in lower case.
func lastWord(text string) string {
	text = strings.TrimRight(text, " #-_")
	return strings.ToLower(text[len(strings.TrimRightFunc(text, unicode.IsLetter)):])
}

// Multiplies reports whether the steps are spaced more evenly by their ratios than by their differences.
func (s Sweep) Multiplies() bool {
	first, middle, last := s.Steps[0].Value, s.Steps[(len(s.Steps)-1)/2].Value, s.Steps[len(s.Steps)-1].Value
	if len(s.Steps)%2 == 0 {
		middle = (middle + s.Steps[len(s.Steps)/2].Value) / 2
	}
	return first > 0 && last >= 4*first && middle-first < 0.36*(last-first)
}
