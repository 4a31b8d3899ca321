package figure

import (
	"github.com/benchsig/benchsig/render/internal/content"
	"github.com/benchsig/benchsig/render/internal/figure/changeplot"
	"github.com/benchsig/benchsig/render/internal/figure/phrase"
	"github.com/benchsig/benchsig/render/internal/figure/style"
	"github.com/benchsig/benchsig/render/internal/words"
	"github.com/benchsig/benchsig/verdict"
)

// bannerOf sets a headline: its first finding large, and all else below.
func bannerOf(headline verdict.Headline, experiments []*verdict.Experiment, setup []string) banner {
	first := headline.Findings[0]
	b := banner{candidate: phrase.Clean(first.Subject), headline: phrase.Clean(first.Text), featured: first.Candidate, tone: style.Muted, warning: phrase.Clean(headline.Warning)}
	if first.Outcome == verdict.Significant {
		b.tone = style.Tone(first.Outcome, first.Effect)
	}
	for i, role := range words.Roles(headline.Findings)[1:] {
		b.details = append(b.details, phrase.Clean(words.Joined(": ", role, headline.Findings[i+1].String()))+".")
	}
	for _, e := range experiments {
		if len(e.Comparisons) == 1 && headline.Tally == "" && (!e.Superseded || len(experiments) == 1) {
			b.details = append(b.details, against(e, e.Comparisons[0]))
		}
	}
	if first.Role != "" && first.Role != verdict.Mean {
		b.role = string(first.Role) + " result"
	}
	b.details = append(b.details, phrase.Clean(headline.Tally))
	b.setup = phrase.Clean(words.Joined(" · ", setup...))
	return b
}

// against names the baseline of a lone comparison, with the two means where they decide.
func against(e *verdict.Experiment, c verdict.Comparison) string {
	if c.Shift != nil {
		return "Against " + phrase.Brief(c.Baseline) + "."
	}
	return words.Joined(": ", "Against "+phrase.Brief(c.Baseline), changeplot.BeforeAndAfter(e, changeplot.SeriesByLabel(e), c)) + "."
}

// openingBanner answers for the whole report.
func openingBanner(report *content.Report) banner {
	caution, setup, subject := report.Caution, report.Setup, "Summary of "+words.Count(len(report.Main), "table")
	if len(report.Main) == 1 {
		only := report.Main[0]
		caution.Reasons, setup, subject = append(caution.Reasons, only.Caution.Reasons...), append(setup, only.Setup...), subjectOf(only)
	}
	b := bannerOf(report.Headline, report.MainExperiments(), setup)
	b.title, b.caution, b.subject, b.opens = phrase.Clean(report.Title), caution, subject, true
	return b
}

func (f family) banner() banner {
	b := bannerOf(f.report.HeadlineOf(f.Family.Family), f.Experiments, f.Setup)
	b.caution, b.subject = f.Caution, subjectOf(f.Family)
	return b
}

func subjectOf(f content.Family) string {
	return phrase.Clean(words.Joined(" · ", f.Title, f.Measure()))
}
