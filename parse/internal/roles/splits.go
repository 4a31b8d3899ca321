package roles

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/benchsig/benchsig/parse/internal/grid"
	"github.com/benchsig/benchsig/parse/internal/memo"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// halves are two axes that one axis falls into, as "master, 8 clients" does.
type halves struct {
	a, b *Axis
	// isFull is set where every label of one goes with every label of the other.
	isFull bool
}

const mostLabelsSplit = 400

// splits gives the ways to cut the axis's labels in two so that both parts recur.
func (x *Axis) splits() []halves {
	if !x.wasSplit {
		x.halves, x.wasSplit = x.findSplits(), true
	}
	return x.halves
}

func (x *Axis) findSplits() []halves {
	if len(x.Values) < 3 || len(x.Values) > mostLabelsSplit {
		return nil
	}
	labels := withoutSerials(x.Values)
	if len(labels[0]) > 24 {
		labels = vocab.Distinguishing(labels)
	}
	pieces := make([][][2]int, len(labels))
	for i, label := range labels {
		pieces[i] = piecesOf(label)
	}
	var all []halves
	a, b := make([]string, len(labels)), make([]string, len(labels))
	try := func(cut func(label string, pieces [][2]int) (a, b string)) {
		for i, label := range labels {
			a[i], b[i] = cut(label, pieces[i])
		}
		if recur(a, b) || len(all) == 0 && x.ID != grid.Columns && pairsSides(a, b) {
			h := halves{a: x.mapped(a), b: x.mapped(b)}
			if h.isFull = countDistinct(a)*countDistinct(b) == len(labels); !slices.ContainsFunc(all, h.groupsLike) {
				all = append(all, h)
			}
		}
	}
	try(cutStrongSide(labels))
	// Columns stand side by side to be compared, all of them.
	if x.ID != grid.Columns {
		try(cutOffSuffix(labels, pieces))
	}
	try(cutRemark)
	for _, separator := range []string{" - ", ", ", " / ", " on "} {
		if !slices.ContainsFunc(labels, func(label string) bool { return strings.Count(label, separator) != 1 }) {
			try(func(label string, _ [][2]int) (string, string) {
				a, b, _ := strings.Cut(label, separator)
				return trimPart(a), trimPart(b)
			})
		}
	}

	most := len(slices.MaxFunc(pieces, func(a, b [][2]int) int { return len(a) - len(b) }))
	for n := 1; n <= min(5, most) && len(all) < 3; n++ {
		try(func(label string, pieces [][2]int) (string, string) { return cutAt(label, pieces, n) })
		try(func(label string, pieces [][2]int) (string, string) { return cutAt(label, pieces, len(pieces)-n) })
	}
	try(cutAtBranch(labels, pieces))
	return all
}

// withoutSerials drops the "12.3: " that numbers each label, since it would keep any part from recurring.
func withoutSerials(labels []string) []string {
	plain := make([]string, len(labels))
	for i, label := range labels {
		serial, rest, ok := strings.Cut(label, ": ")
		if !ok || strings.Trim(serial, "0123456789.") != "" {
			return labels
		}
		plain[i] = rest
	}
	return plain
}

func countDistinct(parts []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(parts))))
}

// partSides reports whether just one of the halves names a baseline or a change, and all their pairs are there.
func (h halves) partSides() bool {
	namesSide := func(x *Axis) bool { return slices.ContainsFunc(Leans(x.Values), vocab.Lean.Strong) }
	return namesSide(h.a) != namesSide(h.b) && h.isFull
}

func (h halves) groupsLike(other halves) bool {
	return slices.Equal(h.a.of, other.a.of) && slices.Equal(h.b.of, other.b.of) || slices.Equal(h.a.of, other.b.of) && slices.Equal(h.b.of, other.a.of)
}

// pairsSides detects one label under a baseline and under a change, among others that name no side.
func pairsSides(sides, rests []string) bool {
	if !slices.Contains(sides, "") {
		return false
	}
	leans := map[string]vocab.Lean{}
	for i, side := range sides[:min(len(sides), mostSides)] {
		lean := vocab.LeanOf(side)
		if rests[i] != "" && leans[rests[i]]*lean < 0 {
			return true
		}
		leans[rests[i]] = cmp.Or(lean, leans[rests[i]])
	}
	return false
}

// recur reports whether two lists of parts fill most of the grid that they span.
func recur(a, b []string) bool {
	if !varies(a) || !varies(b) {
		return false
	}
	left, right := recurrences(a), recurrences(b)
	paired := 0
	for i := range a {
		if left[i] > 1 && right[i] > 1 && (a[i] != "" || b[i] != "") {
			paired++
		}
	}
	return left[0] < len(a) && right[0] < len(b) && 2*paired >= len(a)
}

// recurrences says of each part how often it is there, apart from case and spacing.
func recurrences(parts []string) []int {
	first, counts := make(map[string]int, len(parts)), make([]int, len(parts))
	firstOf := make([]int, len(parts))
	for i, part := range parts {
		part = fold(part)
		at, known := first[part]
		if !known {
			at, first[part] = i, i
		}
		firstOf[i] = at
		counts[at]++
	}
	for i, at := range firstOf {
		counts[i] = counts[at]
	}
	return counts
}

func varies(parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return part != parts[0] })
}

// piecesOf gives the bounds of a label's words, which end at punctuation and at camel case too.
func piecesOf(label string) [][2]int {
	pieces := make([][2]int, 0, 8)
	start, previous := -1, ' '
	for i, r := range label + " " {
		inNumber := r == '.' && unicode.IsDigit(previous) && (i+1 == len(label) || !unicode.IsLetter(rune(label[i+1])))
		inWord := r >= 'a' || !strings.ContainsRune(" _,.:;/()[]<>-@", r) || inNumber
		if start >= 0 && (!inWord || unicode.IsLower(previous) && unicode.IsUpper(r) && i-start > 1) {
			pieces, start = append(pieces, [2]int{start, i}), -1
		}
		if inWord && start < 0 {
			start = i
		}
		previous = r
	}
	return pieces
}

func cutAt(label string, pieces [][2]int, n int) (a, b string) {
	if n <= 0 || n >= len(pieces) {
		return label, ""
	}
	return trimPart(label[:pieces[n][0]]), trimPart(label[pieces[n-1][1]:])
}

// cutSide takes the words that name a side out of a label.
func cutSide(label string, pieces [][2]int) (side, rest string) {
	word := func(i int) string { return strings.ToLower(label[pieces[i][0]:pieces[i][1]]) }
	first := 0
	for first < len(pieces) && !vocab.IsSideWord(word(first)) {
		first++
	}
	if rest, ok := strings.CutSuffix(label, ", was"); ok && first == len(pieces) {
		return "was", rest
	}
	// A word that names a build outranks one that only names a setting.
	for i := first + 2; first < len(pieces) && i < len(pieces); i++ {
		if vocab.LeanOf(word(i)).Strong() && !vocab.LeanOf(word(first)).Strong() && !vocab.IsSideWord(word(i-1)) && !vocab.IsFiller(word(i-1)) && !vocab.IsChangeWord(word(i)) {
			first = i
		}
	}
	last := first
	for i := first; i < len(pieces) && (vocab.IsSideWord(word(i)) || vocab.IsFiller(word(i)) || word(i) == "applying"); i++ {
		if !vocab.IsFiller(word(i)) {
			last = i
		}
	}
	if first == len(pieces) || vocab.LeanOf(label[pieces[first][0]:pieces[last][1]]) == vocab.Neither {
		return "", trimPart(label)
	}
	rest = trimPart(label[:pieces[first][0]]) + " " + trimPart(label[pieces[last][1]:])
	return label[pieces[first][0]:pieces[last][1]], strings.TrimSpace(rest)
}

// cutStrongSide is cutSide, but a mere "enable" names no side in a list that has a "before" and an "after".
func cutStrongSide(labels []string) func(string, [][2]int) (side, rest string) {
	leans := Leans(labels[:min(len(labels), mostSides)])
	if len(labels) > mostSides || slices.Min(leans) != vocab.Earlier || slices.Max(leans) != vocab.Candidate {
		return cutSide
	}
	return func(label string, pieces [][2]int) (side, rest string) {
		if side, rest = cutSide(label, pieces); !vocab.LeanOf(side).Strong() {
			return "", trimPart(label)
		}
		return side, rest
	}
}

// WithoutSide drops the words that name a side from a label.
func WithoutSide(label string) (side, rest string) {
	cut := knownSides.Get(label, func(label string) (cut [2]string) {
		cut[0], cut[1] = cutSide(label, piecesOf(label))
		return cut
	})
	return cut[0], cut[1]
}

var knownSides memo.Table[[2]string]

// trimPart drops the punctuation at a cut, with a bracket that has lost its partner.
func trimPart(part string) string {
	part = strings.TrimRight(strings.TrimLeft(part, " _,.:;/)]@"), " _,.:;/([@-")
	part = strings.TrimPrefix(part, "- ")
	if len(part) > 1 && part[0] == '-' && part[1] != '-' && len(part) > 4 {
		part = part[1:]
	}
	if !strings.ContainsAny(part, "()[]<") {
		return part
	}
	for _, pair := range []string{"()", "[]", "<>"} {
		opens, closes := strings.Count(part, pair[:1]), strings.Count(part, pair[1:])
		whole := opens == 1 && closes == 1 && part[0] == pair[0] && part[len(part)-1] == pair[1]
		// A "<" after a space or before a number compares.
		if pair == "<>" && (strings.Index(part, "<") < 1 || strings.Contains(part, " <") || vocab.HasDigit(part)) {
			continue
		}
		if opens != closes || whole {
			part = strings.Join(strings.Fields(strings.ReplaceAll(strings.ReplaceAll(part, pair[:1], " "), pair[1:], " ")), " ")
		}
	}
	return part
}

// cutOffSuffix parts "scan" and "scan_fast" from "sort" and "sort_fast". The label without the suffix takes a stand-in.
func cutOffSuffix(labels []string, pieces [][][2]int) func(string, [][2]int) (side, rest string) {
	suffixes := map[string]string{}
	for i, label := range labels[:min(len(labels), mostSides)] {
		if stem, suffix := cutAt(label, pieces[i], len(pieces[i])-1); vocab.HasLetter(suffix) && slices.Contains(labels, stem) {
			suffixes[label] = suffix
		}
	}
	distinct := slices.Compact(slices.Sorted(maps.Values(suffixes)))
	if len(distinct) != 1 || 2*len(suffixes) != len(labels) {
		return func(label string, _ [][2]int) (string, string) { return "", label }
	}
	standIn := "baseline"
	if vocab.LeanOf(distinct[0]) < 0 {
		standIn = "candidate"
	}
	return func(label string, pieces [][2]int) (string, string) {
		if stem, suffix := cutAt(label, pieces, len(pieces)-1); suffixes[label] != "" {
			return suffix, stem
		}
		return standIn, label
	}
}

// cutAtBranch parts "plainGet" and "plainGetAll" from "lockFreeGet" and "lockFreeGetAll", whose halves have unlike
// numbers of words. The first half is all that a label shares with those that open like it.
func cutAtBranch(labels []string, pieces [][][2]int) func(string, [][2]int) (a, b string) {
	word := func(i, n int) string {
		if n >= len(pieces[i]) {
			return ""
		}
		return labels[i][pieces[i][n][0]:pieces[i][n][1]]
	}
	shared := func(i, j int) (n int) {
		for word(i, n) != "" && word(i, n) == word(j, n) {
			n++
		}
		return n
	}
	trunk := len(pieces[0])
	for i := range labels {
		trunk = min(trunk, shared(0, i))
	}
	firsts, lengths := map[string]int{}, map[string]int{}
	for i := range labels {
		branch := word(i, trunk)
		if _, seen := firsts[branch]; !seen {
			firsts[branch], lengths[branch] = i, len(pieces[i])
		}
		lengths[branch] = min(lengths[branch], shared(firsts[branch], i))
	}
	return func(label string, pieces [][2]int) (a, b string) {
		if trunk >= len(pieces) {
			return label, ""
		}
		return cutAt(label, pieces, lengths[label[pieces[trunk][0]:pieces[trunk][1]]])
	}
}

// cutRemark parts "clone (with bitmaps)" at the bracket that ends it.
func cutRemark(label string, _ [][2]int) (remark, rest string) {
	if at := strings.LastIndex(label, " ("); at > 0 && strings.HasSuffix(label, ")") {
		return trimPart(label[at:]), label[:at]
	}
	return "", label
}
