package header

import (
	"strings"
	"testing"
	"time"
)

func TestTime(t *testing.T) {
	want := time.Date(2024, 1, 2, 15, 4, 0, 0, time.UTC)
	for _, text := range []string{
		"Tue, 2 Jan 2024 18:04:00 +0300", "Tue,  2 Jan 2024\n 07:04:00 -0800 (PST)", "2 Jan 24 15:04 GMT", "Tue, 02 Jan 2024 10:04:00 EST",
		"Tue Jan  2 15:04:00 2024", "Tue Jan  2 07:04:00 PST 2024", "2024-01-02 15:04:00", "2024-01-02 15:04 UTC",
	} {
		if got := Time(text); !got.Equal(want) {
			t.Errorf("%q: got %v", text, got)
		}
	}
	if got := Time("last week"); !got.IsZero() {
		t.Errorf("got %v for no date", got)
	}
}

func TestTimeIsTheSameInEveryZone(t *testing.T) {
	const text = "Tue Jan  2 15:04:00 CST 2024"
	want := Time(text)
	defer func(zone *time.Location) { time.Local = zone }(time.Local)
	time.Local = time.FixedZone("CST", 8*60*60)
	if got := Time(text); !got.Equal(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSplitLosesNoText(t *testing.T) {
	const field = "old: 1 2 3\n"
	long := strings.Repeat(field, maxSize/len(field))
	for text, want := range map[string]string{
		"": "", "1\n": "1\n", " a: 1\n": " a: 1\n", "\n1": "1", "A: 1": "", "A: 1\n 2\n\n3": "3",
		"A: 1\nno field\n more\nB: 2\n": "no field\n more\nB: 2\n",
		long + field + field:            field + field,
	} {
		if _, got := Split(text); got != want {
			t.Errorf("%.40q: got body %.40q, want %q", text, got, want)
		}
	}
}

func TestSplitLeavesOutWhatServersAdded(t *testing.T) {
	h, body := Split("Received: from a\n\tby b\nX-Spam-Score: 1\n 2\nSubject: one\n two\nReceived: from c\nX-Archived-At: here\nFrom: me\n\nX-Ray: 3\n")
	var got []string
	for fields := h.Fields(); fields.Next(); {
		got = append(got, fields.Key()+"="+fields.Value())
	}
	if want := "Received=from a, Subject=one two, X-Archived-At=here, From=me"; strings.Join(got, ", ") != want || body != "X-Ray: 3\n" || !h.IsMail() {
		t.Errorf("got %q with the body %q", got, body)
	}
	if h, body := Split("Subject: one\nX-rays took 3 s: too long\n\n"); h.Err == nil || body != "X-rays took 3 s: too long\n\n" {
		t.Errorf("got the body %q and the error %v", body, h.Err)
	}
}
