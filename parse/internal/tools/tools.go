// Package tools finds the output of known benchmark tools in a text. A tool brings
// what no shape can tell: which figures are results, their units and directions,
// and what its "±" means.
//
// A tool that prints a figure or two a line is a lineTool: a list of patterns. One
// that prints a table has a reader of its own.
package tools

import (
	"cmp"

	"github.com/benchsig/benchsig/parse/internal/found"
	"github.com/benchsig/benchsig/parse/internal/lines"
)

// tool is one entry of the table of known tools.
type tool struct {
	name string
	// cues are bits of text, one of which a line must hold for read to be tried on
	// it. Each has at least cueLength bytes, in which "0" stands for any digit.
	cues []string
	// read returns the blocks, in order, of the output that the line is part of.
	read func(p *view, at int) []found.Block
}

// known lists the tools. Where two can read a line, the first has it.
func known() []tool {
	return []tool{
		pastedJSON(), hyperfineCSV(), googleCSV(), jmhCSV(),
		pgbench(), explainAnalyze(), psqlTiming(),
		shellTime(), zshTime(), gnuTime(), perfStat(), perfBench(), hackbench(), schbench(),
		hyperfine(), hyperfineTable(), timeit(), ipythonTime(), pyperf(), pyperfComparison(), pyperfTable(), pytestBenchmark(), pytestSummary(),
		goTest(), benchstat(), oldBenchstat(), ministat(),
		googleConsole(), googleComparison(), googleTest(), jmh(), jmhLog(), benchmarkDotNet(), criterion(), cargoBench(),
		critcmp(), catch2(), folly(), benchmarkJS(), vitest(), benchmarkIPS(), rubyBenchmark(), benchmarkDriver(), perlBenchmark(), crystalIPS(), haskellCriterion(), libtestChatter(),
		systemTimeOfR(), microbenchmark(), rbenchmark(),
		fio(), ioUring(), dd(), dbench(), sysbench(), dbBench(), redisBenchmark(), wrk(), apacheBench(), iperf(), netperf(), netperfOmni(),
		fsMark(), filebench(), mdtest(), xfsIO(), hdparm(), ioping(), bonnie(), iozone(),
		ping(), sockperf(), qperf(), perftest(), testpmd(), pktgen(),
		stressNG(), willItScale(), willItScaleSweep(), unixBench(), cyclictest(), tcrypt(), opensslSpeed(), cryptsetup(), zstdBench(),
		gitPerf(), valgrind(), straceSummary(), glibcBench(), mmtests(), lkp(), phoronix(), histogram(),
	}
}

// Read returns the blocks that known tools printed, in order and without overlap.
func Read(text []lines.Line) []found.Block {
	blocks := withRetabled(readPrinted(text), text)
	promoteLoneSideMetrics(blocks)
	partCalls(blocks)
	return blocks
}

func readPrinted(text []lines.Line) []found.Block {
	var blocks []found.Block
	p, index := view{lines: text}, cueIndex()
	for at := 0; at < len(text); at++ {
		line := &text[at]
		if line.Aside != "" && line.Aside != logAside || line.Unpicked || len(line.Text) > longestLine {
			continue
		}
		cued := index.toolsCuedBy(line.Text).or(p.expected(at))
		if line.Aside == logAside {
			cued = cued.and(index.logging)
		}
		for !cued.empty() {
			i, rest := cued.split()
			t := &index.tools[i]
			p.depth, p.reader, cued = line.Depth, only(i), rest
			read := t.read(&p, at)
			for _, block := range read {
				block.Reader, block.Tool = cmp.Or(block.Reader, t.name), true
				blocks = append(blocks, block)
			}
			if len(read) > 0 {
				p.floor = read[len(read)-1].Last + 1
				at = max(at, p.floor-1)
				break
			}
		}
	}
	return blocks
}

// promoteLoneSideMetrics lets the first side metric lead where a tool's main one was not pasted.
func promoteLoneSideMetrics(blocks []found.Block) {
	if len(blocks) == 0 {
		return
	}
	leader, hasMain := map[string]string{}, map[string]bool{}
	for _, block := range blocks {
		for _, o := range block.Observations {
			hasMain[block.Reader] = hasMain[block.Reader] || !o.Metric.Secondary
			leader[block.Reader] = cmp.Or(leader[block.Reader], o.Metric.Name)
		}
	}
	for _, block := range blocks {
		for i, o := range block.Observations {
			if !hasMain[block.Reader] && o.Metric.Name == leader[block.Reader] {
				block.Observations[i].Metric.Secondary = false
			}
		}
	}
}
