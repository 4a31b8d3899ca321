package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"github.com/benchsig/benchsig/internal/job/rounds"
)

// statusLine shows progress on a terminal. It is drawn only between commands, so it takes no time from them.
type statusLine struct {
	out io.Writer
	// columns is 0 where out is no terminal.
	columns int
	shown   int
	drawn   time.Time
	stage   string
}

func newStatusLine(out io.Writer) *statusLine {
	line := &statusLine{out: out}
	if file, ok := out.(*os.File); ok && isTerminal(out) && os.Getenv("TERM") != "dumb" {
		columns, _, _ := term.GetSize(int(file.Fd()))
		line.columns = cmp.Or(columns, 80)
	}
	return line
}

func (l *statusLine) show(p rounds.Progress) {
	const throttle = 50 * time.Millisecond
	if l.columns == 0 || p.Stage == "" && l.stage == "" && l.shown > 0 && time.Since(l.drawn) < throttle {
		return
	}
	text := runewidth.Truncate(describeProgress(p), l.columns-1, "...")
	fmt.Fprint(l.out, "\r", runewidth.FillRight(text, l.shown))
	l.shown, l.drawn, l.stage = runewidth.StringWidth(text), time.Now(), p.Stage
}

func describeProgress(p rounds.Progress) string {
	if p.Stage != "" {
		return p.Stage + ": " + p.Variant
	}
	text := fmt.Sprintf("round %d of up to %d", p.Round, p.Most)
	if p.Left > 0 {
		text += fmt.Sprintf(", at most %v left", max(time.Second, p.Left.Round(time.Second)))
	}
	if p.Noise > 0 {
		text += ", noise " + rounds.Percent(p.Noise)
	}
	return text + ": " + p.Variant
}

func (l *statusLine) say(sentence string) {
	l.clear()
	complain(l.out, sentence)
}

func (l *statusLine) clear() {
	if l.shown > 0 {
		fmt.Fprint(l.out, "\r", strings.Repeat(" ", l.shown), "\r")
		l.shown = 0
	}
}
