package build

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/outline"
	"github.com/benchsig/benchsig/parse/internal/roles"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// groupName is the attachment's name, else the nearest heading above the first sheet that labels nothing else, else
// the file's name, unless a subject stands above all groups.
func (b *builder) groupName() string {
	s := b.Used[0]
	if b.Variant.ID == roles.Files {
		return ""
	}
	if s.Document.Body != nil {
		return Stem(s.Document.Name)
	}
	isTitle := func(r *roles.Remark) bool {
		used := len(b.Headings) > 0 && b.Headings[0].First <= r.First || slices.Contains(b.workloads[0], r.Label)
		endsSentence := r.First > 0 && r.First < len(s.Document.Lines) && strings.HasSuffix(s.Document.Lines[r.First-1].Text, ",")
		rest, numbered := vocab.CutRunNumber(r.Label)
		return !s.Titled && (!numbered || rest != "") && !used && !endsSentence && readsAsTitle(r) && !isListItem(r, s.Around().All) && b.IsAllUnder(r)
	}
	for _, r := range s.Around().Near {
		adjacent := r.Last >= s.First-2 && !strings.Contains(r.Label, "=") && !strings.Contains(r.Text, "   ")
		if (r.Kind == outline.Marked || r.Kind == outline.Plain && adjacent) && isTitle(r) {
			return r.Label
		}
	}
	// A numbered or underlined heading holds over the prose below it, up to the next figures.
	for _, r := range s.Around().All {
		near := s.Around().Near
		above := len(near) > 0 && r.Last < s.First && r.Stretch == near[0].Stretch && r.Depth == s.Depth()
		isUnderlined := strings.Contains(r.Style, "underlined")
		if above && r.Kind != outline.Sentence && (r.IsNumbered() || isUnderlined) && isTitle(r) {
			return r.Label
		}
		// "Results" is no title, but it ends the section before it.
		if above && isUnderlined && !r.Lean().Strong() {
			break
		}
	}
	if s.Document.Titled {
		return ""
	}
	return Stem(s.Document.Name)
}

// workloadsOf gives each draft its headings and labels. Where a sentence stands for a heading, the
// short line right above the figures takes its place, unless two workloads would then read alike.
func workloadsOf(r *roles.Reading) [][]string {
	own, mended := make([][]string, len(r.Drafts)), make([][]string, len(r.Drafts))
	names, changed := map[string]int{}, false
	for i, d := range r.Drafts {
		own[i], mended[i] = d.Workload, d.Workload
		if heading := headingBelowProse(r, d); heading != "" {
			mended[i], changed = append([]string{heading}, d.Workload[1:]...), true
		}
	}
	for i := 0; changed && i < len(mended); i++ {
		name := workloadName(mended[i])
		if first, seen := names[name]; !seen {
			names[name] = i
		} else if !slices.Equal(own[first], own[i]) {
			return own
		}
	}
	return mended
}

// headingBelowProse returns the nearest heading between a draft's figures and the long sentence that opens its workload.
func headingBelowProse(r *roles.Reading, d *roles.Draft) string {
	if len(d.Workload) == 0 || len(d.Workload[0]) <= longestTitle || d.First().Sheet.Tool {
		return ""
	}
	near := d.First().Sheet.Around().Near
	prose := slices.IndexFunc(near, func(remark *roles.Remark) bool {
		return remark.Kind == outline.Sentence && remark.Label == d.Workload[0]
	})
	for _, remark := range near[:max(0, prose)] {
		if remark.Kind == outline.Plain && readsAsTitle(remark) && !slices.Contains(r.Headings, remark.Passage) && !slices.Contains(d.Workload, remark.Label) {
			return remark.Label
		}
	}
	return ""
}

func readsAsTitle(r *roles.Remark) bool {
	return r.Style != outline.CaptionStyle && !r.Foots && r.MayBeTitle() && len(r.Label) <= 2*shortLabel && vocab.HasLetter(r.Label) && !r.Lean().Strong() && vocab.SaysSomething(r.Words)
}

// workloadName joins headings and labels, and leaves out one that only repeats another: "clients 4" below "4 clients".
func workloadName(parts []string) string {
	var kept []string
	for _, part := range parts {
		words := vocab.Words(part)
		repeats := slices.ContainsFunc(kept, func(earlier string) bool {
			have := vocab.Words(earlier)
			return earlier == part || len(words) > 1 && len(have) <= 2*len(words) && holdsEach(have, words)
		})
		if repeats {
			continue
		}
		// A table's corner is its caption too.
		if last := len(kept) - 1; last >= 0 && isCaptioned(part, kept[last]) {
			kept = kept[:last]
		}
		if kept = append(kept, part); vocab.ReadsAsSentence(words) || len(words) > 14 {
			kept[len(kept)-1] = clip(part)
		}
	}
	return strings.Join(kept, ", ")
}

// holdsEach reports whether the first words have each of the others, as often as those do.
func holdsEach(have, words []string) bool {
	for _, word := range words {
		at := slices.Index(have, word)
		if at < 0 {
			return false
		}
		have = slices.Delete(have, at, at+1)
	}
	return true
}

// isListItem detects a numbered line or a bullet with no figures between it and its siblings, which therefore heads none.
func isListItem(r *roles.Remark, all []*roles.Remark) bool {
	return (r.IsNumbered() || strings.HasPrefix(r.Text, "- ")) && !r.Leads && slices.ContainsFunc(all, func(other *roles.Remark) bool {
		return other != r && other.Stretch == r.Stretch && other.Style == r.Style
	})
}

// namesOnly reports whether a title names a metric, and no longer one whose name holds that.
func namesOnly(title, metric string, all []string) bool {
	const most = 200
	return vocab.MatchesWords(title, metric) && !slices.ContainsFunc(all[:min(len(all), most)], func(other string) bool {
		return strings.Contains(other, metric) && !vocab.MatchesWords(metric, other) && vocab.MatchesWords(title, other)
	})
}

// isCaptioned detects the name of an axis with one value after it.
func isCaptioned(label, name string) bool {
	value, ok := strings.CutPrefix(label, strings.TrimLeft(name, "#")+" ")
	return ok && !strings.Contains(value, " ")
}
