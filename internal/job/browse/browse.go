// Package browse writes the index of a batch run: one static page that needs no
// network, can show everything without a script, and sorts and filters with one.
// docs/index-page.md describes it.
package browse

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"unicode"
)

var (
	//go:embed index.tmpl
	layout string
	//go:embed index.css
	style string
	//go:embed index.js
	script string
)

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(layout)) })

// Overview is what the index shows besides its rows.
type Overview struct {
	Summary []string
	// Doubtful counts the comparisons that stay out of view until they are asked for.
	Doubtful   int
	Faults     []Fault
	OtherFiles []string
}

// Fault is a message that could not be read, or not in full.
type Fault struct{ Place, MessageID, Cause string }

func (f Fault) String() string {
	if f.MessageID == "" {
		return f.Place + ": " + f.Cause
	}
	return fmt.Sprintf("%s <%s>: %s", f.Place, f.MessageID, f.Cause)
}

// WritePage writes the index around rows that WriteRow wrote, newest first.
func WritePage(w io.Writer, page Overview, rows []io.Reader) error {
	page = page.public()
	// Should text ever get past the escaping, the browser still runs only our script.
	sum := sha256.Sum256([]byte(script))
	data := struct {
		Overview
		Style  template.CSS
		Script template.JS
		Policy string
		Large  float64
	}{
		page, template.CSS(style), template.JS(script),
		fmt.Sprintf("default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-%s'", base64.StdEncoding.EncodeToString(sum[:])),
		largeRatio,
	}
	if err := templates().ExecuteTemplate(w, "top", data); err != nil {
		return err
	}
	if _, err := io.Copy(w, io.MultiReader(rows...)); err != nil {
		return err
	}
	return templates().ExecuteTemplate(w, "bottom", data)
}

// public returns the page with its text made safe, and with no folders in the names of
// files, since it is there to be passed on.
func (p Overview) public() Overview {
	summary := make([]string, len(p.Summary))
	for i, line := range p.Summary {
		summary[i] = visible(line)
	}
	faults, files := make([]Fault, len(p.Faults)), make([]string, len(p.OtherFiles))
	for i, fault := range p.Faults {
		faults[i] = Fault{visible(filepath.Base(fault.Place)), visible(fault.MessageID), visible(fault.Cause)}
	}
	for i, file := range p.OtherFiles {
		files[i] = visible(filepath.Base(file))
	}
	p.Summary, p.Faults, p.OtherFiles = summary, faults, files
	return p
}

// visible replaces the control codes and the marks that reorder text, which could make a figure read as another.
func visible(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
