package tools

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

const (
	goSeedFlag  = "-test.shuffle "
	goEndOfRun  = `PASS|FAIL|(?:ok|FAIL|\?) \S+ (?:{n}s|\(cached\)|\[.*\]).*`
	goPanicLine = `(?:panic|fatal error): .*`
	goFrameLine = `\S+\.(?:go|s):\d+(?: \+0x[0-9a-f]+.*)?`
)

var (
	goNoise = whole(goEndOfRun, goPanicLine, goFrameLine,
		`(?:=== (?:RUN|NAME|PAUSE|CONT)|--- (?:BENCH|FAIL|SKIP|PASS):) .*`, `exit status \d+`, `signal: .*`,
		`Benchmark[^a-z\s]\S*(?: --- [A-Z]+: .*)?`, `\S+\.go:\d+: .*`, `\.\.\. \[output truncated\]`, `testing: .*`,
		`-test\.shuffle -?\d+`, `(?i:(?:\S+ ){0,3}seed(?: is|:| ?=)? ?-?\d+)`, `coverage: .*`, `go: (?:downloading|finding) .*`,
		`goroutine \d+ .*\[.*\]:`, `runtime stack:`, `\[signal .*\]`,
		// The stamps of packages log, slog and glog.
		`\d{4}/\d\d/\d\d \d\d:\d\d:\d\d.*`, `time=\S+ level=.*`, `[IWEF]\d{4} \d\d:\d\d:\d\d\.\d+ .*`)
	goRunEnd  = whole(goEndOfRun)
	goPanic   = whole(goPanicLine)
	goFrame   = whole(goFrameLine)
	goStamp   = part(`\b\d{8,}[1-9]\d*\b|/tmp/\S*\d{6}\S*|(?:localhost|127\.0\.0\.1):\d{5}`)
	goComment = part(`^#`)
)

// isGoNoise detects the lines that are chatter wherever they stand.
func isGoNoise(p *view, i int) bool {
	text := p.text(i)
	return goNoise.matches(text) || strings.HasSuffix(text, ")") && goFrame.matches(p.text(i+1))
}

// goChatter tells what a benchmark or a script printed among the results from a person's heading.
// benchstat passes over both, but a heading may be all that keeps two sides apart.
type goChatter struct {
	// opensText is set where nothing stands above the block, so that the first results have no heading.
	opensText bool
	// running is set from a banner to the end of its run.
	running, panicked bool
	// inPrelude is set from a shuffle's seed to the banner, where only the tests print.
	inPrelude bool
	// searched is how far runEndsBelow has looked, and ends what it found there.
	searched int
	ends     bool
	// runs counts the results of each benchmark so far.
	runs        map[goKey]int
	first, last goKey
	packages    map[string]bool
	// above holds the lines just above the first result, and shapes the chatter so far without its digits.
	above, shapes map[string]bool
}

func newGoChatter(p *view, top, at int) goChatter {
	c := goChatter{runs: map[goKey]int{}, packages: map[string]bool{}, above: map[string]bool{}, shapes: map[string]bool{}}
	c.opensText = top <= longestGap && p.floor == 0 && p.depth == 0 && p.above(top) < 0
	for i := at - 1; p.text(i) != "" && at-i <= mostPrintedLines; i-- {
		c.above[withoutStamps(p.text(i))] = true
	}
	return c
}

func (c *goChatter) follow(text string) {
	if strings.HasPrefix(text, "pkg: ") {
		c.packages[text] = true
	}
	c.inPrelude = staysInPrelude(c.inPrelude, text)
	c.running = strings.HasPrefix(text, "goos: ") || c.running && !goRunEnd.matches(text)
}

func staysInPrelude(inPrelude bool, text string) bool {
	return strings.HasPrefix(text, goSeedFlag) || inPrelude && text != "" && !strings.HasPrefix(text, "goos: ")
}

func (c *goChatter) sawResult(key goKey) {
	c.inPrelude = false
	c.runs[key]++
	c.first, c.last = cmp.Or(c.first, key), key
}

// benchmarkKey leaves out the package and the machine, which a person may well compare under headings.
func (c *goConfiguration) benchmarkKey(name string) goKey {
	name, _ = cutGoProcs(name)
	return goKey{config: c.ownKey, name: name}
}

// withoutStamps drops what changes from run to run and is never a person's label.
func withoutStamps(text string) string { return goStamp.regexp().ReplaceAllString(text, "") }

func withoutDigits(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsDigit), "")
}

// goGap is the lines between two results, or between a result and the end of its run.
type goGap struct {
	// end is the line below it, and next the benchmark on that line, if any.
	end  int
	next goKey
	// strange lists the lines that are not of the format.
	strange []string
	// spaced is set where an empty line sets off one that is no comment, and restarts where a banner is among them.
	spaced, restarts bool
	// leans is set where one of them has a word such as "new".
	leans bool
	// nextPackage is set where one go test command goes on to another package.
	nextPackage bool
}

// skipChatter passes the lines from i to the next result, unless they may hold a heading.
func (g *goReader) skipChatter(i int) bool {
	gap, ok := g.gapFrom(i)
	if !ok || !g.isChatter(gap) {
		return false
	}
	for _, text := range gap.strange {
		g.chatter.shapes[withoutDigits(text)] = true
	}
	for ; i < gap.end; i++ {
		g.readRemark(i, gap.restarts || !g.chatter.running)
	}
	g.block.Last = gap.end - 1
	return true
}

func (g *goReader) gapFrom(start int) (goGap, bool) {
	var gap goGap
	p, config, inPrelude := g.view, g.config, g.chatter.inPrelude
	for i := start; i < start+mostPrintedLines && p.has(i); i++ {
		text := p.text(i)
		label, fields, _ := goResult(p, i)
		if fields == nil && goPrintedUpTo(p, i) >= 0 {
			fields = strings.Fields(text)
		}
		gap.end, gap.restarts = i, gap.restarts || strings.HasPrefix(text, "goos: ")
		gap.nextPackage = gap.nextPackage || strings.HasPrefix(text, "pkg: ") && !g.chatter.packages[text] && strings.HasPrefix(p.text(start-1), "ok ")
		inPrelude = staysInPrelude(inPrelude, text)
		switch name, value, isPair := config.pair(text); {
		case fields != nil:
			gap.next = config.benchmarkKey(fields[0])
			return gap, i > start && label == g.block.Caption
		case goRunEnd.matches(text) && !gap.restarts && (g.chatter.running || p.text(start-1) == "PASS"):
			return gap, true
		case text == "" || isGoNoise(p, i) || goUnitMetadata.matches(text):
		case isPair && config.knows(name):
			config.change(name, value)
		case goComment.matches(text) && config.ownKey != "":
			gap.strange = append(gap.strange, text)
		case mayHeadASide(text):
			return gap, false
		case inPrelude:
		default:
			gap.strange = append(gap.strange, text)
			gap.leans = gap.leans || len(text) < longestSideLabel && vocab.LeanOf(text).Strong()
			gap.spaced = gap.spaced || !goComment.matches(text) && (p.text(i-1) == "" || p.text(i+1) == "")
		}
	}
	return gap, false
}

func mayHeadASide(text string) bool {
	label := strings.Trim(text, "#=-*/ ")
	key, _, _ := strings.Cut(label, ":")
	return strings.HasPrefix(text, "$ ") || strings.Contains(text, "go test") || isSideLabel(label) || namesSide(key)
}

func (g *goReader) isChatter(gap goGap) bool {
	c := &g.chatter
	familiar := true
	for _, text := range gap.strange {
		familiar = familiar && (c.above[withoutStamps(text)] || c.shapes[withoutDigits(text)])
	}
	// Only results that come round again need a heading to tell them apart.
	goesOn := c.runs[gap.next] == 0 || !gap.restarts && gap.next != c.first && c.runs[gap.next] < c.runs[c.last]
	insideRun := c.running && !gap.restarts && g.runEndsBelow(gap.end)
	if gap.spaced {
		return insideRun && (goesOn || familiar)
	}
	return insideRun || familiar || gap.nextPackage || !gap.leans && (goesOn || c.opensText)
}

// runEndsBelow reports whether go test's own last word follows, before any other banner.
func (g *goReader) runEndsBelow(i int) bool {
	for ; i > g.chatter.searched; i++ {
		text := g.view.text(i)
		if ends := goRunEnd.matches(text); ends || !g.view.has(i) || strings.HasPrefix(text, "goos: ") || mayHeadASide(text) && !isGoNoise(g.view, i) {
			g.chatter.searched, g.chatter.ends = i, ends
			break
		}
	}
	return g.chatter.ends
}

// goPrelude returns the line of the shuffle's seed above a banner, or the banner's own. Only the tests print between them.
func goPrelude(p *view, banner int) int {
	for i := banner - 1; p.text(i) != "" && banner-i <= mostPrintedLines && !mayHeadASide(p.text(i)); i-- {
		if strings.HasPrefix(p.text(i), goSeedFlag) {
			return i
		}
	}
	return banner
}

// goPackageAbove finds the package of a run that a heading has cut in two.
func goPackageAbove(p *view, top int) string {
	const reach = 2000
	for i := top - 1; i >= max(0, top-reach) && p.lines[i].Depth == p.depth; i-- {
		text := strings.TrimSpace(p.lines[i].Text)
		if name, ok := strings.CutPrefix(text, "pkg: "); ok {
			return squeeze(name)
		}
		if text == "PASS" || text == "FAIL" || strings.HasPrefix(text, "ok ") || strings.HasPrefix(text, "goos: ") || strings.HasPrefix(text, "$ ") {
			break
		}
	}
	return ""
}
