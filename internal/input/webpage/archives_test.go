package webpage

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The pages have the structure that each archive's software gives them.
func TestMessages(t *testing.T) {
	const body = "Content-Type: text/plain; charset=utf-8\n\n> said\n\n       ms\nold    10\n"
	postgres := func(id string) string {
		return `<table class="table-sm message-header"><tr><th>From:</th><td>Author &lt;a(at)example(dot)org&gt;</td></tr>
<tr><th>Subject:</th><td>sort</td></tr><tr><th>Date:</th><td>2024-01-02 15:04:00</td></tr>
<tr><th>Message-ID:</th><td><a href="/message-id/x">` + id + `</a></td></tr><tr><th>Views:</th><td>Raw</td></tr></table>
<div class="message-content"><p>&gt; said</p>

<p>       ms<br>old    10</p></div>`
	}
	postgresMail := func(id, more string) string {
		return "From: Author <a@example.org>\nSubject: sort\nDate: 2024-01-02 15:04:00\nMessage-ID: <" + id + ">\n" + more + body + "\n"
	}
	entry := func(id string) string {
		return `<pre><a href=#e1 id=m1>*</a> <b>sort</b>
  2024-01-02 15:04 other
From: Author @ 2024-01-02 15:04 UTC (<a href="../../` + id + `/">permalink</a> / <a href=raw>raw</a>)

<span class=q>&gt; said
</span>
       ms
old    10

<a href=#m1 id=e1>^</a> <a href=x>permalink</a> raw reply</pre><hr>`
	}
	const entryHead = "Subject: sort\nFrom: Author\nDate: 2024-01-02 15:04 UTC\n"
	for name, c := range map[string]struct {
		source string
		want   []string
	}{
		"PostgreSQL message": {
			postgres("2@example.org") + `<h3>In response to</h3><ul class="message-responses"><li><a href="/message-id/1%40example.org">sort</a></ul>
<ul><li class="message-responses"><a href="/message-id/3%40example.org">sort</a></ul>`,
			[]string{postgresMail("2@example.org", "In-Reply-To: <1@example.org>\n")},
		},
		"PostgreSQL thread": {
			`<table class="message-header"><tr><th>Lists:<td>hackers</table>` + postgres("1@example.org") + postgres("2@example.org"),
			[]string{postgresMail("1@example.org", ""), postgresMail("2@example.org", "")},
		},
		"public-inbox message": {
			`<form><pre>search</pre></form><pre id=b>From: Author &lt;a@example.org&gt;
Subject: <a href="#r" id=t>sort</a>
Date: Tue, 2 Jan 2024 15:04:00 +0000	<a href="#r">[thread overview]</a>
Message-ID: &lt;2@example.org&gt; (<a href="raw">raw</a>)

<span class=q>&gt; said
</span>
       ms
old    10
</pre><hr><pre>next prev 12 34</pre>`,
			[]string{"From: Author <a@example.org>\nSubject: sort\nDate: Tue, 2 Jan 2024 15:04:00 +0000\nMessage-ID: <2@example.org>\n" + body},
		},
		"public-inbox thread": {
			entry("1@example.org") + entry("2@example.org") + "<pre>end of thread</pre>",
			[]string{entryHead + "Message-ID: <1@example.org>\n" + body, entryHead + "Message-ID: <2@example.org>\nReferences: <1@example.org>\n" + body},
		},
		"pipermail": {
			`<H1>[list] sort</H1><B>Author</B> <A HREF="mailto:x">a at example.org</A><BR><I>Tue Jan  2 15:04:00 UTC 2024</I><UL><LI>Next</UL>
<!--beginarticle-->
<PRE>&gt;<i> said
</I>
       ms
old    10
</PRE><!--endarticle-->`,
			[]string{"Subject: [list] sort\nFrom: Author\nDate: Tue Jan 2 15:04:00 UTC 2024\n" + body},
		},
		"another page": {`<div class="message-content"><pre>* old 10</pre></div>`, nil},
	} {
		parsed, err := Parse(c.source)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(c.want, parsed.Messages()); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}
