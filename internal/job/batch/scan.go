// Package batch finds, judges and reports the results in an archive.
//
// The first pass screens every message, and keeps only its place in a thread. The few
// that may have results are held, in a temporary file if they are many. The second pass
// reads those that are no echo of an earlier one. Once the repeats are known, later
// passes judge and draw what counts.
package batch

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/benchsig/benchsig/internal/input/archive"
	"github.com/benchsig/benchsig/internal/input/unpack"
	"github.com/benchsig/benchsig/internal/job/outdir"
	"github.com/benchsig/benchsig/internal/job/thread"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

// Options say what to look for and how to judge it.
type Options struct {
	Filter   Filter
	Reading  parse.Options
	Settings verdict.Settings
	// Progress, if set, is told now and then how far a stage has come. A total of 0 is unknown.
	Progress func(stage Stage, done, total int64)
	// ByVersion makes Report show each benchmark across the messages, and not each message in turn.
	ByVersion bool
}

// Stage is a part of the work.
type Stage string

// The stages. Reading counts bytes, weighing and judging messages, and drawing threads.
const (
	Reading  Stage = "reading"
	Weighing Stage = "weighing"
	Judging  Stage = "judging"
	Drawing  Stage = "drawing"
)

func (o *Options) progress(stage Stage, done, total int64) {
	if o.Progress != nil {
		o.Progress(stage, done, total)
	}
}

// Filter picks messages. Its zero value picks all.
type Filter struct {
	// Since is the first instant that counts, and Before the first that no longer does.
	Since, Before time.Time
	Subject       *regexp.Regexp
}

// rejects returns why a message is left out, or "".
func (f Filter) rejects(message thread.Message) Reason {
	switch {
	case message.Date.IsZero() && (!f.Since.IsZero() || !f.Before.IsZero()):
		return undated
	case !f.Before.IsZero() && !message.Date.Before(f.Before):
		return tooLate
	case !f.Since.IsZero() && message.Date.Before(f.Since):
		return tooEarly
	case f.Subject != nil && !f.Subject.MatchString(message.Subject):
		return unmatched
	}
	return ""
}

// scan is what the first two passes found.
type scan struct {
	options  Options
	threads  thread.Forest
	suspects []*suspect
	// posts are the messages with results. After settle, they are those that count, oldest first.
	posts []*post
	// oneSided are likewise the messages with lone figures.
	oneSided []*oneSided
	// seen has the mark that a thread would have for each message, were that its first.
	seen []outdir.ThreadMark
	// cutShort is set if a mailbox ends in the middle of a line.
	cutShort bool
	spool    spool
	tally    Tally
}

func scanArchive(ctx context.Context, source *archive.Archive, options Options) (*scan, error) {
	s := &scan{options: options}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// One large message at a time, and one that unpacks to be large, bounds the memory on any number of cores.
	large := make(chan struct{}, 1)
	var unpacking sync.Mutex
	err := inOrder(ctx, shortLead, chunks(ctx, source.Messages(), large),
		func(c chunk) examined {
			result := examined{scanned: make([]scannedMessage, 0, len(c.messages)), large: c.large()}
			for _, message := range c.messages {
				swells := mayUnpackLarge(message.Text)
				if swells {
					unpacking.Lock()
				}
				seen := examine(message, &options)
				seen.large = swells || len(message.Text) > largeSize
				result.scanned = append(result.scanned, seen)
				if swells {
					unpacking.Unlock()
				}
			}
			return result
		},
		func(result examined) error {
			for _, each := range result.scanned {
				if err := s.record(each); err != nil {
					return err
				}
			}
			if result.large {
				<-large
			}
			done, total := source.Progress()
			options.progress(Reading, done, total)
			return nil
		})
	if err == nil {
		err = s.weigh(ctx)
	}
	if err != nil {
		s.spool.close()
		return nil, err
	}
	s.settle()
	s.settleOneSided()
	return s, nil
}

// chunk is enough messages to be worth handing to another core.
type chunk struct {
	messages []archive.Message
	size     int
}

const (
	chunkSize = 256 << 10
	largeSize = 1 << 20
)

func (c chunk) large() bool { return c.size > largeSize }

// mayUnpackLarge finds a compressed attachment in a message that is large once that has grown as logs do.
func mayUnpackLarge(text string) bool {
	const growth = 32
	return len(text)*growth > largeSize && unpack.HoldsCompressedPart(text)
}

type examined struct {
	scanned []scannedMessage
	large   bool
}

func chunks(ctx context.Context, messages iter.Seq[archive.Message], large chan<- struct{}) iter.Seq[chunk] {
	const overhead = 1 << 10
	return func(yield func(chunk) bool) {
		var next chunk
		for message := range messages {
			next.messages, next.size = append(next.messages, message), next.size+len(message.Text)+overhead
			if next.size < chunkSize {
				continue
			}
			if next.large() {
				select {
				case large <- struct{}{}:
				case <-ctx.Done():
				}
			}
			if !yield(next) {
				return
			}
			next = chunk{}
		}
		yield(next)
	}
}

func (s *scan) record(seen scannedMessage) error {
	if errors.Is(seen.fault, archive.ErrNotMessage) {
		s.tally.OtherFiles = append(s.tally.OtherFiles, seen.place)
		return nil
	}
	s.tally.Messages++
	s.seen = append(s.seen, outdir.MarkOf(threadID(seen.Message)))
	s.cutShort = s.cutShort || seen.unfinished
	seen.thread = s.threads.Add(seen.Message)
	if seen.fault != nil && seen.rejected == "" || seen.unread {
		s.tally.addFault(&seen.post, seen.fault)
	}
	switch {
	case seen.unread:
		s.tally.skip(unreadable)
	case len(seen.passages) == 0:
		s.tally.skip(cmp.Or(seen.rejected, noResults))
	default:
		var err error
		seen.text, err = s.spool.add(seen.body)
		s.suspects = append(s.suspects, &suspect{post: seen.post, passages: seen.passages, large: seen.large})
		return err
	}
	return nil
}

// settle leaves the posts that count. Those that the filter rejects were needed
// up to here, so that a result of theirs is not credited to a reply.
func (s *scan) settle() {
	all := make([]thread.Post, len(s.posts))
	for i, p := range s.posts {
		all[i] = thread.Post{Thread: p.thread, Subject: p.Subject, Figures: p.figures}
	}
	for i, repeats := range thread.Repeats(all) {
		s.posts[i].repeats = repeats
	}
	s.posts = slices.DeleteFunc(s.posts, func(p *post) bool {
		if p.rejected == "" && !slices.Contains(p.repeats, false) {
			s.tally.skip(repeated)
			return true
		}
		return p.rejected != ""
	})
}
