package browsertest

import (
	"fmt"
	"testing"
	"time"
)

// outwaitGuard waits for the end of the script's input pause, which must already
// have begun. The script measures the pause on the page's clock, so this does too.
func (b *tab) outwaitGuard() {
	b.t.Helper()
	b.await(fmt.Sprintf(`performance.now() > %f + 600`, eval[float64](b, `performance.now()`))) // INPUT_PAUSE_MS in show.js
}

func TestQuickTapsMoveAndDoNotZoom(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	for range 3 {
		b.tap(button("Move down"))
	}
	b.wantRoute("DDD")
	b.tap(cell(4, 2))
	b.wantRoute("DDDR")
	b.want(`visualViewport.scale === 1 && getComputedStyle(document.documentElement).touchAction === 'manipulation'`)
}

func TestATapOnADiagonalCellIsNotSnappedToAMove(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	b.press(b.centre(cell(2, 2)).plus(-12, 0), 10*time.Millisecond)
	b.wantRoute("")
}

func TestASwipeMovesAndDoesNotScroll(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	b.settle()
	middle := b.centre(cell(5, 5))
	for _, by := range []point{{0, 90}, {90, 10}, {0, -90}, {-90, 0}, {70, 70}, {18, 0}} {
		b.drag(middle, 0, by.X, by.Y)
	}
	b.wantRoute("DRUL") // the diagonal and the twitch are no moves
	b.want(`scrollY === 0`)
}

func TestATapJustAfterASwipeIsNotLost(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	b.settle()
	flag, suspect := b.centre("#flagging"), b.centre(cell(3, 1))
	b.drag(b.centre(cell(3, 5)), 0, 0, 150)
	b.press(flag, 10*time.Millisecond)
	b.settle()
	b.press(suspect, 10*time.Millisecond)
	b.wantFlags("3,1")
	b.wantRoute("D")
}

func TestASlowDragTakesNoStep(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	from, g := b.centre(cell(3, 5)), b.gesture(400*time.Millisecond)
	g.touch(0, "touchStart", from)
	for i := 1.0; i <= 4; i++ {
		g.touch(time.Duration(i)*90*time.Millisecond, "touchMove", from.plus(0, 25*i))
	}
	g.touch(400*time.Millisecond, "touchEnd")
	b.wantRoute("")
}

func TestWhereThePageMustScrollADragOnTheBoardScrolls(t *testing.T) {
	t.Parallel()
	b := newTab(t, screen{320, 360, true}, "/b/42")
	b.walk("D")
	b.drag(b.centre(cell(8, 5)), 0, 0, -120)
	b.wantRoute("D")
	b.want(`scrollY > 0`)
}

func TestATapOnAFarCountOffersTheWalk(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	b.walk("DDD")
	b.tap(cell(1, 1))
	b.wantRoute("DDD")
	b.wantText("#walk", "3\u00a0moves")
	b.wantMessageToFit()
	b.tap("#walk")
	b.wantRoute("DDDUUU")
}

func TestATapOnPaleGrassBesideThePathOffersTheWalk(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	b.walk("DDD")
	b.tap(cell(1, 2))
	b.wantRoute("DDD")
	b.wantText("#message", "That cell is pale")
	b.wantText("#walk", "4\u00a0moves")
	b.wantCells("target", []string{"1,2"})
	b.tap("#walk")
	b.settle()
	b.wantText("#moves", "7")
	b.wantCells("here", []string{"1,2"})
	b.wantCells("target", nil)
}

func TestScrollingAndPullingMakeNoMove(t *testing.T) {
	t.Parallel()
	b := newTab(t, screen{320, 360, true}, "/b/42")
	b.drag(b.centre("#counts"), 0, 0, 150)
	b.drag(b.centre(button("Move down")), 0, 0, -150)
	b.wantRoute("")
	b.want(`scrollY > 0`)
}

func TestAPinchZoomsAndMakesNoMove(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	b.pinchOut(b.centre(cell(5, 5)))
	b.wantRoute("")
	b.want(`visualViewport.scale > 1.2`)
	b.drag(point{100, 120}, 0, 60, 0) // zoomed in, this looks around
	b.wantRoute("")
	b.wantFlags()
}

func TestALongPressFlagsAndAFailedOneDoesNothing(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	below := b.centre(cell(2, 1))
	b.press(below, 340*time.Millisecond)
	b.drag(below, 320*time.Millisecond, 0, 60)
	b.wantRoute("")
	b.wantFlags()

	b.press(below, 1200*time.Millisecond)
	b.wantFlags("2,1")
	b.press(below, 1200*time.Millisecond)
	b.wantFlags()
	b.wantRoute("")
}

func TestASwipeInFlagModeMovesNothing(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	b.tap("#flagging")
	b.settle()
	b.drag(b.centre(cell(5, 5)), 0, 0, 90)
	b.wantRoute("")
	b.wantFlags()
}

func TestTheEndingsButtonsAreInViewAndItsResultLeavesTheFieldClear(t *testing.T) {
	t.Parallel()
	for _, s := range []screen{phone, landscape, laptop, {390, 844, true}, {820, 1180, true}} {
		b := newTab(t, s, "")
		b.reach("42", ontoMine)
		b.want(`[...document.querySelectorAll('#next .button')].map(b => b.getBoundingClientRect())
			.filter(r => r.height >= 44 && r.top >= 0 && r.bottom <= innerHeight).length === 3`)
		b.want(`(field => [...document.querySelectorAll('#result, #explanation')].map(e => e.getBoundingClientRect())
			.every(r => r.left >= field.right || r.top >= field.bottom || r.bottom <= field.top))(document.querySelector('.field').getBoundingClientRect())`)
	}
}

func TestAClickAsTheEndingAppearsIsIgnored(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	b.want(`[new MutationObserver(() => queueMicrotask(() => document.querySelector('#carry-on')?.click()))
		.observe(document.querySelector('#game'), {childList: true})]`)
	b.walk(ontoMine)
	b.outwaitGuard()
	b.wantText("#headline", "You lost.")
	b.navigate(func() { b.tap("#carry-on") })
	b.wantRoute(ontoMine[:5])
}
