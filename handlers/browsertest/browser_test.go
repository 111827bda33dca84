// Package browsertest plays the real pages in Chromium, on plain http under a
// LAN name, where browsers are at their strictest.
package browsertest

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"minefield/handlers"
)

const secret = "a secret that is used only by tests"

// Routes on board 42.
const (
	winning  = "DDDDDDRDDRRRRRRDRR"
	ontoMine = "DDRDRR"
)

// blank is an empty page. Unlike about:blank, it keeps the renderer that the game's pages use.
const blank = "/blank"

// A link is the network between the browser and the game, which tests spoil.
type link struct {
	origin  string
	game    http.Handler
	now     atomic.Pointer[time.Time] // the server's clock, if it has been set
	posts   atomic.Int32
	latency atomic.Int64 // a time.Duration
	held    sync.RWMutex // while locked, requests wait
	fault   atomic.Pointer[http.HandlerFunc]
}

func newLink(t testing.TB) *link {
	t.Helper()
	l := &link{}
	game, err := handlers.New(handlers.Config{Secret: secret, Now: l.clock})
	if err != nil {
		t.Fatal(err)
	}
	l.game = game
	mux := http.NewServeMux()
	mux.HandleFunc(blank, func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!DOCTYPE html><link rel="icon" href="data:,">`)
	})
	mux.HandleFunc(axePath, serveAxe)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(time.Duration(l.latency.Load()))
		l.held.RLock()
		defer l.held.RUnlock()
		if r.Method == http.MethodPost {
			l.posts.Add(1)
		}
		if fault := l.fault.Load(); fault != nil {
			(*fault)(w, r)
			return
		}
		game.ServeHTTP(w, r)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	l.origin = strings.Replace(server.URL, "127.0.0.1", "game.lan", 1)
	return l
}

func (l *link) clock() time.Time {
	if now := l.now.Load(); now != nil {
		return *now
	}
	return time.Now()
}

// slowly does things while no reply can arrive, as on a very slow link.
func (l *link) slowly(things func()) {
	l.held.Lock()
	defer l.held.Unlock()
	things()
}

type screen struct {
	width, height int64
	touch         bool
}

var (
	laptop    = screen{1366, 650, false}
	phone     = screen{320, 568, true}
	landscape = screen{568, 320, true}
)

// patience is long enough for a loaded machine. Only a failure uses it up.
const patience = time.Minute

// A tab is one player's browser.
type tab struct {
	*link
	t   testing.TB
	ctx context.Context
}

// spy lets tests wait for the script's requests, and see what went wrong.
const spy = `window.spy = {busy: 0, faults: []};
	addEventListener('error', e => spy.faults.push(e.message));
	addEventListener('unhandledrejection', e => spy.faults.push(String(e.reason)));
	addEventListener('securitypolicyviolation', e => spy.faults.push('CSP: ' + e.violatedDirective));
	for (const [owner, name] of [[window, 'fetch'], [Response.prototype, 'text']]) {
		const real = owner[name];
		owner[name] = function (...args) { spy.busy++; return real.apply(this, args).finally(() => spy.busy--); };
	}`

func newTab(t testing.TB, s screen, path string) *tab { return newLink(t).open(t, s, path) }

// open gives a tab to a player who has won one game, and so meets no coach. With no path, it stays blank.
func (l *link) open(t testing.TB, s screen, path string) *tab {
	t.Helper()
	b := l.openForNewcomer(t, s)
	b.become(veteran())
	if path != "" {
		b.visit(path)
	}
	return b
}

// openForNewcomer gives a blank tab with no cookies.
func (l *link) openForNewcomer(t testing.TB, s screen) *tab {
	t.Helper()
	b := borrowTab(t, l)
	t.Cleanup(b.wantNoFaults)
	b.resize(s)
	return b
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func eval[T any](b *tab, script string, args ...any) T {
	b.t.Helper()
	if args != nil {
		script = fmt.Sprintf(script, args...)
	}
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) resize(s screen) {
	if s.touch {
		b.do(chromedp.EmulateViewport(s.width, s.height, chromedp.EmulateMobile, chromedp.EmulateTouch))
	} else {
		b.do(chromedp.EmulateViewport(s.width, s.height))
	}
}

func (b *tab) visit(path string) {
	b.t.Helper()
	b.wantNoFaults()
	b.do(chromedp.Navigate(b.origin + strings.TrimPrefix(path, b.origin)))
}

// navigate does something that loads a page, and waits for that page.
func (b *tab) navigate(thing func()) {
	b.t.Helper()
	if _, err := chromedp.RunResponse(b.ctx, chromedp.Func(func(context.Context, *chromedp.Target) error { thing(); return nil })); err != nil {
		b.t.Fatal(err)
	}
}

// settle waits until the script has been idle for three frames.
func (b *tab) settle() {
	b.t.Helper()
	eval[bool](b, `(async () => {
		for (let idle = 0; idle < 3; idle = spy.busy ? 0 : idle + 1) await new Promise(requestAnimationFrame);
		return true;
	})()`)
}

func eventually(condition func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if condition() {
			return true
		}
	}
	return false
}

// await polls until a condition holds in the page.
func (b *tab) await(condition string) {
	b.t.Helper()
	if !eventually(func() bool { return eval[bool](b, "Boolean("+condition+")") }) {
		b.t.Fatalf("never true: %s", condition)
	}
}

// outwaitTimers returns once every timer of at most this delay that the page has
// already set has fired. Browsers run such timers in order, however busy they are.
func (b *tab) outwaitTimers(delay time.Duration) {
	b.t.Helper()
	eval[bool](b, `new Promise(resolve => setTimeout(resolve, %d, true))`, delay.Milliseconds())
}

func (b *tab) wantNoFaults() {
	if faults := eval[[]string](b, `window.spy?.faults ?? []`); len(faults) > 0 {
		b.t.Errorf("the page reported %q", faults)
	}
}

func (b *tab) want(condition string, args ...any) {
	b.t.Helper()
	if !eval[bool](b, "Boolean("+condition+")", args...) {
		b.t.Errorf("not true: %s %v", condition, args)
	}
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return eval[string](b, `document.querySelector(%q)?.innerText ?? ''`, selector)
}

func (b *tab) wantText(selector, want string) {
	b.t.Helper()
	if got := b.text(selector); !strings.Contains(got, want) {
		b.t.Errorf("%s says %q, want %q", selector, got, want)
	}
}

// openMenu brings Restart and the rest of the menu into view.
func (b *tab) openMenu() { b.click("#menu > summary"); b.settle() }

// content is an element's text, even in a popup that is closed.
func (b *tab) content(selector string) string {
	return eval[string](b, `document.querySelector(%q).textContent`, selector)
}

func (b *tab) route() string { return eval[string](b, `document.querySelector('[name=after]').value`) }

func (b *tab) wantRoute(want string) {
	b.t.Helper()
	b.settle()
	if got := b.route(); got != want {
		b.t.Fatalf("the route is %q, want %q", got, want)
	}
}

func (b *tab) wantFlags(want ...string) { b.t.Helper(); b.wantCells("flagged", want) }

func (b *tab) wantMarks(want ...string) { b.t.Helper(); b.wantCells("marked", want) }

func (b *tab) wantCells(look string, want []string) {
	b.t.Helper()
	b.settle()
	got := eval[string](b, `[...document.querySelectorAll('[data-is~=%s]')].map(c => c.ariaLabel.match(/\d+/g).slice(0, 2)).join(' ')`, look)
	if got != strings.Join(want, " ") {
		b.t.Fatalf("%s: %q, want %q", look, got, want)
	}
}
