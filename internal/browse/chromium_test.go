package browse

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"
)

// browser is Chromium with a page in a file. It clicks and types as a person does, not by script.
type browser struct {
	ctx     context.Context
	address string
}

func startBrowser(t *testing.T, page string) browser {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil || testing.Short() {
		t.Skip("needs chromium")
	}
	file := filepath.Join(t.TempDir(), "index.html")
	check(t, os.WriteFile(file, []byte(page), 0o600))
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	// Containers allow no sandbox. No host name resolves, so the browser stays off the network.
	ctx, stop := chromedp.NewContext(ctx, chromedp.WithAllocatorOptions(
		chromedp.ExecPath(program), chromedp.NoSandbox, chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"),
	))
	t.Cleanup(stop)
	check(t, chromedp.Do(ctx))
	return browser{ctx, (&url.URL{Scheme: "file", Path: filepath.ToSlash(file)}).String()}
}

// tab is the browser as one test uses it.
type tab struct {
	browser
	t *testing.T
}

// open loads the page afresh, with a query or a fragment after its address.
func (b browser) open(t *testing.T, width int64, suffix string) tab {
	t.Helper()
	var cancel context.CancelFunc
	b.ctx, cancel = context.WithTimeout(b.ctx, 2*time.Minute)
	t.Cleanup(cancel)
	page := tab{b, t}
	page.do(chromedp.EmulateViewport(width, 900), chromedp.Navigate("about:blank"), chromedp.Navigate(b.address+suffix))
	return page
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	check(p.t, chromedp.Do(p.ctx, steps...))
}

func (p tab) click(selector string) {
	p.t.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

// fill types into a field of the form, or picks the choice that starts with keys.
func (p tab) fill(name, keys string) {
	p.t.Helper()
	p.do(chromedp.SendKeys(chromedp.CSS("[name="+name+"]"), keys))
}

// step goes back or forward within the page.
func (p tab) step(by int) {
	p.t.Helper()
	script := `new Promise((done) => { addEventListener("popstate", () => done(), {once: true}); history.go(` + strconv.Itoa(by) + `); })`
	p.do(chromedp.Evaluate[chromedp.Void](script, chromedp.EvalAwaitPromise))
}

// value waits for the next frame, by which the page has had its events.
func (p tab) value(expression string) string {
	p.t.Helper()
	script := `new Promise((done) => requestAnimationFrame(() => setTimeout(done))).then(() => String(` + expression + `))`
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	check(p.t, err)
	return value
}

// each joins the values of an expression of e over the visible elements that match selector.
func (p tab) each(selector, expression string) string {
	p.t.Helper()
	return p.value(`[...document.querySelectorAll(` + strconv.Quote(selector) + `)].filter((e) => e.checkVisibility()).map((e) => ` + expression + `).join(" | ")`)
}

func (p tab) texts(selector string) string {
	p.t.Helper()
	return p.each(selector, "e.textContent")
}

func (p tab) want(got, want string) {
	p.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		p.t.Error(diff)
	}
}

// wantRows takes for each row the first word of its subject, and its ratio.
func (p tab) wantRows(rows ...string) {
	p.t.Helper()
	const row = `(e.querySelector(".subject").textContent.split(" ")[0] + " " + e.querySelector(".ratio").textContent).trim()`
	p.want(p.each(".message", row), strings.Join(rows, " | "))
}
