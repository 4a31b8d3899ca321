package render_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/render"
)

// parseMail is an independent reader. Its strict policy makes any defect an error.
const parseMail = `
import base64, email, email.policy, json, sys
message = email.message_from_binary_file(sys.stdin.buffer, policy=email.policy.strict)
assert not any(value.defects for value in message.values()), message.items()
[attachment] = message.iter_attachments()
assert attachment.get_content_type() == "application/pdf" and attachment.get_filename().endswith(".pdf")
assert message["X-Unsent"] == "1"
json.dump({
    "headers": {k: " ".join(v.split()) for k, v in message.items() if k not in ("Content-Type", "MIME-Version", "X-Unsent")},
    "body": message.get_body().get_content(),
    "pdf": base64.b64encode(attachment.get_content()).decode(),
}, sys.stdout)
`

func messageIDs(from, to int) (ids []string) {
	for i := from; i <= to; i++ {
		ids = append(ids, fmt.Sprintf("%d@example.org", i))
	}
	return ids
}

var replies = []struct {
	name, sample string
	mail         *bench.Mail
	headers      map[string]string
}{
	{"plain text", "runs", nil, map[string]string{"Subject": "Benchmark results: read-write"}},
	{"thread", "runs", &bench.Mail{
		Subject: "RE: Re: [PATCH v2] Limit memory in a way that takes a subject of well over one line to tell",
		From:    `"Author, A." <author@example.org>`, To: []string{"list@example.org"},
		Cc:        []string{"AUTHOR@example.org", "Rëviewer <reviewer@example.org>"},
		MessageID: "3@example.org", References: messageIDs(1, 2),
	}, map[string]string{
		"Subject": "Re: [PATCH v2] Limit memory in a way that takes a subject of well over one line to tell",
		"To":      `"Author, A." <author@example.org>`, "Cc": "list@example.org, Rëviewer <reviewer@example.org>",
		"In-Reply-To": "<3@example.org>", "References": "<1@example.org> <2@example.org> <3@example.org>",
	}},
	{"list sets Reply-To", "long-labels", &bench.Mail{
		Subject: strings.Repeat("Замер 🚀 ", 9) + "end", From: "author@example.org",
		ReplyTo: []string{"list@example.org"}, To: []string{"list@example.org"},
		MessageID: "99@example.org", References: messageIDs(1, 98),
	}, map[string]string{
		"Subject": "Re: " + strings.Repeat("Замер 🚀 ", 9) + "end", "To": "list@example.org", "Cc": "author@example.org",
		"In-Reply-To": "<99@example.org>",
		"References":  "<1@example.org> <" + strings.Join(messageIDs(81, 99), "> <") + ">",
	}},
	{"names in other charsets", "summaries", &bench.Mail{
		Subject: "figures", From: "=?iso-8859-2?Q?Micha=B3?= <michal@example.org>",
		To: []string{"=?koi8-r?B?6dfBzg==?= <ivan@example.org>", "=?x-none?Q?Eve?= <eve@example.org>"},
		Cc: []string{"ann@example.org <ann@example.org>", "Bob <bob at example.org>"}, ReplyTo: []string{"nobody"},
	}, map[string]string{
		"Subject": "Re: figures", "To": "Michał <michal@example.org>", "Cc": "Иван <ivan@example.org>, eve@example.org, ann@example.org",
	}},
	{"header injection", "hostile", &bench.Mail{
		Subject:   "x\r\nBcc: spy@example.org =?utf-8?q?=0A?= " + strings.Repeat("y", 2000),
		From:      "=?utf-8?q?A=0D=0ABcc=3A_spy?= <author@example.org>",
		Cc:        []string{"a@example.org\r\nBcc: spy@example.org"},
		MessageID: "1@example.org>\r\nBcc: <spy@example.org",
	}, map[string]string{
		"Subject": "Re: x Bcc: spy@example.org =?utf-8?q?=0A?= " + strings.Repeat("y", 2000),
		"To":      `"A Bcc: spy" <author@example.org>`,
	}},
}

func TestReplyAsPythonReadsIt(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	for _, c := range replies {
		t.Run(c.name, func(t *testing.T) {
			report := samples[c.sample].judge(t)
			report.Mail = c.mail
			draft := write(t, report, render.EML, render.Options{})
			for line := range strings.Lines(draft) {
				if len(line) > 1000 || !strings.HasSuffix(line, "\r\n") {
					t.Fatalf("no server need take the line %q", line)
				}
			}
			python := exec.CommandContext(t.Context(), "python3", "-c", parseMail)
			python.Stdin = strings.NewReader(draft)
			out, err := python.CombinedOutput()
			if err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			var got struct {
				Headers map[string]string
				Body    string
				PDF     []byte
			}
			if err := json.Unmarshal(out, &got); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.headers, got.Headers); diff != "" {
				t.Errorf("headers (-want +got):\n%s", diff)
			}
			if diff := cmp.Diff(write(t, report, render.Text, render.Options{Brief: true}), got.Body); diff != "" {
				t.Errorf("body (-want +got):\n%s", diff)
			}
			if string(got.PDF) != write(t, report, render.PDF, render.Options{}) {
				t.Error("the attachment is not the PDF report")
			}
		})
	}
}

func TestUnusableAddressesAreNamed(t *testing.T) {
	report := samples["summaries"].judge(t)
	report.Mail = &bench.Mail{From: "Bob <bob at example.org>", To: []string{"list@example.org"}, Cc: []string{"Bob <bob at example.org>"}}
	want := []string{
		`the reply leaves out "Bob <bob at example.org>", which is not a usable address; add it by hand if it is needed`,
		"the reply has no To, as the post gives no usable From or Reply-To; add one before you send it",
	}
	if diff := cmp.Diff(want, render.Hints(report, render.EML)); diff != "" {
		t.Error(diff)
	}
	if hints := render.Hints(report, render.Text); hints != nil {
		t.Errorf("without a reply: %q", hints)
	}
}
