package vocab

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// Unit is a unit of measure.
type Unit struct {
	// Name is the unit as typed.
	Name string
	// Base is shared by the units that differ only in Scale.
	Base     string
	Scale    float64
	Quantity bench.Quantity
	Better   bench.Direction
}

var seconds = scales(map[float64]string{
	1e-15: "fs",
	1e-12: "ps",
	1e-9:  "ns nsec nsecs nanos nanosec nanosecs nanosecond nanoseconds",
	1e-6:  "us µs μs usec usecs µsec μsec micros microsec microsecs microsecond microseconds",
	1e-3:  "ms msec msecs millis millisec millisecs millisecond milliseconds",
	1:     "s sec secs second seconds sekunden",
	60:    "min mins minute minutes",
	3600:  "h hr hrs hour hours",
})

var bytesOf = scales(map[float64]string{
	1: "b byte bytes", 1e3: "kb kbyte kbytes kilobytes", 1e6: "mb mbyte mbytes megabytes", 1e9: "gb gbyte gbytes gigabytes", 1e12: "tb",
	1 << 10: "kib", 1 << 20: "mib", 1 << 30: "gib", 1 << 40: "tib",
})

func scales(names map[float64]string) map[string]float64 {
	byName := map[string]float64{}
	for scale, words := range names {
		for word := range strings.FieldsSeq(words) {
			byName[word] = scale
		}
	}
	return byName
}

var (
	rateUnits = newSet(`tps qps iops iop rps pps fps bps eps cps ops tpm tpmc nopm notpm flops lps lpm`)
	costUnits = newSet(`cycles cpu-cycles decicycles ticks clocks cpb`)
	// costs are things of which fewer are better.
	costs = newSet(`allocs allocations instructions insns instr misses faults syscalls errors switches cs ctxsw
		interrupts irqs wakeups migrations migrated retries drops stalls failures timeouts conflicts pswpin pswpout refaults
		majflt minflt pgmajfault cswch exits vmexits shootdowns kicks`)
	prefixes = map[byte]float64{'k': 1e3, 'K': 1e3, 'M': 1e6, 'G': 1e9}
)

// Multiplier gives the factor of a suffix such as the "k" of "11.3k".
func Multiplier(suffix string) (float64, bool) {
	if len(suffix) != 1 {
		return 0, false
	}
	scale, ok := prefixes[suffix[0]]
	return scale, ok
}

// IsOnlyUnit reports whether a name is just a unit, in brackets or not.
func IsOnlyUnit(name string) bool {
	_, ok := ParseUnit(strings.Trim(name, "()[]"))
	return ok
}

// ParseUnit knows times, sizes, rates, and anything per second or per operation.
func ParseUnit(name string) (Unit, bool) {
	if name == "" || len(name) > 40 {
		return Unit{}, false
	}
	if unit, ok := powerUnits.find(name); ok {
		unit.Name, unit.Better = name, bench.Lower
		return unit, true
	}
	unit, ok := simpleUnit(name)
	if !ok {
		unit, ok = compoundUnit(name)
	}
	unit.Name = name
	return unit, ok
}

// powerUnits keep their case, since "w" is short for "with".
var powerUnits = func() *lexicon[Unit] {
	units := map[string]Unit{}
	for base, names := range map[string]map[float64]string{
		"W": {1e-6: "uW µW μW", 1e-3: "mW", 1: "W Watt Watts watt watts", 1e3: "kW"},
		"A": {1e-6: "uA µA μA", 1e-3: "mA"},
		"J": {1e-6: "uJ µJ μJ", 1e-3: "mJ", 1: "J Joules joules", 1e3: "kJ"},
	} {
		for name, scale := range scales(names) {
			units[name] = Unit{Base: base, Scale: scale}
		}
	}
	return newLexicon(units)
}()

// IsPower reports whether a unit is one of power or of energy, which tells a result as surely as a time does.
func IsPower(unit string) bool { return powerUnits.of(unit).Base != "" }

// simpleUnits has every unit of one word, in lower case.
var simpleUnits = func() *lexicon[Unit] {
	units := map[string]Unit{}
	for name := range rateUnits.meanings {
		rate := Unit{Base: strings.TrimSuffix(name, "s"), Scale: 1, Quantity: bench.Rate, Better: bench.Higher}
		units[name] = rate
		for _, prefix := range "kMG" {
			rate.Scale = prefixes[byte(prefix)]
			units[strings.ToLower(string(prefix))+name] = rate
			// Nobody gives an amount of data in megabits: the "/s" was left off.
			if name == "bps" {
				units[strings.ToLower(string(prefix))+"bit"], units[strings.ToLower(string(prefix))+"bits"] = rate, rate
			}
		}
	}
	for name := range costs.meanings {
		units[name] = Unit{Base: name, Scale: 1, Quantity: bench.Count, Better: bench.Lower}
	}
	delete(units, "cs")
	units["tflops"] = Unit{Base: "flop", Scale: 1e12, Quantity: bench.Rate, Better: bench.Higher}
	// The load of a signal processor is in millions of cycles a second.
	units["mcps"] = Unit{Base: "mcps", Scale: 1, Quantity: bench.Time, Better: bench.Lower}
	for name := range costUnits.meanings {
		units[name] = Unit{Base: name, Scale: 1, Quantity: bench.Time, Better: bench.Lower}
	}
	for _, prefix := range "kMG" {
		units[strings.ToLower(string(prefix))+"cycles"] = Unit{Base: "cycles", Scale: prefixes[byte(prefix)], Quantity: bench.Time, Better: bench.Lower}
	}
	for name, scale := range bytesOf {
		units[name] = Unit{Base: "B", Scale: scale, Quantity: bench.Size}
	}
	for name, scale := range seconds {
		units[name] = Unit{Base: "s", Scale: scale, Quantity: bench.Time, Better: bench.Lower}
	}
	return newLexicon(units)
}()

func simpleUnit(name string) (Unit, bool) {
	var lower [len("instructions")]byte
	if len(name) > len(lower) {
		return Unit{}, false
	}
	for i := range len(name) {
		if lower[i] = name[i]; name[i]-'A' < 26 {
			lower[i] |= 0x20
		}
	}
	return simpleUnits.find(string(lower[:len(name)]))
}

func compoundUnit(name string) (Unit, bool) {
	top, bottom, ok := strings.Cut(name, "/")
	if !ok && len(name) >= len(" per ") {
		top, bottom, ok = strings.Cut(name, " per ")
	}
	if !ok || strings.Contains(name, "=") {
		return Unit{}, false
	}
	if name == "c/B" {
		top, bottom = "cycles", "byte"
	}
	// "faults/cpu/s" is a rate of whatever stands before the period.
	if at := strings.LastIndexByte(bottom, '/'); at > 0 && seconds[strings.ToLower(bottom[at+1:])] == 1 && HasLetter(bottom[:at]) && !strings.ContainsAny(bottom[:at], "/.") {
		top, bottom = top+"/"+bottom[:at], bottom[at+1:]
	}
	top, bottom = strings.TrimSpace(top), strings.TrimPrefix(strings.ToLower(strings.TrimSpace(bottom)), "per ")
	// "fs/ext4" is a path, and "S/R" is short for two words.
	if top == "" || top == "fs" || top == "once" || top == "S" && len(bottom) == 1 || pairsWithMinimum(top, bottom) || bottom == "" || HasDigit(top[:1]) || !HasLetter(top) && top != "#" || strings.ContainsAny(bottom, "/.") {
		return Unit{}, false
	}
	// In "bandwidth MiB/s" only the last word is of the unit.
	if at := strings.LastIndexAny(top, " ,:"); at > 1 && bytesOf[strings.ToLower(top[at+1:])] > 1 {
		return Unit{}, false
	}
	if (top == "bit" || top == "bits") && seconds[bottom] == 1 {
		return simpleUnit("bps")
	}
	// Scientists head a column "time/ms".
	if period, ok := seconds[bottom]; ok && timeHeaders.has(strings.ToLower(top)) {
		return Unit{Base: "s", Scale: period, Quantity: bench.Time, Better: bench.Lower}, true
	}
	above, known := simpleUnit(top)
	if period, ok := seconds[bottom]; ok && above.Base != "s" {
		return rateOf(top, above, period), true
	}
	// Simulations give the time that they cover in a day.
	if bottom == "day" && above.Base == "s" {
		return Unit{Base: "s/day", Scale: above.Scale, Quantity: bench.Rate, Better: bench.Higher}, true
	}
	if unit, ok := efficiencyOf(top, bottom, above); ok {
		return unit, true
	}
	_, bottomIsUnit := simpleUnit(bottom)
	alternatives := bottomIsUnit && above.Base != "s" && !costUnits.has(above.Base)
	if !known || above.Quantity == bench.Rate || alternatives || bottom == "max" || IsDigits(bottom) {
		return Unit{}, false
	}
	above.Base, above.Better = above.Base+"/"+bottom, bench.Lower
	return above, true
}

func rateOf(top string, above Unit, period float64) Unit {
	if above.Base == "bp" {
		return above
	}
	rate := Unit{Base: above.Base, Scale: above.Scale, Quantity: bench.Rate, Better: bench.Higher}
	if above.Base == "" {
		rate.Scale = 1
		if prefix, ok := prefixes[top[0]]; ok && (len(top) == 1 || prefixable.has(strings.ToLower(top[1:]))) {
			rate.Scale, top = prefix, top[1:]
		}
		rate.Base = strings.TrimSuffix(strings.ToLower(top), "s")
	}
	if costs.hasAny(Words(top)) || top == "switch" || top == "irq" || costUnits.has(above.Base) {
		rate.Quantity, rate.Better = bench.Other, bench.Unknown
	}
	if NamesMishap(top) {
		rate.Quantity, rate.Better = bench.Other, bench.Lower
	}
	rate.Base += "/s"
	rate.Scale /= period
	return rate
}

var (
	outlays = newSet(`cycle clock clk tick j joule w watt syscall interrupt irq`)
	yields  = newSet(`insn insns instr instructions pixels frames`)
)

// efficiencyOf knows work for an outlay, such as bytes a cycle, and energy for a piece of work.
func efficiencyOf(top, bottom string, above Unit) (Unit, bool) {
	if power, ok := powerUnits.find(top); ok && power.Base == "J" && !IsDigits(bottom) {
		return Unit{Base: "J/" + bottom, Scale: power.Scale, Quantity: bench.Count, Better: bench.Lower}, true
	}
	isWork := above.Base == "B" || above.Quantity == bench.Rate || yields.has(strings.ToLower(top)) && (strings.HasPrefix(bottom, "c") || above.Base == "")
	return Unit{Base: cmp.Or(above.Base, top) + "/" + bottom, Scale: cmp.Or(above.Scale, 1), Quantity: bench.Rate, Better: bench.Higher}, isWork && outlays.has(bottom)
}

var timeHeaders = newSet(`time elapsed duration runtime walltime latency real wall`)

var prefixable = newSet(`req reqs msg msgs rows op items events h hash keys`)

// Conversion gives the factor that turns a figure in one unit into the other.
func Conversion(from, to string) (float64, bool) {
	if from == to {
		return 1, true
	}
	a, okA := parseRateToo(from)
	b, okB := parseRateToo(to)
	if !okA || !okB || a.Base != b.Base {
		return 1, strings.EqualFold(from, to)
	}
	return a.Scale / b.Scale, true
}

// parseRateToo is ParseUnit that also knows the bare "/s" of a figure, so that it meets "k/s".
func parseRateToo(name string) (Unit, bool) {
	if name == "/s" || name == "/sec" {
		return Unit{Base: "/s", Scale: 1}, true
	}
	return ParseUnit(name)
}

// Scale converts a figure by a factor.
func Scale(value, factor float64) float64 {
	if factor == 1 {
		return value
	}
	return Tidy(value * factor)
}

// Tidy drops the binary noise that arithmetic leaves on a typed figure, so that 204 MB is 0.204 GB exactly.
func Tidy(value float64) float64 {
	tidy, err := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
	if err != nil {
		return value
	}
	return tidy
}

// IsRate reports whether a word is the unit of a rate.
func IsRate(word string) bool {
	unit, ok := ParseUnit(word)
	return ok && unit.Quantity == bench.Rate
}

var workItems = newSet(`op call iter iteration loop round request packet`)

// NamesWorkItem reports whether a word names what a cost is given for, as in "us / call".
func NamesWorkItem(word string) bool { return workItems.has(word) }

// NamesEvents detects a word for things that a machine counts, such as "cycles" or "drops".
func NamesEvents(word string) bool {
	word = strings.ToLower(word)
	return costs.has(word) || costUnits.has(word) || NamesMishap(word)
}

var levels = newSet(`max avg mean median low high`)

// pairsWithMinimum detects "max/min" and "memory.low/min", where no minute is meant.
func pairsWithMinimum(top, bottom string) bool {
	return bottom == "min" && levels.has(strings.ToLower(top[strings.LastIndexAny(top, "._/")+1:]))
}
