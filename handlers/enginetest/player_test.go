//go:build unix

package enginetest

import (
	"fmt"
	"os"
	"path/filepath"
)

type screen struct {
	name          string
	width, height int
	secure        bool // on loopback, rather than on plain http under a LAN name
}

var (
	phone   = screen{"phone", 320, 568, false}
	desktop = screen{"desktop", 1366, 650, true}
)

// A player has the game open in one engine, on one screen.
type player struct {
	session
	engine engine
	screen screen
}

// newPlayer opens the bench. Each screen has a host name of its own, and so its own cookies.
func newPlayer(browser session, e engine, s screen, site string) player {
	p, t := player{browser, e, s}, browser.t
	t.Helper()
	if !s.secure {
		site = lanName
	}
	p.post("/url", object{"url": "http://" + site + "/bench"}, nil)
	p.post("/window/rect", object{"width": 1400, "height": 900}, nil)
	p.await(`innerWidth >= %d && innerHeight > %d`, s.width, s.height)
	eval[any](p.session, `void Object.assign(document.querySelector('iframe'), {width: %d, height: %d})`, s.width, s.height)
	p.enterFrame()
	t.Cleanup(func() {
		if faults := eval[[]string](p.session, `top.faults`); len(faults) > 0 {
			t.Errorf("the page reported %q", faults)
		}
	})
	return p
}

func (p player) enterFrame() { p.post("/frame", object{"id": 0}, nil) }
func (p player) leaveFrame() { p.post("/frame", object{"id": nil}, nil) }

func (p player) visit(path string) {
	p.t.Helper()
	p.leaveFrame()
	eval[any](p.session, `new Promise(loaded => Object.assign(document.querySelector('iframe'), {onload: () => loaded(null), src: %q}))`, path)
	eval[any](p.session, `frames[0].focus()`)
	p.enterFrame()
	p.await(`innerWidth === %d && innerHeight === %d && isSecureContext === %t`, p.screen.width, p.screen.height, p.screen.secure)
}

func cell(row, col int) string {
	return fmt.Sprintf("[role=row]:nth-child(%d) > :nth-child(%d)", row, col)
}

func (p player) text(selector string) string {
	p.t.Helper()
	return eval[string](p.session, `document.querySelector(%q).textContent`, selector)
}

func (p player) see(selector string) {
	p.t.Helper()
	p.await(`document.querySelector(%q)?.checkVisibility()`, selector)
}

// wantInView checks that each element is wholly in the window, with nothing over its top or bottom edge.
func (p player) wantInView(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		if !eval[bool](p.session, `(element => {
			const {left, top, right, bottom} = element.getBoundingClientRect();
			return left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight &&
				[top + 2, bottom - 2].every(y => element.contains(document.elementFromPoint((left + right) / 2, y)));
		})(document.querySelector(%q))`, selector) {
			p.t.Errorf("%s is cut off or covered", selector)
		}
	}
}

// wantRoute also waits for the script, since a new page shows before it takes keys.
func (p player) wantRoute(route string) {
	p.t.Helper()
	p.see(fmt.Sprintf(".scripted #pad:has([name=after][value=%q])", route))
}

// walk does not wait for replies, as a quick player would not.
func (p player) walk(route string) {
	p.t.Helper()
	for _, step := range route {
		p.press(map[rune]string{'U': up, 'D': down, 'L': left, 'R': right}[step])
	}
}

// turnPage does something, and waits for the message to change.
func (p player) turnPage(how func()) {
	p.t.Helper()
	before := p.text("#message")
	how()
	p.await(`document.querySelector('#message').textContent !== %q`, before)
}

// waitOutPause outlasts INPUT_PAUSE_MS on the page's clock. The script ignores input for that long after an ending.
func (p player) waitOutPause() {
	p.t.Helper()
	p.await(`performance.now() > %f + 600`, eval[float64](p.session, `performance.now()`))
}

// paste returns what is on the clipboard.
func (p player) paste() string {
	p.t.Helper()
	p.leaveFrame()
	defer p.enterFrame()
	p.click("textarea")
	p.press(control, "v")
	p.await(`document.querySelector('textarea').value`)
	return eval[string](p.session, `document.querySelector('textarea').value`)
}

// A direction is one in which a page can scroll.
type direction string

const (
	across   direction = "Width"
	downward direction = "Height"
)

// look saves a screenshot if asked to, and checks that nothing spills.
func (p player) look(scene string, fixed ...direction) {
	p.t.Helper()
	p.await(`document.getAnimations().every(a => a.playState !== 'running')`)
	if folder := os.Getenv("SCREENSHOTS"); folder != "" {
		eval[any](p.session, `new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))`)
		p.leaveFrame()
		name := fmt.Sprintf("%s-%s-%s.png", scene, p.screen.name, p.engine.name)
		must(p.t, os.WriteFile(filepath.Join(folder, name), p.screenshot(p.screen.width, p.screen.height), 0o644))
		p.enterFrame()
	}
	for _, d := range fixed {
		if spill := eval[int](p.session, `document.documentElement.scroll%s - document.documentElement.client%[1]s`, d); spill > 0 {
			p.t.Errorf("%s: scroll%s is %d px more than the window's", scene, d, spill)
		}
	}
}
