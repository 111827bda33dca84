package browsertest

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const menuIsOpen = `document.querySelector('#menu').open`

func TestKeysBelongToAnOpenMenu(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.walk(ontoMine[:5])
	b.do(chromedp.Focus("#menu > summary"))
	b.hold("Enter", "Enter", 0, 1)
	b.arrows("DD")
	b.want(`document.activeElement.matches('#about .restart > summary')`)
	b.arrows("UU")
	b.want(`document.activeElement.matches('#menu > summary')`)
	b.arrows("U")
	b.want(`document.activeElement.matches('#menu .card *') && document.activeElement.checkVisibility()`)
	b.arrows("RRL")
	for _, code := range []string{"KeyD", "Numpad6", "KeyH", "KeyF", "KeyM"} {
		b.key(code)
	}
	b.hold("ArrowRight", "ArrowRight", shift, 0)
	b.wantRoute(ontoMine[:5])
	b.want(menuIsOpen + ` && !document.querySelector('[data-noting]')`)
	if posts := b.posts.Load(); posts != 5 {
		t.Errorf("%d requests for 5 moves", posts)
	}
	b.key("Escape")
	b.want(`!` + menuIsOpen + ` && document.activeElement.matches('#menu > summary') && !document.querySelector('[inert]')`)
	b.walk("L")
}

func TestEscapeClosesAPopupAndNothingElse(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.key("KeyF")
	b.openMenu()
	b.key("Escape")
	b.want(`!` + menuIsOpen + ` && document.querySelector('[data-noting]')`)
}

func TestKeysDoNotStepAReviewUnderTheMenu(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42/review?route="+ontoMine+"&step=3")
	b.openMenu()
	for _, code := range []string{"ArrowLeft", "ArrowLeft", "KeyN", "Home", "End"} {
		b.key(code)
	}
	b.settle()
	b.want(menuIsOpen + ` && location.search.endsWith('step=3')`)
}

func TestTabStaysInAnOpenPopup(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	tabRound := func(summary string) {
		b.click(summary)
		b.settle()
		for range 25 {
			b.key("Tab")
			b.want(`document.activeElement.matches('body, .popup[open] *')`)
		}
		b.key("Escape")
	}
	tabRound("#menu > summary")
	b.walk(ontoMine)
	b.outwaitGuard()
	tabRound("#sheet > summary")
	b.visit("/help")
	tabRound("#menu > summary")
}

func TestTheShareSheetIsADialogWithAName(t *testing.T) {
	t.Parallel()
	b := ended(t)
	b.await(`document.querySelector('#sheet [role=dialog]')`)
	b.want(`document.querySelector('#sheet [role=dialog]').ariaLabel === 'Share'`)
}

func TestNothingLiesOverTheShareSheetOnAShortScreen(t *testing.T) {
	t.Parallel()
	b := newTab(t, screen{844, 290, true}, "")
	b.havePlayed("42", winning)
	b.turnOffScript() // The script would make the header inert, which hides it from this check but not from the eye.
	b.visit("/b/42")
	b.click("#sheet > summary")
	logo := b.centre(".brand img")
	b.want(`document.elementFromPoint(%f, %f).closest('#sheet')`, logo.X, logo.Y)
	b.wantOnScreen("#sheet > .card")
}

func TestOpeningAPopupDropsTheQueuedPresses(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.slowly(func() {
		b.arrows("DDR")
		b.click("#menu > summary")
		b.await(`document.querySelector('#game').inert`)
		b.key("Escape")
	})
	b.wantRoute("D")

	b.slowly(func() {
		b.hold("ArrowRight", "ArrowRight", shift, 0)
		b.arrows("D")
		b.click("#menu > summary")
	})
	b.wantRoute("D")
	b.want(menuIsOpen + ` && document.querySelector('#game').inert`)
}

func TestGesturesBesideAPopupDoNothingToTheGame(t *testing.T) {
	t.Parallel()
	b := newTab(t, screen{820, 1180, true}, "/b/42")
	b.walk("DD")
	for _, gesture := range []func(){
		func() { b.drag(b.centre(cell(9, 2)), 0, 90, 0) },
		func() { b.press(b.centre(cell(9, 2)), 700*time.Millisecond) },
		func() { b.clickWith(input.MouseButtonRight, cell(9, 2)) },
		func() { b.tap(cell(4, 1)) },
		func() {
			b.gesture(0).mouse(0, chromedp.MouseMoved, input.MouseButtonNone, b.centre(cell(1, 1)))
			b.outwaitTimers(200 * time.Millisecond) // DWELL_MS in presses.js
		},
	} {
		b.key("Escape")
		b.openMenu()
		gesture()
		b.wantRoute("DD")
		b.wantFlags()
		b.want(`!document.querySelector('#walk')`)
	}
}
