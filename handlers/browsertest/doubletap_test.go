package browsertest

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
)

// tapping returns a function that taps a point, each time a tenth of a second after
// the last by the events' own clock, however long the test has waited in between.
func (b *tab) tapping(p point) func() {
	g, at := b.gesture(0), time.Duration(0)
	return func() {
		g.touch(at, "touchStart", p)
		g.touch(at+10*time.Millisecond, "touchEnd")
		at += 100 * time.Millisecond
	}
}

// outwaitDoubleTap waits until a tap no longer makes a double tap with the last one.
func (b *tab) outwaitDoubleTap() {
	b.t.Helper()
	b.await(fmt.Sprintf(`performance.now() > %f + 500`, eval[float64](b, `performance.now()`))) // DOUBLE_TAP_MS in taps.js
}

// plantTrap lays a new link over the whole game, which counts the clicks that reach it.
func (b *tab) plantTrap() {
	b.want(`(trap => {
		window.sprung = 0;
		trap.href = '#';
		trap.style.cssText = 'position: fixed; inset: 0; z-index: 9';
		trap.onclick = () => sprung++;
		return document.querySelector('#game').appendChild(trap);
	})(document.createElement('a'))`)
}

func TestADoubleTapOnTheWalkOnlyWalks(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	b.walk("DDD")
	b.tap(cell(1, 1))
	b.await(`document.querySelector('#walk')`)
	tap := b.tapping(b.centre("#walk"))
	tap()
	b.wantRoute("DDDUUU")
	b.want(`[addEventListener('click', e => window.followed ||= !e.defaultPrevented && !!e.target.closest('a'))]`)
	tap()
	b.wantRoute("DDDUUU")
	b.want(`location.pathname === '/b/42' && !window.followed`)
}

func TestADoubleTapLeavesAPopupOpen(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	tap := b.tapping(b.centre("#menu > summary"))
	tap()
	b.await(`document.querySelector('#menu').open`)
	tap()
	b.settle()
	b.want(`document.querySelector('#menu').open`)
}

func TestRepeatedTapsReachNoControlThatCameAfterTheFirst(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	p := b.centre(button("Move down"))
	tap := b.tapping(p)
	tap()
	b.wantRoute("D")
	b.plantTrap()
	for range 3 {
		tap()
	}
	b.settle()
	b.want(`sprung === 0`)
	b.outwaitDoubleTap()
	b.press(p, 10*time.Millisecond)
	b.await(`sprung === 1`)
}

func TestADoubleClickReachesNoControlThatCameAfterTheFirst(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	p, g := b.centre(button("Move down")), b.gesture(0)
	g.mouse(0, "mousePressed", input.MouseButtonLeft, p)
	g.mouse(10*time.Millisecond, "mouseReleased", input.MouseButtonLeft, p)
	b.wantRoute("D")
	b.plantTrap()
	g.mouse(100*time.Millisecond, "mousePressed", input.MouseButtonLeft, p)
	g.mouse(110*time.Millisecond, "mouseReleased", input.MouseButtonLeft, p)
	b.settle()
	b.want(`sprung === 0`)
}

func TestQuickTapsOnTheSameControlAllCount(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	thrice := func(selector string) {
		b.outwaitDoubleTap()
		tap := b.tapping(b.centre(selector))
		for range 3 {
			tap()
			b.settle()
		}
	}
	thrice(button("Move down"))
	b.wantRoute("DDD")
	b.hint()
	thrice("#hint")
	if posts := b.posts.Load(); posts != 7 {
		t.Errorf("%d requests for a key and 6 taps", posts)
	}
	b.visit("/b/42/review?route=" + ontoMine + "&step=0")
	thrice("#forward")
	b.want(`location.search.endsWith('step=3')`)
}

// The ending's buttons stand where the arrows were.
func TestTapsThatGoOnAfterALossDoNotDismissIt(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	b.reach("42", ontoMine[:5])
	p := b.centre(button("Move right"))
	tap := b.tapping(p)
	tap()
	b.wantRoute(ontoMine)
	b.want(`document.elementFromPoint(%f, %f).id === 'carry-on'`, p.X, p.Y)
	b.outwaitGuard()
	tap()
	tap()
	b.wantRoute(ontoMine)
	if posts := b.posts.Load(); posts != 2 {
		t.Errorf("%d requests for the 2 moves that the page made", posts)
	}
}

func TestADoubleTapDoesNotCarryOverToTheNextPage(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	b.reach("42", ontoMine)
	b.outwaitGuard()
	// After the first tap both pages' clocks are set back, so that no machine is too slow to be in time.
	b.want(`[addEventListener('pointerup', () => Date.now = () => 0)]`)
	tap := b.tapping(b.centre("#carry-on"))
	b.navigate(tap)
	b.wantRoute(ontoMine[:5])
	b.want(`Date.now = () => 0`)
	b.plantTrap()
	tap()
	b.settle()
	b.want(`sprung === 0`)
}
