package mbox

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

const (
	date      = "Mon Jan 1 10:00:00 2024"
	separator = "From author@example.org Mon Jan  1 10:00:00 2024\n"
	patch     = "From 0123abcd Mon Sep 17 00:00:00 2001\nSubject: patch\n"
)

func scanAll(t *testing.T, scanner *Scanner) []Message {
	t.Helper()
	var messages []Message
	for {
		message, err := scanner.Next()
		if errors.Is(err, io.EOF) {
			return messages
		} else if err != nil {
			t.Fatal(err)
		}
		messages = append(messages, message)
	}
}

var splitCases = []struct {
	name, input string
	want        []string
}{
	{"empty", "", nil},
	{"no blank line between", separator + "A: 1\n\nx\n" + separator + "A: 2\n", []string{"A: 1\n\nx\n", "A: 2\n"}},
	{"mboxrd", separator + "A: 1\n\n>From a\n>>From b\n> From c\nx>From d\n", []string{"A: 1\n\nFrom a\n>From b\n> From c\nx>From d\n"}},
	{
		"pipermail", "From a at example.org  Mon Jan  1 10:00:00 2024\nA: 1\n\nFrom here on\nNote: x\n\nFrom a run on Mon Jan 1 10:00:00 2024\nwe see\n",
		[]string{"A: 1\n\nFrom here on\nNote: x\n\nFrom a run on Mon Jan 1 10:00:00 2024\nwe see\n"},
	},
	{"zones and CRLF", "From - Mon Jan 01 10:00 +0100 2024\r\nA: 1\r\nFrom 1@x Tue Jan 02 10:00:00 2024 UTC\r\nA: 2\r\n", []string{"A: 1\r\n", "A: 2\r\n"}},
	{"patch inside a message", separator + "A: 1\n\n" + patch, []string{"A: 1\n\n" + patch}},
	{"series of patches", patch + patch, []string{"Subject: patch\n", "Subject: patch\n"}},
	{"broken and empty messages", "junk\n" + separator + "\x00\n" + separator + separator + "A: 1", []string{"junk\n", "\x00\n", "", "A: 1"}},
}

func TestSplit(t *testing.T) {
	for _, c := range splitCases {
		var got []string
		for _, message := range scanAll(t, NewScanner(strings.NewReader(c.input), 1000)) {
			got = append(got, message.Text)
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s:\n%s", c.name, diff)
		}
	}
}

func TestSeparatorAcrossReads(t *testing.T) {
	for _, edge := range []int{bufferSize - lookAhead, bufferSize} {
		for length := edge - 120; length < edge+10; length++ {
			first := "A: " + strings.Repeat("x", length) + "\n"
			got := scanAll(t, NewScanner(strings.NewReader(separator+first+separator+"A: 2\n"), 2*bufferSize))
			if len(got) != 2 || got[0].Text != first || got[1] != (Message{Text: "A: 2\n", Date: date, Line: 3}) {
				t.Fatalf("after %d bytes: wrong split into %d messages", length, len(got))
			}
		}
	}
}

func TestMessageOverTheLimit(t *testing.T) {
	const lines = 2 * bufferSize
	got := scanAll(t, NewScanner(strings.NewReader(separator+"A: 1\n"+strings.Repeat("x\n", lines)+separator+"A: 2\n"), bufferSize))
	if len(got) != 2 || !got[0].TooLarge || !strings.HasPrefix(got[0].Text, "A: 1\n") || len(got[0].Text) > bufferSize {
		t.Fatalf("the large message was not cut off, among %d", len(got))
	}
	if want := (Message{Text: "A: 2\n", Date: date, Line: lines + 3}); got[1] != want {
		t.Errorf("got %+v, want %+v", got[1], want)
	}
}

func TestErrorComesWithTheMessageThatItBroke(t *testing.T) {
	scanner := NewScanner(io.MultiReader(strings.NewReader(separator+"A: 1\n"+separator+"A: 2"), iotest.ErrReader(io.ErrClosedPipe)), 100)
	if message, err := scanner.Next(); message.Text != "A: 1\n" || err != nil {
		t.Errorf("first: %+v, %v", message, err)
	}
	if message, err := scanner.Next(); message.Line != 3 || !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("second: %+v, %v", message, err)
	}
}

// splitByLines is the plain way to do what the scanner does with a buffer.
func splitByLines(input string, escaped *regexp.Regexp) []Message {
	var messages []Message
	ofPatches := false
	for number := 1; input != ""; number++ {
		date, _, starts := Cut(input)
		ofPatches = ofPatches || number == 1 && date == patchDate
		starts = starts && (date != patchDate || ofPatches)
		line, rest, ended := strings.Cut(input, "\n")
		if input = rest; ended {
			line += "\n"
		}
		if starts {
			messages = append(messages, Message{Date: date, Line: number})
			continue
		}
		if number == 1 {
			messages = []Message{{Line: 1}}
		}
		last := &messages[len(messages)-1]
		if last.Text != "" && escaped.MatchString(line) {
			line = line[1:]
		}
		last.Text += line
	}
	return messages
}

func FuzzScanner(f *testing.F) {
	for _, c := range splitCases {
		f.Add(c.input, uint8(0))
		f.Add(c.input, uint8(30))
	}
	escaped := regexp.MustCompile(`^>+From `)
	f.Fuzz(func(t *testing.T, input string, shift uint8) {
		// A small buffer, and a first line that nearly fills it, bring the input to the buffer's edge.
		const size = 6 * lookAhead
		if shift > 0 {
			input = strings.Repeat("x", size-lookAhead-int(shift)) + "\n" + input
		}
		scanner := &Scanner{source: strings.NewReader(input), limit: len(input), buffer: make([]byte, size), line: 1}
		got, want := scanAll(t, scanner), splitByLines(input, escaped)
		if !slices.Equal(got, want) {
			t.Error(cmp.Diff(want, got))
		}
	})
}
