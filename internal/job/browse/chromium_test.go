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

// browser is the Chromium that all tests share. It starts when the first one needs it.
var browser context.Context

func TestMain(m *testing.M) {
	// Containers allow no sandbox. No host name resolves, so the browser stays off the network.
	ctx, stop := chromedp.NewContext(context.Background(), chromedp.WithAllocatorOptions(
		chromedp.ExecPath("chromium"), chromedp.NoSandbox, chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"),
	))
	defer stop()
	browser = ctx
	m.Run()
}

// tab is the browser as one test uses it. It clicks and types as a person does, not by script.
type tab struct {
	ctx context.Context
	t   *testing.T
}

// open loads the sample list from a file, with a query or a fragment after its address.
func open(t *testing.T, width int64, suffix string) tab {
	t.Helper()
	if _, err := exec.LookPath("chromium"); err != nil || testing.Short() {
		t.Skip("needs chromium")
	}
	file := filepath.Join(t.TempDir(), "index.html")
	check(t, os.WriteFile(file, []byte(sampleList(t)), 0o600))
	// The browser lives as long as the context that first uses it.
	check(t, chromedp.Do(browser))
	ctx, cancel := context.WithTimeout(browser, 2*time.Minute)
	t.Cleanup(cancel)
	p, address := tab{ctx, t}, url.URL{Scheme: "file", Path: filepath.ToSlash(file)}
	p.do(chromedp.EmulateViewport(width, 900), chromedp.Navigate(address.String()+suffix))
	return p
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
