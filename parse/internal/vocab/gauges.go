package vocab

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
)

// Gauge is a quantity other than a time or a rate whose name says which way is better.
type Gauge struct {
	Name   string
	Better bench.Direction
	// Firm is set where no workload goes by that name. "Write amplification" is firm, and "seeks" is not.
	Firm bool
}

var (
	mishaps = newSet(`dropped drops errors failures lost losses retransmits retransmissions retrans retr retries timeouts misses
		stalls aborts collisions conflicts contentions mispredictions mispredicts deadlocks xruns underruns overruns crashes`)
	// A single mishap is often a scenario, as in "cache miss", so it takes a word such as "rate" after it.
	singleMishaps = newSet(`drop error failure loss retry timeout miss stall abort collision conflict contention positive retransmit retransmission leak`)
	successes     = newSet(`hit hits success`)
	shareNouns    = newSet(`rate ratio count percent percentage pct`)
	wastes        = newSet(`amplification amp wamp waf fragmentation`)

	burdens = newSet(`energy temperature outsize overhead contention loss wait waits lag pause pauses calls rpcs seeks flushes fsyncs evictions refills ipis
		interrupts irqs wakeups reschedules syscalls allocations softirqs pswpin pswpout exits vmexits kills mallocs inst pgfault pgmajfault refault cpu sys usr user rss vsz heap text bss dec took`)
	// usedUp follow a resource: "CPU utilization", "disk usage", "space used".
	usedUp    = newSet(`usage used util utilization utilisation consumption consumed load`)
	resources = newSet(`cpu cpus sys system memory mem ram heap stack disk space storage power`)
	// storedThings have a size that is a result. That of a block or a batch is a setting.
	storedThings = newSet(`binary code text data image module modules executable object library vmlinux kernel struct file files total
		index table db database log wal sst sstable pack repo repository metadata disk output compressed compr`)
	workDone = newSet(`op ops operation request message packet transfer transaction row partition write read insert create creation
		unlink delete lookup scan ingest ingestion commit query data bit line frame forwarding work summary`)

	// gaugeFillers may follow the noun of a label.
	gaugeFillers = newSet(`avg average mean median min max total`)
	phraseEnds   = newSet(`to in on for per by at of during while when after before with without is are was were that`)
	amountNouns  = newSet(`number nr num count amount`)
)

// GaugeOf reads a label by the noun that it ends in.
func GaugeOf(label string) (Gauge, bool) {
	words := nounPhrase(Words(label))
	if len(words) == 0 {
		return Gauge{}, false
	}
	noun, qualifier := words[len(words)-1], ""
	if len(words) > 1 {
		qualifier = words[len(words)-2]
	}
	g := Gauge{Name: strings.TrimSpace(qualifier + " " + noun), Better: bench.Lower}
	switch {
	case len(words) <= 3 && qualities.hasAny(words):
		g.Better, g.Firm = bench.Higher, true
	case len(words) <= 3 && flaws.has(noun), wastes.has(noun) || noun == "factor" && wastes.has(qualifier):
		g.Firm = true
	case endsInMishap(words):
		g.Firm = shareNouns.has(noun)
	case successes.has(qualifier) && shareNouns.has(noun), noun == "recall" || noun == "accuracy" || noun == "coverage":
		g.Better, g.Firm = bench.Higher, true
	case noun == "rate" && workDone.has(qualifier), noun == "ipc" && qualifier == "", noun == "idle" && strings.Contains(label, "%"), resources.has(noun) && (qualifier == "free" || qualifier == "available"),
		(noun == "free" || noun == "available") && (qualifier == "" || resources.has(qualifier)):
		g.Better = bench.Higher
	case (noun == "count" || noun == "counts" || noun == "number") && (costs.has(qualifier+"s") || burdens.has(qualifier+"s")) && qualifier != "":
	case g.Name == "call overhead": // a test of UnixBench, which gives a rate
		return Gauge{}, false
	case burdens.has(noun) && len(words) <= 3 && (qualifier == "" || !resources.has(noun) && noun != "user" || resources.has(qualifier)):
	case usedUp.has(noun) && resources.has(qualifier), noun == "size" && (qualifier == "" || storedThings.has(qualifier)):
		g.Firm = SpeaksOfCodeSize(words) && qualifier != "object"
	default:
		return Gauge{}, false
	}
	return g, true
}

// nounPhrase cuts "number of calls to flush, avg" down to "calls". It gives nothing for a scenario such as "no drops" or "5% errors".
func nounPhrase(words []string) []string {
	if len(words) > 1 && words[0] == "the" {
		words = words[1:]
	}
	if len(words) > 2 && amountNouns.has(words[0]) && words[1] == "of" {
		words = words[2:]
	}
	if at := slices.IndexFunc(words, phraseEnds.has); at >= 0 {
		words = words[:at]
	}
	for len(words) > 1 && gaugeFillers.has(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if len(words) > 0 && (denials.has(words[0]) || IsDigits(words[0])) {
		return nil
	}
	return words
}

func endsInMishap(words []string) bool {
	n := len(words)
	return n > 0 && mishaps.has(words[n-1]) || n > 1 && shareNouns.has(words[n-1]) && (singleMishaps.has(words[n-2]) || mishaps.has(words[n-2]))
}

// NamesMishap detects "packets dropped", "lost frames" and "stall rate", of which a higher rate is worse.
func NamesMishap(label string) bool {
	words := Words(label)
	phrase := nounPhrase(words)
	return endsInMishap(phrase) || len(phrase) <= 3 && lostWork.hasAny(phrase) || len(words) > 2 && words[len(words)-1] == "miss" && !denials.hasAny(words)
}

var (
	lostWork = newSet(`dropped lost missed retransmitted corrupted wasted`)
	savings  = newSet(`saved freed reclaimed recovered avoided`)
)

// NamesSaving detects "time saved" and "memory reclaimed per pass". The time of "pages freed" is that of the work.
func NamesSaving(label string, quantity bench.Quantity) bool {
	words := nounPhrase(Words(label))
	return len(words) > 0 && len(words) <= 3 && savings.has(words[len(words)-1]) && (quantity != bench.Time || slices.Contains(words, "time"))
}

var restingTimes = []string{"idle time", "sleep time", "time asleep", "time in idle", "time in deep", "time spent idle", "time to live", "residency", "sleep length"}

// NamesRest detects "idle time", of which a laptop wants more and a busy server less.
func NamesRest(label string) bool {
	words := Words(label)
	text := " " + strings.Join(words, " ") + " "
	return len(words) <= 6 && slices.ContainsFunc(restingTimes, func(phrase string) bool { return strings.Contains(text, " "+phrase+" ") })
}

// CountsOperations detects "ops/s", "IOPS" and "iters/s".
func CountsOperations(unit string) bool {
	parsed, _ := ParseUnit(unit)
	return parsed.Quantity == bench.Rate && (strings.Contains(parsed.Base, "op") || strings.HasPrefix(parsed.Base, "iter"))
}

var (
	cutVerbs = newSet(`reduce reduces reduced reducing cut cuts`)
	volumes  = newSet(`amount number volume traffic`)
)

// CutsVolume detects "reduces the amount of" and "cuts log traffic", after which a rate is one of needless work.
func CutsVolume(words []string) bool {
	at := slices.IndexFunc(words, cutVerbs.has)
	return at >= 0 && volumes.hasAny(words[at:min(len(words), at+4)]) && !Complains(words)
}

var (
	endurances = []string{"battery life", "battery runtime", "on battery", "standby time", "mtbf", "mttf", "uptime", "survived", "endurance"}
	breakdowns = newSet(`failure failures crash crashes hang oom throttling`)
	occasions  = newSet(`after during at since`)
)

// NamesEndurance detects "battery life" and "time to the first crash", which are better long.
func NamesEndurance(label string) bool {
	words := Words(label)
	if len(words) > 12 {
		return false
	}
	// "after an hour of uptime" tells when the test ran.
	if at := slices.IndexFunc(words, occasions.has); at > 0 {
		words = words[:at]
	}
	text := " " + strings.Join(words, " ") + " "
	at := slices.Index(words, "time")
	endsInBreakdown := at >= 0 && at+2 < len(words) && slices.Contains([]string{"to", "until", "between", "before"}, words[at+1]) &&
		(breakdowns.has(words[at+2]) || at+3 < len(words) && breakdowns.has(words[at+3]) && (words[at+2] == "first" || words[at+2] == "thermal"))
	return endsInBreakdown || slices.ContainsFunc(endurances, func(phrase string) bool {
		return strings.Contains(text, " "+phrase+" ") && (phrase != "on battery" || at >= 0)
	})
}

var commonRates = newSet(`B op req request tx txn transaction trans query querie row msg message packet pkt event bit iter iteration item file frame token call`)

// IsCommonRate reports whether a rate is one of work done, and not of any thing at all per second.
func IsCommonRate(unit string) bool {
	parsed, _ := ParseUnit(unit)
	thing, compound := strings.CutSuffix(parsed.Base, "/s")
	return !compound || commonRates.has(thing) || workDone.has(thing) || strings.HasSuffix(thing, "bit") || strings.HasSuffix(thing, "op")
}

var (
	qualities = newSet(`psnr ssim vmaf bleu`)
	flaws     = newSet(`cpi mpki perplexity wer ber`)
)

// TalliesMishaps detects "0 errors" and "drops 0.1 M/s", which tell of a run and name no metric of it.
func TalliesMishaps(remark string) bool {
	words := Words(remark)
	return len(words) > 1 && (IsDigits(words[0]) && mishaps.has(words[1]) || mishaps.has(words[0]) && HasDigit(words[1][:1]))
}
