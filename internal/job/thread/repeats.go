package thread

// Post is a message with results.
type Post struct {
	// Thread is a root of the Forest.
	Thread  Thread
	Subject string
	Figures []Figures
}

// maxCandidates bounds how many earlier experiments are tried for each figure, latest first.
const maxCandidates = 64

// Repeats says of each experiment of each post whether it was posted before.
// The posts come oldest first.
func Repeats(posts []Post) [][]bool {
	l := ledger{posts: posts, byFigure: map[float64][]entry{}, byThread: map[Thread][]Figures{}, quotable: map[Thread]map[float64]bool{}}
	repeats := make([][]bool, len(posts))
	for i, post := range posts {
		repeats[i] = make([]bool, len(post.Figures))
		l.topics = append(l.topics, plainSubject(post.Subject, func(string) bool { return true }))
	}
	// What a message says itself goes before any quotation, whatever the senders' clocks said.
	for _, quoted := range [...]bool{false, true} {
		for i := range posts {
			l.judge(i, quoted, repeats[i])
		}
	}
	return repeats
}

// ledger holds the experiments that count.
type ledger struct {
	posts []Post
	// topics are the subjects without their tags, which the versions of a patch share.
	topics   []string
	byFigure map[float64][]entry
	// A thread's figures move from byThread to quotable when a quotation needs them.
	byThread map[Thread][]Figures
	quotable map[Thread]map[float64]bool
}

type entry struct{ post, experiment int }

// judge settles the experiments of a post that are quoted, or those that are not.
func (l *ledger) judge(post int, quoted bool, repeats []bool) {
	all := l.posts[post].Figures
	if !quoted && l.isRearranged(post) {
		for i, figures := range all {
			repeats[i] = !figures.Quoted
		}
		return
	}
	origins := make([][]int, len(all))
	shared := map[int]*evidence{}
	hasNews := map[int]bool{}
	for i, figures := range all {
		if figures.Quoted != quoted {
			continue
		}
		origins[i] = l.origins(figures)
		hasNews[figures.group] = hasNews[figures.group] || len(origins[i]) == 0
		for _, origin := range origins[i] {
			if shared[origin] == nil {
				shared[origin] = &evidence{}
			}
			shared[origin].add(figures)
		}
	}
	for i, figures := range all {
		if figures.Quoted != quoted {
			continue
		}
		repeats[i] = quoted && l.mostlyInThread(figures, l.posts[post].Thread)
		for _, origin := range origins[i] {
			// A few short figures may agree by chance: in another thread, or as one row of a new table.
			repeats[i] = repeats[i] || shared[origin].digits >= conclusive || l.related(post, origin) && !hasNews[figures.group]
		}
	}
	for i, figures := range all {
		if figures.Quoted == quoted && !repeats[i] {
			l.record(entry{post, i})
		}
	}
}

// isRearranged detects a post whose own figures are all in a related one, as
// when the next version of a patch turns its table around.
func (l *ledger) isRearranged(post int) bool {
	var own []Figures
	var proof evidence
	for _, figures := range l.posts[post].Figures {
		if !figures.Quoted {
			own = append(own, figures)
			proof.add(figures)
		}
	}
	if proof.digits < conclusive {
		return false
	}
	values := sortedValues(own)
	tried := map[int]bool{}
	for _, value := range landmarks(own[0].series[0]) {
		for _, e := range l.latest(value) {
			if !tried[e.post] && l.related(post, e.post) && isSubsequence(values, sortedValues(l.posts[e.post].Figures)) {
				return true
			}
			tried[e.post] = true
		}
	}
	return false
}

func (l *ledger) latest(value float64) []entry {
	entries := l.byFigure[value]
	return entries[max(0, len(entries)-maxCandidates):]
}

func (l *ledger) related(a, b int) bool {
	return l.posts[a].Thread == l.posts[b].Thread || l.topics[a] != "" && l.topics[a] == l.topics[b]
}

// origins returns the posts that have an experiment with all of these figures.
func (l *ledger) origins(figures Figures) []int {
	var posts []int
	tried := map[entry]bool{}
	for _, series := range figures.series[:min(len(figures.series), maxCandidates)] {
		for _, value := range landmarks(series) {
			for _, e := range l.latest(value) {
				if !tried[e] && figures.within(l.posts[e.post].Figures[e.experiment]) {
					posts = append(posts, e.post)
				}
				tried[e] = true
			}
		}
	}
	return posts
}

// landmarks are the runs by which a series is looked up. One survives most trimming.
func landmarks(series []float64) []float64 {
	if len(series) <= 3 {
		return series
	}
	return []float64{series[0], series[1], series[len(series)-1]}
}

// mostlyInThread catches a quotation that was cut so that it reads differently from its original.
func (l *ledger) mostlyInThread(figures Figures, thread Thread) bool {
	if l.quotable[thread] == nil {
		l.quotable[thread] = map[float64]bool{}
	}
	known := l.quotable[thread]
	for _, earlier := range l.byThread[thread] {
		for _, series := range earlier.series {
			for _, value := range series {
				known[value] = true
			}
		}
	}
	delete(l.byThread, thread)
	found, total := 0, 0
	for _, series := range figures.series {
		for _, value := range series {
			if total++; known[value] {
				found++
			}
		}
	}
	return 2*found > total
}

func (l *ledger) record(e entry) {
	post := l.posts[e.post]
	figures := post.Figures[e.experiment]
	l.byThread[post.Thread] = append(l.byThread[post.Thread], figures)
	for _, series := range figures.series {
		for _, value := range landmarks(series) {
			l.byFigure[value] = append(l.byFigure[value], e)
		}
	}
}
