package parse

import (
	"cmp"
	"fmt"

	"github.com/benchsig/benchsig/bench"
	"github.com/benchsig/benchsig/parse/internal/build"
	"github.com/benchsig/benchsig/parse/internal/dictate"
	"github.com/benchsig/benchsig/parse/internal/lines"
	"github.com/benchsig/benchsig/parse/internal/open"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/weigh"
)

// Read finds the experiments in the inputs. Inputs that each hold one side are
// the variants of one comparison; inputs that each hold a whole comparison stay apart.
//
// Where the inputs are readable and hold no comparison, the error wraps ErrNothingToCompare.
func Read(options Options, inputs ...Input) (*bench.Study, error) {
	r, err := read(options, inputs)
	if err != nil {
		return nil, err
	}
	if len(r.study.Experiments) == 0 {
		return nil, r.suggestHistory(options, nothingError{r})
	}
	return r.study, nil
}

// reading is a study with the account of how it was read.
type reading struct {
	*weigh.Result
	groups    []*build.Group
	study     *bench.Study
	inputs    []Input
	dictation dictate.Reader
	picked    lines.Ranges
	history   bool
	documents []*roles.Document
	// stored has the experiments of files that state them outright, which need no assembling.
	stored []storedFile
	// opened keeps the mail headers, which are decoded only if there are results.
	opened []open.Document
	// corrections are the decisions that the user's options made.
	corrections []build.Decision
}

func read(options Options, inputs []Input) (*reading, error) {
	if err := options.validate(); err != nil {
		return nil, err
	}
	options, inputs, err := asRevisions(options, inputs)
	if err != nil {
		return nil, err
	}
	dictation, err := options.dictation()
	if err != nil {
		return nil, err
	}
	r := &reading{study: &bench.Study{}, inputs: inputs, dictation: dictation, history: options.History}
	for _, one := range options.Lines {
		r.picked = append(r.picked, lines.Range(one))
	}
	for _, input := range inputs {
		if err := r.load(input, options); err != nil {
			return nil, fmt.Errorf("%s: %w", displayName(input.Name), err)
		}
	}
	if err := r.checkPicked(); err != nil {
		return nil, err
	}
	r.markTitled()
	r.Result, err = weigh.Read(r.documents, weigh.Hints{
		Variant: options.Variant, Baselines: options.Baselines, HasUnit: options.Unit != "", Runs: options.Runs, Wary: options.Wary,
		Reading: options.Reading, Narrowed: len(options.Lines) > 0,
	})
	if err != nil {
		return nil, err
	}
	r.groups = r.storedGroups()
	for _, contest := range r.Contests {
		if contest.Group != nil {
			r.groups = append(r.groups, contest.Group)
		}
	}
	for _, group := range r.groups {
		r.study.Experiments = append(r.study.Experiments, group.Experiments...)
		r.addNotes(group)
	}
	if len(r.study.Experiments) == 0 {
		return r, nil
	}
	for _, document := range r.opened {
		r.study.Mail = cmp.Or(r.study.Mail, document.Mail())
	}
	r.study.Title = cmp.Or(options.Title, r.study.Title, r.subject())
	r.noteUnread()
	r.noteDisplaced()
	if err := checkSize(r.study); err != nil {
		return nil, err
	}
	if err := r.orderRevisions(); err != nil {
		return nil, err
	}
	return r, r.correct(options)
}

// subject is that of the only input, if it is a mail.
func (r *reading) subject() string {
	if len(r.inputs) != 1 || len(r.opened) != 1 || r.opened[0].Header == nil {
		return ""
	}
	return r.opened[0].Header.Line("Subject")
}

func (r *reading) markTitled() {
	// Nearly every message of an archive has no name and no results, and need not be decoded.
	if len(r.inputs) == 1 && r.inputs[0].Name != "" && r.subject() != "" {
		for _, document := range r.documents {
			document.Titled = true
		}
	}
}

func displayName(name string) string {
	if name == "" {
		return "standard input"
	}
	return name
}
