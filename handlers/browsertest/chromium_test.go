package browsertest

import (
	"cmp"
	"context"
	"flag"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var closeBrowser = func() {}

func TestMain(m *testing.M) {
	// A test spends much of its time waiting for frames and timers, so a core has room for two.
	_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))) // The command line is parsed later, and overrides this.
	code := m.Run()
	closeBrowser()
	os.Exit(code)
}

func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI needs %s", what)
	}
	t.Skipf("skipped for want of %s", what)
}

func findChromium() (string, error) { return exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium")) }

var needlessFeatures = []string{
	// Each window would start renderers for an address bar that nobody sees.
	"Translate", "PreloadTopChromeWebUI", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup",
	// These make each page load build a new frame or process.
	"BackForwardCache", "RenderDocument", "SpareRendererForSitePerProcess", "ProactivelySwapBrowsingInstance",
}

// browser is started once.
var browser = sync.OnceValues(func() (context.Context, error) {
	path, _ := findChromium()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		// Drawing every animation in software is slow, so the tests that depend on motion ask for it.
		chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("disable-features", strings.Join(needlessFeatures, ",")),
		chromedp.Flag("host-resolver-rules", "MAP game.lan 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTabs := chromedp.NewContext(allocator)
	closeBrowser = func() { closeTabs(); stop() }
	return ctx, chromedp.Do(ctx)
})

// A window has a profile of its own. Opening one costs more than most tests do, so they take turns.
type window struct {
	ctx   context.Context
	close context.CancelFunc
}

var spareWindows = make(chan window, 64)

func openWindow(t testing.TB) window {
	t.Helper()
	if _, err := findChromium(); err != nil {
		missing(t, "chromium on PATH, or CHROMIUM")
	}
	parent, err := browser()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(parent, chromedp.WithNewBrowserContext())
	b := &tab{t: t, ctx: ctx}
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: spy})
	// Only one window has the real focus, and :focus matches nothing in the others.
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	call(b, css.Disable, cdp.Empty{}) // No test listens to its reports on each style sheet.
	return window{ctx, closeTab}
}

// borrowTab lends a window with no cookies until the test ends. Each link is a new
// origin, so nothing else that a page stores carries over. The browser's own settings
// would, so a test changes them only through [configure] and [tab.inject].
func borrowTab(t testing.TB, l *link) *tab {
	t.Helper()
	var w window
	select {
	case w = <-spareWindows:
	default:
		w = openWindow(t)
	}
	ctx, cancel := context.WithTimeout(w.ctx, 8*time.Minute)
	b := &tab{l, t, ctx}
	t.Cleanup(func() {
		defer cancel()
		if t.Failed() { // It may have been left in the middle of a gesture.
			w.close()
			return
		}
		// The page goes first, so that no late reply can set a cookie.
		b.do(chromedp.Navigate(l.origin + blank))
		call(b, network.ClearBrowserCookies, cdp.Empty{})
		select {
		case spareWindows <- w:
		default:
			w.close()
		}
	})
	return b
}

// configure changes a setting of the browser, and puts it back before the window's next test.
func configure[P, R any](b *tab, command cdp.Command[P, R], setting, usual P) {
	b.t.Helper()
	call(b, command, setting)
	b.t.Cleanup(func() { call(b, command, usual) })
}

func (b *tab) prefer(feature, value string) {
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	configure(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}, emulation.SetEmulatedMediaParams{})
}

func (b *tab) allowMotion() { b.prefer("prefers-reduced-motion", "no-preference") }

func (b *tab) setDefaultFont(pixels int64) {
	size := func(pixels int64) page.SetFontSizesParams {
		return page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels}}
	}
	configure(b, page.SetFontSizes, size(pixels), size(16))
}

func (b *tab) turnOffScript() {
	configure(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}, emulation.SetScriptExecutionDisabledParams{})
}

// inject runs a script before each page that this test loads from now on.
func (b *tab) inject(source string) {
	added := call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	b.t.Cleanup(func() {
		call(b, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams(added))
	})
}
