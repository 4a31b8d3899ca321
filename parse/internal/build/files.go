package build

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/roles"
)

// FileLabels names each side by the user's label, else by as much of its path as tells it apart.
func FileLabels(sides []*roles.Document) []string {
	labels := make([]string, len(sides))
	for _, name := range []func(string) string{Stem, filepath.Base, folder, filepath.ToSlash} {
		seen := map[string]int{}
		distinct := true
		for n, d := range sides {
			labels[n] = cmp.Or(d.Label, name(cmp.Or(d.Name, "standard input")))
			if seen[labels[n]]++; seen[labels[n]] > 1 && d.Label == "" {
				labels[n] += " (" + strconv.Itoa(seen[labels[n]]) + ")"
				distinct = false
			}
		}
		if distinct {
			break
		}
	}
	return labels
}

func folder(name string) string {
	if parent := filepath.Base(filepath.Dir(name)); parent != "." {
		return parent
	}
	return name
}

var extensions = []string{".gz", ".xz", ".zst", ".txt", ".csv", ".tsv", ".json", ".log", ".out", ".dat", ".eml", ".md", ".bench"}

// Stem is a file's name without its folder and its usual extensions.
func Stem(name string) string {
	if name == "" {
		return ""
	}
	name = filepath.Base(name)
	for _, extension := range extensions {
		if end := len(name) - len(extension); end > 0 && strings.EqualFold(name[end:], extension) {
			name = name[:end]
		}
	}
	return name
}
