package grid_test

import (
	"strings"
	"testing"
)

const loadAndScan = "load new 3.9; load old 4.2; new scan 7.1; old scan 7.7"

func TestHeadersWhoseGapsPartNoNames(t *testing.T) {
	checkPlain(t, []tableCase{
		{
			"sides of two words",
			"block size without patch with patch\n4k 12.3 14.5\n64k 22.3 24.5",
			"4k with patch 14.5; 4k without patch 12.3; 64k with patch 24.5; 64k without patch 22.3",
		},
		{
			"a corner that runs into a side",
			"job name old code   new code   gain\nload     4.2        3.9        7%\nscan     7.7        7.1        8%",
			"load new code 3.9; load old code 4.2; new code scan 7.1; old code scan 7.7",
		},
		{"no name for the changes", "old new\nload 4.2 3.9 -7%\nscan 7.7 7.1 -8%", loadAndScan},
		{"an indent that was lost", "old    new\nload       4.2    3.9   -7%\nscan       7.7    7.1   -8%", loadAndScan},
		{"a footnote mark", "old [1] new\nload 4.2 3.9", "load new 3.9; load old [1] 4.2"},
		{
			"names that open alike",
			"wall clock (old) wall clock (new)\n4.21 3.92\n4.23 3.95",
			"wall clock (new) 3.92; wall clock (new) 3.95; wall clock (old) 4.21; wall clock (old) 4.23",
		},
		{"no sides", "add cut del\nold 41 82 33\nnew 47 88 39", "add new 47; add old 41; cut new 88; cut old 82; del new 39; del old 33"},
		{
			"more names than the rows have cells",
			"job | kind | old | new\nload  cold   4.2   3.9\nscan all warm  7.7   7.1",
			"load cold new 3.9; load cold old 4.2; new scan all warm 7.1; old scan all warm 7.7",
		},
		{"cells that look like thousands", "jobs old new\n1 123.4 145.6\n4 223.4 245.6", "1 new 145.6; 1 old 123.4; 4 new 245.6; 4 old 223.4"},
		{"whole cells that look like thousands", "jobs old new\n1 123 145\n4 223 245", "1 new 145; 1 old 123; 4 new 245; 4 old 223"},
		{"underscores for spaces", "___job____old____new\n  load    4.2    3.9\n  scan    7.7    7.1", loadAndScan},
		{"dashes between the cells", "job - old - new\nload - 4.2 - 3.9\nscan - 7.7 - 7.1", loadAndScan},
		{"LaTeX", "job & old & new \\\\\nload & 4.2 & 3.9 \\\\\nscan & 7.7 & 7.1 \\\\", loadAndScan},
	})
}

func TestOneNameOverSeveralColumns(t *testing.T) {
	checkPlain(t, []tableCase{
		{
			"a rate and a time",
			"       old              new\nload   123 MB/s  4.2s   145 MB/s  3.9s",
			"load new 145 MB/s; load new 3.9 s; load old 123 MB/s; load old 4.2 s",
		},
		{
			"keys",
			"       old                    new\nload   IOPS=651, BW=65MB/s    IOPS=742, BW=74MB/s",
			"load new 74 MB/s; load new 742 IOPS; load old 65 MB/s; load old 651 IOPS",
		},
		{
			"dashes that mark their reach",
			"     |--- old ---| |--- new  ---|\n       get    put    get    put\nload   4.21   2.15   3.92   1.87",
			"get load new 3.92; get load old 4.21; load new put 1.87; load old put 2.15",
		},
		{
			"bars around each side",
			"job  | old         | new\n     | (s)   (MB)  | (s)   (MB)\nload | 4.21  215   | 3.92  187",
			"(MB) load new 187; (MB) load old 215; (s) load new 3.92; (s) load old 4.21",
		},
	})
}

func TestLabelsOfSeveralLines(t *testing.T) {
	checkPlain(t, []tableCase{
		{
			"a name that goes on beside that of the changes",
			"       old    old+\n              fix    delta\nload   4.2    3.9    -7%",
			"load old 4.2; load old+ fix 3.9",
		},
		{
			"a remark below the label",
			"            old   new\nload        4.2   3.9\n  (cold)\nload        2.2   1.9\n  (warm)",
			"load (cold) new 3.9; load (cold) old 4.2; load (warm) new 1.9; load (warm) old 2.2",
		},
		{
			"several lines above the first row",
			"            old   new\nfirst\ncold\nload        4.2   3.9",
			"first cold load new 3.9; first cold load old 4.2",
		},
		{
			"a label that begins above its row",
			"            old   new\nload        4.2   3.9\nvery long\n  scan      7.7   7.1\nsort        5.5   5.2",
			"load new 3.9; load old 4.2; new scan very long 7.1; new sort 5.2; old scan very long 7.7; old sort 5.5",
		},
		{
			"a group that is named once",
			"          old   new\nget cold  4.2   3.9\n    warm  2.2   1.9\nput cold  7.7   7.1\n    warm  5.5   5.2",
			"get cold new 3.9; get cold old 4.2; get warm new 1.9; get warm old 2.2; new put cold 7.1; new put warm 5.2; old put cold 7.7; old put warm 5.5",
		},
		{"a release among names", "build    get   put\n2.5      9.4   272\n\nmaster   9.7   230", "2.5 get 9.4; 2.5 put 272; get master 9.7; master put 230"},
		{"levels", "load        old   new\n50% full    4.2   3.9\n2X limit    7.7   7.1", "2X limit new 7.1; 2X limit old 7.7; 50% full new 3.9; 50% full old 4.2"},
		{"a bound", "size    old   new\n1-63    4.2   3.9\n>= 64   7.7   7.1", "1-63 new 3.9; 1-63 old 4.2; >= 64 new 7.1; >= 64 old 7.7"},
		{"verdicts", "       old   new\nload   4.2   3.9   (7% better)\nscan   7.7   7.1   no change", loadAndScan},
	})
}

func TestUnitsAtTheEndsOfRows(t *testing.T) {
	const want = "load new 3.9 ms; load old 4.2 ms; new scan 71 MB/s; old scan 77 MB/s"
	checkPlain(t, []tableCase{
		{"after the last side", "       old   new\nload   4.2   3.9 ms\nscan   77    71 MB/s", want},
		{"after tabs", "\told\tnew\nload\t4.2\tms\t3.9\tms\nscan\t77\tMB/s\t71\tMB/s", want},
		{
			"a second line for another unit",
			"       old   new\nload   4.2   3.9 ms\n       77    81 MB/s\nscan   5.2   4.9 ms\n       57    61 MB/s",
			"load new 3.9 ms; load new 81 MB/s; load old 4.2 ms; load old 77 MB/s; new scan 4.9 ms; new scan 61 MB/s; old scan 5.2 ms; old scan 57 MB/s",
		},
	})
}

func TestWhereATableEnds(t *testing.T) {
	checkPlain(t, []tableCase{
		{
			"at the second half of a sweep",
			"threads   1     2     4\nold      10.1  19.8  35.0\nnew      11.1  21.8  39.0\n\nthreads   8     16    32\nold      70.1  79.8  85.0\nnew      81.1  91.8  99.0",
			"16 new 91.8; 16 old 79.8; 32 new 99; 32 old 85; 8 new 81.1; 8 old 70.1",
		},
		{
			"at its own header",
			"Old:\nJob\t\tSpeed\nload\t\t42.1\nscan\t\t77.1\n\nNew:\nJob\t\tSpeed\nload\t\t49.1\nscan\t\t81.1",
			"Speed load 49.1; Speed scan 81.1",
		},
	})
}

func TestRowsThatAMailerBroke(t *testing.T) {
	const want = "a load 4.21; a scan 7.71; b load 3.92; b scan 7.12; c load 2.15; c scan 5.55"
	checkPlain(t, []tableCase{
		{
			"the header and one row",
			"job                                     a                   b\nc\n-----------\nload                                    4.21                3.92\n2.15",
			"a load 4.21; b load 3.92; c load 2.15",
		},
		{
			"only some rows",
			"job                                     a         b         c\nload                                    4.21      3.92      2.15\n" +
				"scan                                    7.71              7.12\n   5.55",
			want,
		},
		{
			"rules between the rows of a box",
			"| job                           | a                | b                |\nc    |\n|-------+-------+-------|\n" +
				"| load                          | 4.21             | 3.92             |\n2.15 |\n|-------+-------+-------|\n" +
				"| scan                          | 7.71             | 7.12             |\n5.55 |",
			want,
		},
		{
			"a bracket",
			"                            old                       new\nload                        4.21 (0.00 pct)           3.92 (6.89\npct)",
			"load new 3.92; load old 4.21",
		},
	})
}

func TestKeysInALine(t *testing.T) {
	for _, c := range []tableCase{
		{"sizes as keys", "old: 4k=123MB/s, 64k=423MB/s", "4k old 123 MB/s; 64k old 423 MB/s"},
		{"a later legend", "old: rate: 12.3MB/s  lat(avg/max): 1.2/9.1 ms", "lat avg old 1.2 ms; lat max old 9.1 ms; old rate 12.3 MB/s"},
		{"a colon between results", "unlink  96.5 kiops : time 64.9 s", "time unlink 64.9 s; unlink 96.5 kiops"},
		{"an arrow in the label", "host -> guest:  old 12.3 Gbps   new 14.5 Gbps", "host -> guest new 14.5 Gbps; host -> guest old 12.3 Gbps"},
		{"statistics alone", "Min: 1.5  Median: 11.2  Max: 91.3", "Max 91.3; Median 11.2; Min 1.5"},
		{"a count before the mean", "Count: 1000000 Average: 12.34", "Average 12.34"},
		{"a unit after a list", "old: [12.3, 12.5, 12.4] MB/s", "old 12.3 12.5 12.4 MB/s"},
		{"a title amid a list", "4k\nold 12.1 ms\nnew 11.1 ms\n64k\nold 42.1 ms\nnew 41.1 ms", "new 41.1 ms; old 42.1 ms"},
	} {
		t.Run(c.name, func(t *testing.T) { proposal(t, c.text, c.want) })
	}
}

func TestLinesThatAreNoHeader(t *testing.T) {
	for _, text := range []string{
		"size=4k   before: 123MB/s  after: 145MB/s\nsize=128k before: 923MB/s  after: 1.1GB/s",
		"get:    vdso: 1300 ns\nput:    vdso: 900 ns\ndel:    vdso: 1232 ns",
		"Server:  10.0.0.1:80\nBytes:  12345\nTime:  85.07",
		"Without patch:\nunlink  96.5  64.9",
	} {
		for _, g := range cut(text) {
			if g.Traits.IsPlainTable() {
				t.Errorf("%q has the plain table %s", text, cellsOf(g))
			}
		}
	}
}

func TestStubsOutOfPlace(t *testing.T) {
	checkPlain(t, []tableCase{
		{"last", "old    new    size\n123    145    16\n423    545    256", "16 new 145; 16 old 123; 256 new 545; 256 old 423"},
		{
			"a second half beside the first",
			"jobs  old   new     jobs  old   new\n1     12.3  14.5    4     62.3  74.5\n2     22.3  24.5    8     82.3  94.5",
			"1 new 14.5; 1 old 12.3; 2 new 24.5; 2 old 22.3; 4 new 74.5; 4 old 62.3; 8 new 94.5; 8 old 82.3",
		},
		{"after the unit", "old        new\n0.056651   0.080394 s:  load\n0.183101   0.216011 s:  scan", "load new 0.080394 s; load old 0.056651 s; new scan 0.216011 s; old scan 0.183101 s"},
	})
}

func TestCasesThatALeadInLists(t *testing.T) {
	proposal(t, "MB/s (read, write, copy):\n\nold: 112.3 122.4 105.1", "copy old 105.1; old read 112.3; old write 122.4")
	proposal(t, "MB/s (4k, libaio, direct):\n\nold: 112.3 122.4 105.1", "old 112.3 122.4 105.1")
}

func TestAWrappedUnitStaysWithItsName(t *testing.T) {
	proposal(t, "job                      size           old (s)             new\n(s)\n"+
		"load                     16                                 4.21\n3.92\n"+
		"scan                     64                                 7.71\n7.12",
		"16 load new (s) 3.92; 16 load old (s) 4.21; 64 new (s) scan 7.12; 64 old (s) scan 7.71")
}

func TestWordsAboveRunsNameNoColumns(t *testing.T) {
	const runs = "\nold 12.1 12.2 12.3\nnew 11.1 11.2 11.3"
	for _, title := range []string{"Query runtimes follow", "hackbench pipe threads", "Elapsed time, seconds"} {
		for _, g := range cut(title + runs) {
			if g.Traits.IsPlainTable() {
				t.Errorf("%q heads the plain table %s", title, cellsOf(g))
			}
		}
	}
	for _, leadIn := range []string{"IOPS (random read, latency, write):", "MB/s (read, 4k blocks, write):", "Three runs (read, write, copy):"} {
		proposal(t, leadIn+"\n\nold: 12.1 12.2 12.3", "old 12.1 12.2 12.3")
	}
	proposal(t, "one / two / three\nold 12.1 / 12.2 / 12.3\nnew 11.1 / 11.2 / 11.3",
		"new one 11.1; new three 11.3; new two 11.2; old one 12.1; old three 12.3; old two 12.2")
}

func TestBracketsThatHeadTheRowsBelow(t *testing.T) {
	proposal(t, "         old   new\nload     4.2   3.9\nscan     7.7   7.1\n(jit)\nload     2.2   1.9",
		"(jit) load new 1.9; (jit) load old 2.2; load new 3.9; load old 4.2; new scan 7.1; old scan 7.7")
}

func TestTheNumberOfARunTakesNoName(t *testing.T) {
	for _, g := range cut("test old new\nrun 1 12.1 11.1\nrun 2 12.2 11.2") {
		if g.Traits.IsPlainTable() && strings.Contains(cellsOf(g), "test") {
			t.Errorf("got %s", cellsOf(g))
		}
	}
}
