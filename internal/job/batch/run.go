package batch

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/benchsig/benchsig/internal/input/archive"
	"github.com/benchsig/benchsig/internal/job/outdir"
	"github.com/benchsig/benchsig/internal/job/thread"
)

// Output says where a run writes, and what.
type Output struct {
	Folder string
	// OnlyJSON leaves out the index and the PDFs.
	OnlyJSON bool
	// Version is that of the program. Another one draws the PDFs again.
	Version string
}

// ErrNoMessages means that the input is no archive, and that nothing was written.
var ErrNoMessages = errors.New("no message could be read; give an mbox, a Maildir, a folder of posts or a public-inbox repository")

// Run reports on an archive. After an error, the tally says how far it came.
func Run(ctx context.Context, source *archive.Archive, output Output, options Options) (*Tally, error) {
	folder, err := outdir.Open(output.Folder, output.OnlyJSON)
	if err != nil {
		return &Tally{}, err
	}
	defer folder.Close()
	s, err := scanArchive(ctx, source, options)
	if err != nil {
		return &Tally{}, err
	}
	defer s.spool.close()
	if s.tally.readNothing() {
		return &s.tally, ErrNoMessages
	}
	r := run{scan: s, output: output, folder: folder}
	return &s.tally, r.write(ctx)
}

// run is the passes after the first.
type run struct {
	*scan
	output Output
	folder *outdir.Folder
	topics []*topic
	// topicOf is not written to once the passes begin, so they may share it.
	topicOf map[thread.Thread]*topic
	rows    []row
}

// topic is a thread with results.
type topic struct {
	id     string
	opener thread.Message
	// pdf is the path of its report within the folder, and linked is that too once the report is drawn.
	pdf, linked string
	// posts are those that were judged, and digest sums up all that they said.
	posts  []*post
	digest [sha256.Size]byte
}

// write puts the index in place last, so that it never links to a PDF that is not there.
func (r *run) write(ctx context.Context) error {
	r.findTopics()
	if err := r.folder.WriteResults(func(w io.Writer) error { return r.judgeAll(ctx, w) }); err != nil {
		return err
	}
	if r.output.OnlyJSON {
		return nil
	}
	if err := r.drawAll(ctx); err != nil {
		return err
	}
	if err := r.folder.WriteIndex(r.writeIndex); err != nil {
		return err
	}
	return r.removeStale()
}

// removeStale removes the PDFs of an earlier run only if this one has read all that they may have come from.
// A mailbox that is cut at the end of a line shows only by the threads that it lacks.
func (r *run) removeStale() (err error) {
	stale := r.folder.Stale()
	unseen := map[outdir.ThreadMark]bool{}
	for _, pdf := range stale {
		unseen[pdf.Thread] = true
	}
	for _, mark := range r.seen {
		delete(unseen, mark)
	}
	if r.cutShort || r.tally.Skipped[unreadable] > 0 || len(unseen) > 0 {
		r.tally.Kept = len(stale)
		return nil
	}
	r.tally.Removed, err = r.folder.Remove(stale)
	return err
}

func (r *run) findTopics() {
	r.topicOf = map[thread.Thread]*topic{}
	uses := map[string]int{}
	for _, p := range r.posts {
		if r.topicOf[p.thread] != nil {
			continue
		}
		t := &topic{opener: r.threads.Opener(p.thread)}
		t.id = threadID(t.opener)
		if uses[t.id]++; uses[t.id] > 1 {
			t.id = fmt.Sprintf("%s (%d)", t.id, uses[t.id])
		}
		if !r.output.OnlyJSON {
			t.pdf = r.folder.NamePDF(t.opener.Date, t.opener.Subject, t.id)
		}
		r.topicOf[p.thread], r.topics = t, append(r.topics, t)
	}
}

// entry is a result as results.jsonl shows it.
type entry struct {
	result
	line string
	err  error
}

func (r *run) entryFor(p *post) entry {
	e, err := guarded(func() (e entry, err error) {
		in := r.topicOf[p.thread]
		if e.result, err = p.judge(&r.options); err != nil {
			return e, err
		}
		e.line, err = e.jsonLine(in)
		return e, err
	})
	e.post, e.err = p, err
	return e
}

// judgeAll writes results.jsonl to w.
func (r *run) judgeAll(ctx context.Context, w io.Writer) error {
	done := int64(0)
	return inOrder(ctx, shortLead, slices.Values(r.posts), r.entryFor, func(e entry) error {
		done++
		r.options.progress(Judging, done, int64(len(r.posts)))
		if e.err == nil {
			return r.add(e, w)
		}
		r.tally.skip(unreadable)
		r.tally.addFault(e.post, e.err)
		return nil
	})
}

func (r *run) add(e entry, results io.Writer) error {
	r.tally.count(e.report)
	t := r.topicOf[e.thread]
	if t.posts = append(t.posts, e.post); len(t.posts) == 1 {
		r.tally.Threads++
	}
	t.digest = sha256.Sum256(append(t.digest[:], e.line...))
	_, err := io.WriteString(results, e.line)
	return err
}
