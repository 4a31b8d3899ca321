package lines

import (
	"strings"

	"github.com/benchsig/benchsig/parse/internal/vocab"
)

// isCode detects a line of C or the like, with or without a line number. SQL is left alone: it may head a timing.
func isCode(text string) bool {
	switch text[len(text)-1] {
	case '{', '}':
		return !strings.Contains(text, "\"") && !strings.Contains(text, "': ") && !strings.Contains(text, "s]") && !strings.HasSuffix(text, "  {}")
	case ';':
		numbered := text[0]-'0' <= 9 && strings.Contains(text, "\t")
		return strings.Contains(text, "->") || numbered || strings.HasSuffix(text, "();") && !strings.Contains(strings.ToLower(text), "select ") ||
			hasAnyPrefix(text, "return ", "struct ", "int ", "unsigned ", "static ", "goto ")
	}
	return endsInCommentedStatement(text) || hasAnyPrefix(text, "#define ", "#include ", "if (", "for (", "while (")
}

func endsInCommentedStatement(text string) bool {
	if !strings.HasSuffix(text, "*/") {
		return false
	}
	statement, _, commented := strings.Cut(text, "/*")
	return commented && strings.HasSuffix(strings.TrimSpace(statement), ";")
}

// isComment detects a line of C's comment. One that names a side is a heading.
func isComment(text string) bool {
	return strings.HasPrefix(text, "/*") && strings.HasSuffix(text, "*/") && !vocab.LeanOf(text).Strong()
}

// continuesListing detects a line of source with its number, a tab or its commit.
func continuesListing(text string) bool {
	return text[0]-'0' <= 9 || strings.Contains(text, "\t") || isBlame(text)
}

// isBlame detects a line that starts with a commit's hash.
func isBlame(text string) bool {
	const shortestHash = 12
	return len(text) > shortestHash && strings.Trim(text[:shortestHash], "^0123456789abcdef") == ""
}

// isDiagnostic detects a compiler's "file.c:12:3: warning" and the source that it quotes.
func isDiagnostic(text string) bool {
	gutter := 0
	for gutter < len(text) && (text[gutter] == ' ' || text[gutter]-'0' <= 9) {
		gutter++
	}
	if code, ok := strings.CutPrefix(text[gutter:], "| "); ok && strings.IndexByte(code, '|') < 0 {
		return strings.HasPrefix(strings.TrimLeft(code, " ~"), "^") || text[0] != '|' && strings.ContainsAny(code, ";{}#")
	}
	word, _, _ := strings.Cut(text, " ")
	path, place, ok := strings.Cut(word, ":")
	if !ok || place == "" || !hasSourceExtension(path) {
		return false
	}
	return place[0]-'0' <= 9 && strings.Trim(place, "0123456789:,") == ""
}

// hasSourceExtension detects an extension of one or two characters that is no decimal fraction.
func hasSourceExtension(path string) bool {
	dot := strings.LastIndexByte(path, '.')
	extension := path[dot+1:]
	return dot >= 0 && extension != "" && len(extension) <= 2 && extension[0]-'0' > 9
}
