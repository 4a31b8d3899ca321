package roles

import (
	"slices"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/region"
	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// A label that a legend explains has at most this many bytes, and what it stands for this many words.
const longestKey, longestMeaning = 5, 7

// explainKeys adds to labels such as "A" or "(2)" what the lines "A = patched" or "2) with the cache" say of them, if each has such a line.
func (r *Reading) explainKeys() {
	keys, d := r.Variant.Values, r.Used[0].Document
	if len(keys) > mostSides || r.Used[0].Tool && r.Variant.ID != Headings || slices.ContainsFunc(keys, func(key string) bool { return len(key) > longestKey || vocab.LeanOf(key) != vocab.Neither }) {
		return
	}
	labels := make([]string, len(keys))
	for i, key := range keys {
		meaning := d.legend()[bareKey(key)]
		if meaning == "" {
			return
		}
		labels[i] = key + ": " + meaning
	}
	// The numbers of a list's items may equal those of a sweep by chance.
	if vocab.IsDigits(keys[0]) && r.Variant.Name != "" && !vocab.NamesVariants(r.Variant.Name) || !slices.ContainsFunc(Leans(labels), vocab.Lean.Strong) {
		return
	}
	for _, draft := range r.Drafts {
		for _, side := range draft.Sides {
			side.Label = labels[side.code-1]
		}
	}
	part := r.Variant.Part
	r.Variant = r.Variant.mapped(labels)
	r.Variant.Part = part
}

func bareKey(label string) string { return strings.Trim(label, "()[]#.") }

// legend gives what the first lines of the document say that each key stands for. A key that is explained in two ways has no meaning.
func (d *Document) legend() map[string]string {
	return d.meanings.get(func() map[string]string {
		const reach = 400
		meanings := map[string]string{}
		rows := d.Page().Rows
		for _, row := range rows[:min(len(rows), reach)] {
			key, meaning := cutLegendLine(row.Text)
			if row.Kind == region.Results || key == "" {
				key, meaning = cutFootnote(row.Text)
			}
			if key == "" || row.Kind == region.Taken {
				continue
			}
			if earlier, seen := meanings[key]; seen && earlier != meaning {
				meaning = ""
			}
			meanings[key] = meaning
		}
		return meanings
	})
}

// cutLegendLine parts "A = base", "B: base", "C - base", "(1) base" and "2) base".
func cutLegendLine(line string) (key, meaning string) {
	key, meaning, _ = strings.Cut(strings.TrimLeft(line, " \t-*"), " ")
	meaning = strings.TrimSpace(meaning)
	if mark, rest, _ := strings.Cut(meaning, " "); mark == "=" || mark == "-" || mark == ":" {
		key, meaning = key+":", strings.TrimSpace(rest)
	}
	if key == "" || len(key) > longestKey+1 || !strings.ContainsAny(key[len(key)-1:], ":)].") || !vocab.HasLetter(meaning) || strings.Count(meaning, " ") >= longestMeaning {
		return "", ""
	}
	return bareKey(strings.TrimSuffix(key, ":")), strings.TrimRight(meaning, ".,;:")
}

// cutFootnote parts "Before[1]: 12 ms", whose output stands under "[1]" further down.
func cutFootnote(line string) (key, side string) {
	const longestLabel = 32
	label, _, _ := strings.Cut(line[:min(len(line), longestLabel)], "]:")
	side, key, ok := strings.Cut(label, "[")
	if side = strings.TrimSpace(side); !ok || !vocab.IsDigits(key) || !vocab.LeanOf(side).Strong() {
		return "", ""
	}
	return key, side
}
