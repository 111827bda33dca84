package browsertest

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestSafeModeIsAsFlagMode(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.click("#marking")
	b.click(cell(1, 2))
	b.wantText("#message", "Safe mode")
	b.key("KeyF")
	b.key("ArrowDown")
	b.key("Enter")
	b.key("KeyM")
	b.key("ArrowRight")
	b.key("Enter")
	b.wantMarks("1,2", "2,3")
	b.wantFlags("2,2")
	b.key("Escape")
	b.walk("R")
	b.wantMarks("2,3")
}

// hover rests the mouse on a cell, until the page has had time to answer.
func (b *tab) hover(selector string) {
	b.want(`[window.hovered = false, addEventListener('pointermove', () => window.hovered = true)]`)
	b.gesture(0).mouse(0, chromedp.MouseMoved, input.MouseButtonNone, b.centre(selector))
	b.await(`window.hovered`)
	b.outwaitTimers(200 * time.Millisecond) // DWELL_MS in presses.js
	b.settle()
}

func TestPointingAtACountFramesItAndOnlyAClickChoosesTheWalk(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.walk("DDR")
	b.hover(cell(1, 1))
	b.want(`document.querySelector('[data-frame=clue]').getAttribute('width') === '2' && location.search === '' && !document.querySelector('#walk')`)
	b.hover("#counts")
	b.want(`!document.querySelector('[data-frame=clue]')`)

	b.click(cell(1, 1))
	b.hover(cell(3, 1))
	b.wantText("#walk", "3\u00a0moves")
	b.click("#walk")
	b.wantRoute("DDRLUU")

	b.hint()
	b.settle()
	b.hover(cell(3, 1))
	b.want(`!document.querySelector('.look')`) // The hint stays.
}

func TestOtherKeyboards(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.hold("Numpad2", "ArrowDown", 0, 0)
	b.hold("Numpad2", "2", 0, 0)
	b.hold("KeyD", "h", 0, 0) // Workman
	b.wantRoute("DDR")
	b.hold("Slash", "?", shift, 0)
	b.settle()
	b.wantText("#message", "A hint costs")

	// The keys are listed where there is a mouse, which a headless browser may lack and cannot emulate.
	b.want(`[...document.styleSheets[0].cssRules].filter(rule => rule.media)
		.map(({media}) => media.mediaText = media.mediaText.replace('(hover: hover)', '(min-width: 0px)'))`)
	b.want(`document.querySelector('#keys').checkVisibility()`)
}

func TestAScreenReadersClickMoves(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.click(cell(2, 1))
	b.wantRoute("D")
	b.want(`['mousedown', 'mouseup', 'click'].map(type => document.querySelector(%q).dispatchEvent(new MouseEvent(type, {detail: 1, bubbles: true, cancelable: true})))`, cell(3, 1))
	b.wantRoute("DD")
}

func TestALessonIsPlayedWithTheRealControls(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/learn/2")
	b.slowly(func() { b.arrows("DRR") })
	b.wantRoute("RDLDRR")
	b.wantText("#message", "Taken back")
	b.press(b.centre(cell(4, 3)), 700*time.Millisecond)
	b.wantFlags("4,3")
	b.arrows("RDRD")
	b.settle()
	b.wantText("#headline", "Well done")
}

func TestALessonOutlastsAReload(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/learn/2")
	b.walk("R")
	b.clickWith(input.MouseButtonRight, cell(4, 3))
	b.wantFlags("4,3")
	b.do(chromedp.Reload())
	b.wantRoute("RDLDRRR")
	b.wantFlags("4,3")
	b.walk("D")
}

func TestASelectionCanBeClearedAndHidesNoWarning(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	b.reach("42", strings.Repeat("DU", 10)+"DD")
	for _, clear := range []func(){func() { b.click("#deselect") }, func() { b.key("Escape") }, func() { b.click(cell(3, 1)) }} {
		b.outwaitDoubleTap()
		b.click(cell(1, 1))
		b.wantMessageToFit()
		b.wantText("#message", "Only 2 moves to spare")
		b.wantOnScreen("#walk, #deselect")
		b.outwaitDoubleTap()
		clear()
		b.settle()
		b.want(`!document.querySelector('#walk, [data-frame=clue]')`)
	}
	b.walk("UU")
	b.click(cell(3, 1))
	b.settle()
	b.wantOnScreen("#carry-on, [data-frame=clue]")
}

func TestADoubleTapOnFlagTurnsItOnOnce(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	tap := b.tapping(b.centre("#flagging"))
	tap()
	tap()
	b.tap(cell(2, 1))
	b.wantFlags("2,1")
	b.wantRoute("")
}

func TestShiftWithTheNumberPadOnWindowsSetsANote(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	const press = `[dispatchEvent(new KeyboardEvent('keydown', {code: %q, key: %q, modifierNumLock: %v}))]`
	b.want(press, "Numpad2", "ArrowDown", true)
	b.wantFlags("2,1")
	b.want(press, "Numpad6", "6", true)
	b.want(press, "Numpad2", "ArrowDown", false)
	b.want(press, "ArrowUp", "ArrowUp", true)
	b.wantRoute("RDU")
}
