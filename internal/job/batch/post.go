package batch

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/internal/input/header"
	"github.com/benchsig/benchsig/internal/job/browse"
	"github.com/benchsig/benchsig/internal/job/excerpt"
	"github.com/benchsig/benchsig/internal/job/thread"
	"github.com/benchsig/benchsig/internal/notekind"
	"github.com/benchsig/benchsig/parse"
	"github.com/benchsig/benchsig/verdict"
)

// post is a message with results.
type post struct {
	thread.Message
	thread thread.Thread
	author string
	place  string
	list   browse.List
	// file names a post that is a file without a mail header.
	file       string
	unfinished bool
	rejected   Reason

	// Where there is no room for its study, a post is read again from its text.
	study *bench.Study
	text  spooled
	// screened is what parse.Glance left in a mail.
	screened any
	// echo is what earlier suspects have of it, which is not read again.
	echo thread.Echo
	// remarks are what other messages of its thread add to its notes.
	remarks []bench.Note
	// figures, spans and repeats have an entry for each experiment.
	figures []thread.Figures
	spans   []span
	repeats []bool
}

// result is the judgement of what a post was the first to say.
type result struct {
	*post
	report   *verdict.Report
	excerpts []excerpt.Excerpt
}

func (p *post) judge(options *Options) (result, error) {
	return guarded(func() (result, error) {
		study, err := p.news(options)
		if err != nil {
			return result{}, err
		}
		report, err := verdict.Judge(study, options.Settings)
		if err != nil {
			return result{}, err
		}
		return result{post: p, report: report, excerpts: excerpt.Of(study)}, nil
	})
}

// read is a variable so that a test can make it fail.
var read = parse.Read

// load gives the post as an input, and its whole header.
func (p *post) load() (parse.Input, *header.Header, error) {
	text, err := p.text.load()
	if err != nil {
		return parse.Input{}, nil, err
	}
	unmarked := strings.TrimPrefix(text, "\ufeff")
	h, body := header.Split(unmarked)
	if p.screened == nil {
		return parse.Input{Name: p.file, Data: strings.NewReader(text)}, &h, nil
	}
	message := header.NewMessage(unmarked, &h, body)
	message.Screened, message.Echoed = p.screened, p.echo.Quotes
	return parse.Input{Data: message}, &h, nil
}

// reading returns a copy of the post's study.
func (p *post) reading(options *Options) (*bench.Study, error) {
	if p.study != nil {
		study := *p.study
		study.Notes = slices.Clip(study.Notes)
		return &study, nil
	}
	input, _, err := p.load()
	if err != nil {
		return nil, err
	}
	study, err := read(options.Reading, input)
	if err != nil {
		return nil, err
	}
	if len(study.Experiments) != len(p.repeats) {
		return nil, errors.New("benchsig read it differently the second time; please report this bug")
	}
	return study, nil
}

// footprint is roughly the memory that a study holds on to.
func footprint(study *bench.Study) int {
	const perRun, perSeries = 48, 256
	size := 0
	for _, source := range study.Sources {
		size += len(source.Text)
	}
	for _, experiment := range study.Experiments {
		for _, series := range experiment.Series {
			size += perSeries + perRun*cap(series.Runs)
		}
	}
	return size
}

// news leaves out the experiments that were posted before.
func (p *post) news(options *Options) (*bench.Study, error) {
	study, err := p.reading(options)
	if err != nil {
		return nil, err
	}
	all, quoted := study.Experiments, false
	study.Experiments = nil
	for i, experiment := range all {
		if !p.repeats[i] {
			study.Experiments = append(study.Experiments, experiment)
			quoted = quoted || p.figures[i].Quoted
		}
	}
	note := func(kind, text string) { study.Notes = append(study.Notes, bench.Note{Kind: kind, Text: text}) }
	if slices.Contains(p.repeats, true) {
		note(notekind.Repeats, fmt.Sprintf("Left out as posted before: %d of the %d experiments in this message.", len(all)-len(study.Experiments), len(all)))
	}
	if quoted {
		note(notekind.Quoted, "Quoted figures count at this message, as no earlier one was found with them.")
	}
	if p.unfinished {
		note(notekind.Unfinished, "The message ends in the middle of a line, so its last figure may be cut short.")
	}
	study.Notes = append(study.Notes, p.remarks...)
	return study, nil
}
