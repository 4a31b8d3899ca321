package batch

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/benchsig/benchsig/internal/input/header"
	"github.com/benchsig/benchsig/internal/job/browse"
	"github.com/benchsig/benchsig/internal/job/excerpt"
	"github.com/benchsig/benchsig/internal/job/thread"
	"github.com/benchsig/benchsig/internal/nothing"
)

// suspect is a message that passed the screen.
type suspect struct {
	post
	passages []thread.Passage
	// large is set if it takes much memory to read.
	large bool
	// lone has the lines of a message whose figures may be one side of a comparison.
	lone []excerpt.Excerpt
	err  error
}

// studiesInMemory is the room for studies. One that does not fit is read again when it is needed.
const studiesInMemory = 32 << 20

// weigh is the second pass. It reads the suspects that are no echo of an earlier one.
func (s *scan) weigh(ctx context.Context) error {
	slices.SortStableFunc(s.suspects, func(a, b *suspect) int { return thread.Compare(a.Message, b.Message) })
	var echoes thread.Echoes
	for i, each := range s.suspects {
		each.thread = s.threads.Root(each.thread)
		each.echo, each.passages = echoes.Add(i, each.thread, each.Subject, each.passages), nil
	}
	var oneLarge sync.Mutex
	done, room := int64(0), studiesInMemory
	return inOrder(ctx, longLead, slices.Values(s.suspects),
		func(each *suspect) *suspect {
			if each.echo.Whole {
				return each
			}
			if each.large {
				oneLarge.Lock()
				defer oneLarge.Unlock()
			}
			_, each.err = guarded(func() (none struct{}, err error) { return none, each.weigh(&s.options) })
			return each
		},
		func(each *suspect) error {
			done++
			s.options.progress(Weighing, done, int64(len(s.suspects)))
			if each.study != nil {
				if size := footprint(each.study); size <= room {
					room -= size
				} else {
					each.study = nil
				}
			}
			s.file(each)
			return nil
		})
}

// weigh looks for results in the message. To find none is no error.
func (s *suspect) weigh(options *Options) error {
	input, h, err := s.load()
	if err != nil {
		return err
	}
	study, err := read(options.Reading, input)
	if empty, ok := errors.AsType[nothing.Error](err); ok {
		// Several lone sides are more likely a comparison that was missed.
		if study = empty.LoneSides(); len(study.Experiments) == 1 {
			s.lone, s.spans = loneExcerpts(study), spansOf(study)
			s.takeList(h)
		}
		return nil
	}
	if err != nil {
		return err
	}
	s.figures, s.spans = thread.FiguresOf(study), spansOf(study)
	// Many may wait for their turn, so a large one is not held even now.
	if s.rejected == "" && footprint(study) < studiesInMemory/8 {
		s.study = study
	}
	s.takeList(h)
	return nil
}

// takeList reads the fields that the first pass skipped, and that only a message in the index needs.
func (s *suspect) takeList(h *header.Header) {
	s.author = cmp.Or(s.author, h.Author())
	s.list = browse.List{ArchivedAt: cmp.Or(h.Get("Archived-At"), h.Get("X-Archived-At")), Archive: h.Get("List-Archive"), ID: h.Get("List-Id")}
}

// file puts a suspect with the posts or the one-sided messages, or counts it as skipped.
func (s *scan) file(each *suspect) {
	hasResults := func(origin int) bool { return len(s.suspects[origin].figures) > 0 }
	switch {
	case each.err != nil:
		if s.tally.skip(cmp.Or(each.rejected, unreadable)); each.rejected == "" {
			s.tally.addFault(&each.post, each.err)
		}
		return
	case each.rejected != "":
		s.tally.skip(each.rejected)
	case len(each.lone) > 0:
		s.oneSided = append(s.oneSided, &oneSided{each.post, each.lone})
	case slices.ContainsFunc(each.echo.Origins, hasResults) && len(each.figures) == 0:
		s.tally.skip(repeated)
	case len(each.figures) == 0:
		s.tally.skip(noResults)
	}
	if len(each.figures) > 0 {
		s.posts = append(s.posts, &each.post)
	}
}
