package figure

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/benchsig/benchsig/verdict"
)

func written(t *testing.T, write func(io.Writer, *verdict.Report) error, report *verdict.Report) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out, report); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func contains(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%.3000s", want, text)
		}
	}
}

// Drawing at once also lets the race detector see whether documents share anything.
func TestSameBytesEachTime(t *testing.T) {
	report := specimen(t, "hostile")
	for name, write := range writers {
		var outputs [3]bytes.Buffer
		var group sync.WaitGroup
		for i := range outputs {
			group.Go(func() {
				if err := write(&outputs[i], report); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		if first := outputs[0].String(); first == "" || first != outputs[1].String() || first != outputs[2].String() {
			t.Errorf("the %s differs from run to run", name)
		}
	}
}

type fullDisk struct{}

var errFull = errors.New("no space left")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestWriteErrorsAreReturned(t *testing.T) {
	for name, write := range writers {
		if err := write(fullDisk{}, specimen(t, "nothing")); !errors.Is(err, errFull) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// readPDF runs an independent reader on the PDF, whose path stands in for FILE.
func readPDF(t *testing.T, pdf []byte, program string, arguments ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("%s is not installed", program)
	}
	path := filepath.Join(t.TempDir(), "report.pdf")
	if err := os.WriteFile(path, pdf, 0o600); err != nil {
		t.Fatal(err)
	}
	arguments[slices.Index(arguments, "FILE")] = path
	output, err := exec.CommandContext(t.Context(), program, arguments...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, output)
	}
	return string(output)
}

func TestPDFOfTwoExperiments(t *testing.T) {
	report := specimen(t, "two-experiments")
	pdf := written(t, PDF, report)
	if len(pdf) > 150_000 {
		t.Errorf("the PDF has %d bytes", len(pdf))
	}
	contains(t, string(pdf), "/FontFile2")
	pages := strings.Split(strings.TrimSuffix(readPDF(t, pdf, "pdftotext", "FILE", "-"), "\f"), "\f")
	if len(pages) != 3 {
		t.Fatalf("got %d pages, want the summary and one for each experiment", len(pages))
	}
	contains(t, pages[0], "Summary of 2 tables", "p. 2", "p. 3", "Page 1 of 3")
	for i, e := range report.Experiments {
		contains(t, pages[i+1], e.Title, e.Headline, "Welch's t-test", "seed 1", fmt.Sprintf("Page %d of 3", i+2))
		for _, c := range e.Comparisons {
			contains(t, pages[0], c.Verdict)
			contains(t, pages[i+1], c.Verdict)
		}
	}
	readPDF(t, pdf, "qpdf", "--check", "FILE")
	contains(t, readPDF(t, pdf, "qpdf", "--json", "--json-key=outlines", "FILE"),
		`"title": "Summary"`, `"title": "read-only"`, `"title": "rw-ramdisk"`, `"destpageposfrom1": 3`)
}

func TestPDFKeepsStrangeLabelsAsText(t *testing.T) {
	pdf := written(t, PDF, specimen(t, "hostile"))
	contains(t, readPDF(t, pdf, "pdftotext", "FILE", "-"),
		"café naïve Ångström µs", "Базовый вариант", "基准测试", "🚀 fast", `(un)balanced) \ paren`, "bad ?? bytes")
	readPDF(t, pdf, "qpdf", "--check", "FILE")
}

// readSVG returns the text inside each kind of element, by its path such as "circle/title".
func readSVG(t *testing.T, svg []byte) map[string][]string {
	t.Helper()
	texts, open := map[string][]string{}, []string{""}
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if open = append(open, token.Name.Local); !slices.Contains(strings.Fields("svg title desc style rect g path circle text"), token.Name.Local) {
				t.Errorf("the SVG has a <%s>", token.Name.Local)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			path := strings.Join(open[max(len(open)-2, 0):], "/")
			texts[path] = append(texts[path], string(token))
		}
	}
}

func TestSVGShowsEachRunOnHover(t *testing.T) {
	report := specimen(t, "overlay")
	texts := readSVG(t, written(t, SVG, report))
	if title := texts["svg/title"]; !slices.Equal(title, []string{report.Experiments[0].Headline}) {
		t.Errorf("the title is %q", title)
	}
	hints := strings.Join(slices.Concat(texts["circle/title"], texts["path/title"]), "\n")
	for _, series := range report.Experiments[0].Series {
		for i, run := range series.Runs {
			contains(t, hints, fmt.Sprintf("%s, run %d: %.15g tps\n", series.Label, i+1, run.Value))
		}
	}
	contains(t, hints, "16GB, run 10: 7387 tps\nmarked, left out: (x)\nline 10 of post.txt",
		"8GB, run 1: 38.9 tps\nfailed, left out: out of memory errors in log\nline 1 of post.txt")
}

func TestSVGKeepsStrangeLabelsAsText(t *testing.T) {
	texts := readSVG(t, written(t, SVG, specimen(t, "hostile")))
	contains(t, strings.Join(texts["svg/text"], "\n"), hostileLabels[0], "基准测试", "🚀 fast", "line break tab?[31m?")
}

func TestPNGIsBoundedAndSaysSo(t *testing.T) {
	report := specimen(t, "200-workloads")
	image := written(t, PNG, report)
	size, err := png.DecodeConfig(bytes.NewReader(image))
	if err != nil || size.Width != 1191 || size.Height > 4800 || len(image) > 600_000 {
		t.Errorf("got %d x %d pixels in %d bytes, error %v", size.Width, size.Height, len(image), err)
	}
	contains(t, textOf(layoutOf(report).Strip(tallestImage)), "This image leaves out", "geometric mean")
}

func BenchmarkWrite(b *testing.B) {
	report := specimen(b, "two-experiments")
	for name, write := range writers {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := write(io.Discard, report); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
