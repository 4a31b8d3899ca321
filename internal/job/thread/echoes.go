package thread

import "slices"

// Passage is the lines of a message that may be results, at one depth of quoting.
type Passage struct {
	Depth int
	// Lines are digests, sorted.
	Lines []uint64
}

// Echoes finds the passages that are, line for line, a part of an earlier one, and so need not be read.
// The zero value has met none.
type Echoes struct {
	heard  []heard
	byLine map[uint64][]int32
}

type heard struct {
	Passage
	message int
	thread  Thread
	topic   string
}

// Echo is what a message has of earlier ones.
type Echo struct {
	// Origins are their numbers, and Quotes the depths at which it quotes them.
	Origins, Quotes []int
	// Whole is set if it has nothing else.
	Whole bool
}

// Add takes the passages of the next message, by date. The thread is a root of the Forest.
func (e *Echoes) Add(message int, thread Thread, subject string, passages []Passage) Echo {
	echo := Echo{Whole: true}
	topic := plainSubject(subject, func(string) bool { return true })
	for _, passage := range passages {
		next := heard{passage, message, thread, topic}
		origin, ok := e.origin(next)
		if !ok {
			e.record(next)
			echo.Whole = false
			continue
		}
		if echo.Origins = append(echo.Origins, origin); passage.Depth > 0 {
			echo.Quotes = append(echo.Quotes, passage.Depth)
		}
	}
	return echo
}

func (e *Echoes) origin(h heard) (message int, ok bool) {
	var fewest []int32
	for i, line := range h.Lines {
		if holders := e.byLine[line]; i == 0 || len(holders) < len(fewest) {
			fewest = holders
		}
	}
	for _, i := range fewest[max(0, len(fewest)-maxCandidates):] {
		if earlier := e.heard[i]; earlier.message != h.message && h.echoes(earlier) {
			return earlier.message, true
		}
	}
	return 0, false
}

func (h heard) echoes(earlier heard) bool {
	// A few lines may agree by chance. What a message says itself is no echo of a quotation, whatever the senders' clocks said.
	const conclusiveLines = 6
	related := h.thread == earlier.thread || h.topic != "" && h.topic == earlier.topic
	return (related || len(h.Lines) >= conclusiveLines) && (h.Depth > 0 || earlier.Depth == 0) &&
		!slices.ContainsFunc(h.Lines, func(line uint64) bool {
			_, found := slices.BinarySearch(earlier.Lines, line)
			return !found
		})
}

func (e *Echoes) record(h heard) {
	if e.byLine == nil {
		e.byLine = map[uint64][]int32{}
	}
	for _, line := range h.Lines {
		e.byLine[line] = append(e.byLine[line], int32(len(e.heard)))
	}
	e.heard = append(e.heard, h)
}
