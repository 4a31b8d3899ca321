package grid_test

import "testing"

type tableCase struct{ name, text, want string }

// checkPlain requires a cut with these cells, and nothing odd about it.
func checkPlain(t *testing.T, cases []tableCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if traits := proposal(t, c.text, c.want).Traits; !traits.IsPlainTable() {
				t.Errorf("the cut has the traits %+v", traits)
			}
		})
	}
}

func TestHeadersOfSeveralLines(t *testing.T) {
	checkPlain(t, []tableCase{
		{
			"numbers over pairs of columns",
			"           4k            64k\n       old    new    old    new\nload   4.21   2.15   3.92   1.87",
			"4k load new 2.15; 4k load old 4.21; 64k load new 1.87; 64k load old 3.92",
		},
		{
			"a line of units below",
			"           old           new\n       get    put    get    put\n       (s)    (s)    (s)    (s)\nload   4.21   2.15   3.92   1.87",
			"get (s) load new 3.92; get (s) load old 4.21; load new put (s) 1.87; load old put (s) 2.15",
		},
		{
			"a rule that leaves out the corner",
			"     |     old     |     new\nhost |-------------|------------\n     | get  | put  | get  | put\nload | 4.21 | 2.15 | 3.92 | 1.87",
			"get load new 3.92; get load old 4.21; load new put 1.87; load old put 2.15",
		},
		{
			"a corner over two columns of labels",
			"|            | old | new |\n| tx  | tiny | 4.2 | 3.9 |\n| rx  | huge | 7.7 | 7.1 |",
			"huge new rx 7.1; huge old rx 7.7; new tiny tx 3.9; old tiny tx 4.2",
		},
		{
			"only the longest name goes on",
			"       old    new    newer\n                     still\nload   4.21   2.15   1.87",
			"load new 2.15; load newer still 1.87; load old 4.21",
		},
		{
			"names out of line with their columns",
			"plain tree     flat tree     delta\na_rather_long_counter 4100 5100 +24.4%\nhits 310 290 -6.5%",
			"a_rather_long_counter flat tree 5100; a_rather_long_counter plain tree 4100; flat tree hits 290; hits plain tree 310",
		},
		{
			"outputs side by side",
			"old tree          new tree\n  wake: 41          wake: 37\n  idle: 93          idle: 71",
			"idle new tree 71; idle old tree 93; new tree wake 37; old tree wake 41",
		},
		{
			"sizes that fall and are not round",
			"    | 9100 | 4093 | 1423 | 511\nold | 8111 | 3987 | 1301 | 607",
			"1423 old 1301; 4093 old 3987; 511 old 607; 9100 old 8111",
		},
	})
}

func TestRowsAndTheirLabels(t *testing.T) {
	const rule = "+-------+------+-----+\n"
	checkPlain(t, []tableCase{
		{
			"a first row with a word for a figure",
			"test   old        new\nload   too slow   27.1\nscan   7.7        7.1\nsort   5.5        5.2",
			"load new 27.1; new scan 7.1; new sort 5.2; old scan 7.7; old sort 5.5",
		},
		{
			"a label of two lines in a box",
			rule + "| test  | old  | new |\n" + rule + "| cold  | 4.2  | 3.9 |\n| load  |      |     |\n" + rule + "| scan  | 7.7  | 7.1 |\n" + rule,
			"cold load new 3.9; cold load old 4.2; new scan 7.1; old scan 7.7",
		},
		{
			"a label between its two rows",
			rule + "| test  | tree | sec |\n" + rule + "|       | old  | 4.2 |\n| load  +------+-----+\n|       | new  | 3.9 |\n" + rule,
			"load new sec 3.9; load old sec 4.2",
		},
		{
			"statistics below their subject",
			"          old   new\nget min   4.2   3.9\n    avg   5.2   4.9\nput min   6.2   5.9\n    avg   7.2   6.9",
			"get avg new 4.9; get avg old 5.2; get min new 3.9; get min old 4.2; new put avg 6.9; new put min 5.9; old put avg 7.2; old put min 6.2",
		},
		{
			"counts before the sides",
			"shelves   old      new\n317       4.21 s   3.92 s\n9113      7.71 s   7.12 s",
			"317 new 3.92 s; 317 old 4.21 s; 9113 new 7.12 s; 9113 old 7.71 s",
		},
		{
			"percentiles before the sides",
			"latency   old   new\n50        41    37\n90        93    71\n99.9      311   207",
			"50 new 37; 50 old 41; 90 new 71; 90 old 93; 99.9 new 207; 99.9 old 311",
		},
		{
			"a count that is a result",
			"tree   # flushes   seconds\nold    9133        11.5\nnew    1732        12.5",
			"# flushes new 1732; # flushes old 9133; new seconds 12.5; old seconds 11.5",
		},
	})
}
