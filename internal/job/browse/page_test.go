package browse

import (
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const (
	desktop = 1280
	// mixed selects the message with several comparisons.
	mixed = `[data-date^="2024-01-07"] `
)

var newestFirst = []string{"time 2.60x", "rate 110x", "mixed 1.050x", "gain 4.00x", "lone"}

func TestTheOrderBySizeIsByRatio(t *testing.T) {
	p := open(t, desktop, "")
	p.wantRows(newestFirst...)
	p.click("[data-order=ratio]")
	p.wantRows("rate 110x", "gain 4.00x", "time 2.60x", "mixed 1.20x", "lone")
	p.click("[data-order=ratio]")
	p.wantRows("lone", "mixed 1.20x", "time 2.60x", "gain 4.00x", "rate 110x")
	p.click("[data-order=outcome]")
	p.wantRows("rate 110x", "time 2.60x", "mixed 1.050x", "gain 4.00x", "lone")
	p.fill("ratio", "2")
	p.wantRows("rate 110x", "time 2.60x", "gain 4.00x")
	p.click("#large")
	p.wantRows("rate 110x", "time 2.60x")
	p.click("#significant")
	p.wantRows("mixed 1.050x")
	p.want(p.texts(".pair"), "new against old, in results")
	p.want(p.texts("[aria-current]"), "Significant regressions")
	p.click("#all")
	p.wantRows(newestFirst...)
}

func TestFilters(t *testing.T) {
	for query, rows := range map[string][]string{
		"?outcome=untestable":                                  {"time 2.60x", "rate 110x", "mixed 1.20x"},
		"?outcome=one-sided":                                   {"lone"},
		"?effect=improvement":                                  {"mixed 1.11x", "gain 4.00x"},
		"?ratio=1.2&until=2024-01-07":                          {"mixed 1.20x", "gain 4.00x"},
		"?since=2024-01-08&order=date":                         {"rate 110x", "time 2.60x"},
		"?subject=SORT+author&order=subject":                   {"rate 110x", "time 2.60x"},
		"?outcome=x&ratio=x&since=x&order=constructor#nothing": newestFirst,
	} {
		open(t, desktop, query).wantRows(rows...)
	}
}

func TestTheAddressHoldsTheView(t *testing.T) {
	const query = "?subject=sort&effect=regression&order=-ratio"
	p := open(t, desktop, "")
	p.fill("subject", "sort")
	p.fill("effect", "w")
	p.click("[data-order=ratio]")
	p.click(".message:not([hidden]) summary")
	p.want(p.value("location.search"), query)

	p.do(chromedp.Reload())
	p.wantRows("rate 110x", "time 2.60x")
	p.want(p.texts(".comparison .name"), "read")
	p.do(chromedp.Navigate("about:blank"), chromedp.NavigateBack())
	p.wantRows("rate 110x", "time 2.60x")
	p.want(p.texts(".comparison .name"), "read")

	p.step(-1)
	p.wantRows("time 2.60x", "rate 110x")
	// The four letters are one step.
	p.step(-2)
	p.wantRows(newestFirst...)
	p.want(p.each("#filters [name]", "e.value"), " |  |  |  |  | ")

	shared := open(t, desktop, query)
	shared.wantRows("rate 110x", "time 2.60x")
	shared.want(shared.each("#filters [name]", "e.value"), "sort |  | regression |  |  | ")
}

func TestALinkShowsItsResult(t *testing.T) {
	p := open(t, desktop, "?doubtful=on")
	p.click(mixed + "summary")
	links := strings.Split(p.each(mixed+`.comparison a[href^="#"]`, "e.hash"), " | ")
	const target = `e.querySelector(".name").textContent + " " + (e.getBoundingClientRect().bottom <= innerHeight)`

	p = open(t, desktop, "?effect=improvement"+links[2])
	p.want(p.each(":target", target), "join true")
	p.wantRows("mixed 1.11x", "gain 4.00x")
	// A view that hides the result gives way.
	p = open(t, desktop, "?effect=improvement"+links[3])
	p.want(p.each(":target", target), "sort true")
	p.want(p.value("location.search"), "?doubtful=on")
	// A comparison that is gone leaves its message.
	p = open(t, desktop, links[0]+"0")
	p.want(p.texts(".comparison .name"), "scan | scan | join")
}

func TestTheFirstClickAfterTypingCounts(t *testing.T) {
	for _, field := range [][2]string{{"subject", "sort"}, {"ratio", "2"}} {
		p := open(t, desktop, "")
		p.fill(field[0], field[1])
		p.click(`[data-date^="2024-01-08"] summary`)
		p.want(p.texts(".comparison .name"), "read")
	}
}

func TestNothingIsCutOffOrSqueezedOnAnyScreen(t *testing.T) {
	for _, width := range []int64{390, 740, 820, desktop} {
		p := open(t, width, "?doubtful=on")
		p.value(`document.querySelectorAll(".message > details").forEach((e) => e.open = true)`)
		p.want(p.value("document.documentElement.scrollWidth <= innerWidth"), "true")
		const faulty = `[...document.querySelectorAll(".about, .lead, .name, .pair, .side, .own span, #controls")].filter((e) => e.scrollWidth > e.clientWidth + 1)` +
			`.concat([...document.querySelectorAll(".about, .lead")].filter((e) => e.clientWidth < 200)).map((e) => innerWidth + ": " + e.textContent)`
		p.want(p.value(faulty), "")
	}
}

func TestAComparisonShowsItsOwnLines(t *testing.T) {
	p := open(t, desktop, "?effect=improvement")
	p.click(mixed + "summary")
	p.want(p.each(".own [data-line]", `e.dataset.line + " " + e.textContent`),
		"1 scan, in ms | 2 old: 100 101 99 100 102* | 4 newer: 90 91 89 90 | 5 join, in ops/s | 6 old: 2.50k | 7 new: 3.0k")
	p.want(p.texts(".own .baseline"), "100 | 101 | 99 | 100 | 102 | 2.50k")
	p.want(p.texts(".own .candidate"), "90 | 91 | 89 | 90 | 3.0k")
	p.want(p.texts(".own .left-out"), "102")

	p = open(t, desktop, "?outcome=one-sided")
	p.click("[data-lone-side] summary")
	p.want(p.texts(".verdict, mark"), "One side only | 25 | 26 | 24")
}

func TestNotesGoWithTheirComparisons(t *testing.T) {
	for query, want := range map[string][3]bool{
		"":                     {true, true, true},
		"?outcome=untestable":  {true, true, false},
		"?outcome=significant": {false, false, true},
	} {
		p := open(t, desktop, query)
		p.click(mixed + "summary")
		notes := strings.ToLower(p.texts(".notes li"))
		if got := [3]bool{strings.Contains(notes, "a remark on join"), strings.Contains(notes, "noise"), strings.Contains(notes, "marked")}; got != want {
			t.Errorf("%q: got %v, want %v, in %s", query, got, want, notes)
		}
	}
}

func TestDoubtfulReadingsShowOnRequest(t *testing.T) {
	p := open(t, desktop, "?order=-ratio&effect=regression")
	p.click(mixed + "summary")
	p.wantRows("rate 110x", "time 2.60x", "mixed 1.050x")
	p.want(p.texts(mixed+":is(.count, h3, .doubt)"), "1 of 4 comparisons | results")
	p.click("#doubtful")
	p.wantRows("doubt 500x", "rate 110x", "time 2.60x", "mixed 1.050x")
	p.want(p.texts(mixed+":is(.count, h3, .doubt)"), "2 of 4 comparisons | results | table | Doubtful reading. Rows or columns?")
	p.fill("outcome", "s")
	p.wantRows("mixed 1.050x")
	p.want(p.texts(".count"), "1 of 4 comparisons")
}

func TestLinksOutAndCopying(t *testing.T) {
	const href = `e.getAttribute("href")`
	p := open(t, desktop, "")
	p.want(p.each(".archive", `e.textContent + " " + e.href`), "lists.example.org https://lists.example.org/m/1")
	p.want(p.each(mixed+".pdf", href), "threads/a.pdf#page=2")
	p.click("[data-order=ratio]")
	p.want(p.each(mixed+".pdf", href), "threads/a.pdf#page=3")

	_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission: &cdpbrowser.PermissionDescriptor{Name: "clipboard-read"}, Setting: cdpbrowser.PermissionSettingGranted,
	})
	check(t, err)
	p.click(mixed + "summary")
	p.click(mixed + ".copy")
	copied, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("navigator.clipboard.readText()", chromedp.EvalAwaitPromise))
	check(t, err)
	p.want(copied, "mixed@example.org")
}

func TestThePageReadsWithoutItsScript(t *testing.T) {
	p := open(t, desktop, "")
	allowScripts := func(allow bool) {
		_, err := chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !allow})
		check(t, err)
	}
	allowScripts(false)
	p.do(chromedp.Reload())
	// This lets the test look. The page's own script has had its turn.
	allowScripts(true)
	p.wantRows(newestFirst...)
	p.want(p.texts("#filters, #views, #orders"), "")
	p.click("#doubtful")
	p.click(`[data-date^="2024-01-05"] summary`)
	p.click(`[data-date^="2024-01-05"] .sources summary`)
	p.want(p.texts(".sources mark"), "10 | 5000")
}
