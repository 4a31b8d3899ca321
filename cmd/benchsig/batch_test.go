package main

import (
	"os"
	"testing"
)

func TestBatch(t *testing.T) {
	list := load(t, "../../fixtures/archives/list.mbox")
	inScratchFolder(t)
	save(t, "list.mbox", list)
	save(t, "chart.png", "\x89PNG\r\n")
	save(t, "index.html", "mine")
	checkAll(t, []invocation{
		{args: "batch list.mbox -o out", stdout: "5 messages, 3 with results in 2 threads"},
		{args: "batch -o out", stdin: list, stdout: "PDFs: 0 drawn, 2 current, 0 removed"},
		{args: "batch . -o out -f json", stdout: "1 file passed over"},
		{args: "batch list.mbox -o out -f json --until 2024-03-06", stdout: "2 with results in 1 thread"},
		{args: "batch list.mbox -o out -f json --since 2024-04", stdout: "3 before --since"},
		{args: "batch list.mbox -o out -f json --match LOG|nothing", stdout: "1 with results"},
		{args: "batch list.mbox -o out -f json --match [PATCH]", code: 3, stdout: "5 with a subject", stderr: "nothing to compare"},
		{args: "batch list.mbox", code: 2, stderr: "pass -o DIR"},
		{args: "batch list.mbox -o .", code: 2, stderr: "index.html was not written by benchsig batch"},
		{args: "batch . -o .", code: 2, stderr: "both an archive and the output"},
		{args: "batch list.mbox -o post.txt", code: 2, stderr: "cannot make the folder post.txt"},
		{args: "batch absent -o none", code: 2, stderr: "cannot read absent"},
		{args: "batch chart.png -o none", code: 2, stderr: "a PNG image"},
		{args: "batch list.mbox -o none -f pdf", code: 2, stderr: "only json"},
		{args: "batch list.mbox -o none --since May", code: 2, stderr: "give a date such as"},
		{args: "batch list.mbox -o none --since 2025 --until 2024", code: 2, stderr: "later than --until"},
		{args: "batch list.mbox -o none --match (", code: 2, stderr: "missing closing )"},
		{args: "help batch", stdout: "--since DATE"},
	})
	if _, err := os.Stat("none"); err == nil || load(t, "index.html") != "mine" {
		t.Error("a run that was refused changed the folder")
	}
}

func TestThreadOnPlainInput(t *testing.T) {
	list := load(t, "../../fixtures/archives/list.mbox")
	const empty = "From author@example.org Mon May  6 09:00:00 2024\nFrom: author@example.org\nSubject: hello\n\nHello.\n"
	checkAll(t, []invocation{
		{stdin: list, stdout: "2024-03-06 Author", stderr: "--noise"},
		{args: "-f eml", stdin: list, stdout: "In-Reply-To: <log-1@example.org>", stderr: "--noise"},
		{args: "-b before", stdin: list, stdout: "A message was left out", stderr: "--noise"},
		{args: "-b absent", stdin: list, code: 2, stderr: "standard input:1 <sort-1@example.org>: "},
		{args: "--fail-on-regression", stdin: list, code: 1, stdout: slower, stderr: "regression: 2024-03-04 Author"},
		{args: "explain", stdin: list, stdout: `=== "standard input:23"`},
		{stdin: empty + empty, code: 3, stderr: "in any of the 2 messages"},
	})
}
