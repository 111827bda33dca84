package browsertest

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestAGameIsWonAndLostAndASecondBrowserGetsTheSameBoard(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.walk(winning)
	b.wantText("#headline", "You won!")

	b.openMenu()
	b.navigate(func() { b.click("#about a[href$='/share']") })
	link := b.content("#link")
	b.visit(link)

	friend := b.open(t, laptop, link)
	friend.wantRoute("")
	friend.walk(ontoMine)
	friend.wantText("#headline", "You lost.")
	friend.wantCells("fatal", []string{"4,4"})
	friend.wantCells("mine", nil)
	friend.outwaitGuard()
	friend.navigate(func() { friend.click("#show-mines") })
	const mines = `[...document.querySelectorAll('[data-is~=mine], [data-is~=fatal]')].map(c => c.ariaLabel.split(':')[0]).join()`
	if ours, theirs := eval[string](b, mines), eval[string](friend, mines); ours != theirs || ours == "" {
		t.Errorf("mines at %s, and for the friend at %s", ours, theirs)
	}
}

func TestWASDGoesByPosition(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	for _, azerty := range [][2]string{{"KeyS", "s"}, {"KeyD", "d"}, {"KeyW", "z"}, {"KeyA", "q"}, {"KeyZ", "w"}, {"KeyQ", "a"}} {
		b.hold(azerty[0], azerty[1], 0, 0)
	}
	b.wantRoute("DRUL")
}

func TestOtherKeysAreLeftToTheBrowser(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.want(`[addEventListener('keydown', e => window.taken ||= e.defaultPrevented)]`)
	for _, modifier := range []int64{ctrl, alt, meta} {
		b.hold("ArrowDown", "ArrowDown", modifier, 0)
	}
	b.want(`[document.body.appendChild(document.createElement('input')).focus()]`)
	b.key("ArrowDown")
	b.wantRoute("")
	b.want(`window.taken === false`)
}

func TestAHeldKeyMakesOneMove(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.hold("ArrowDown", "ArrowDown", 0, 5)
	b.wantRoute("D")
	b.do(chromedp.Focus(button("Move down")))
	b.hold("Enter", "Enter", 0, 5)
	b.hold("Space", " ", 0, 5)
	b.wantRoute("DDD")
}

func TestAMoveIsOneRequestAndDisturbsNothing(t *testing.T) {
	t.Parallel()
	b := newTab(t, screen{400, 320, false}, "/b/42")
	b.want(`[window.down = document.querySelector(%q), down.focus(), scrollTo(0, 40)]`, button("Move down"))
	b.key("Enter")
	b.key("ArrowDown")
	b.wantRoute("DD")
	b.want(`document.activeElement === window.down && scrollY === 40`)
	b.want(`performance.getEntriesByType('resource').filter(r => r.initiatorType === 'fetch').length === 2`)
	b.wantText("#status", "Row 3, column 1: 0 mines nearby. 38 moves left.")
}

func TestOnlyACellBesideThePlayerTakesAClick(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.click(cell(2, 2))
	b.wantRoute("")
	b.wantText("#message", "diagonally")
	b.click(cell(1, 3))
	b.wantRoute("")
	b.wantText("#message", "too far")
	b.slowly(func() {
		b.click(cell(1, 2))
		b.click(cell(1, 2)) // a double click names the cell twice, and is one move
		b.click(cell(2, 2))
	})
	b.wantRoute("RD")
}

func TestAPressOnTheLeaningMarkerReachesTheCellUnderIt(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.allowMotion()
	right := b.centre(cell(1, 2))
	b.slowly(func() {
		b.click(cell(1, 2))
		b.await(fmt.Sprintf(`document.querySelector('[data-is~=here] b').getBoundingClientRect().right > %f + 2`, right.X))
		b.click(cell(1, 2))
	})
	b.wantRoute("R")
}

func TestQuickPressesOnASlowLinkKeepTheirOrder(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.slowly(func() { b.arrows("DRDLDU") })
	b.wantRoute("DRDLDU")
	if posts := b.posts.Load(); posts != 6 {
		t.Errorf("%d requests for 6 presses", posts)
	}
}

func TestTheQueueIsDroppedOnARefusalAndAtTheEnd(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.slowly(func() { b.arrows("DLDD") })
	b.wantRoute("D")
	b.wantText("#alert", "off the edge")
	b.wantText("#status", "off the edge")

	b.slowly(func() { b.arrows(ontoMine[1:] + "DDD") })
	b.wantRoute(ontoMine)
	b.wantText("#status", "You lost. The last move hit a mine.")
	if posts := b.posts.Load(); posts != 7 {
		t.Errorf("%d requests, want 6 moves and 1 refusal", posts)
	}
}

func TestAFailureIsShownAndTheNextPressRecovers(t *testing.T) {
	t.Parallel()
	for says, fault := range map[string]http.HandlerFunc{
		"could not be reached": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"error 502":            func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "Bad Gateway", http.StatusBadGateway) },
	} {
		b := newTab(t, laptop, "/b/42")
		once := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodPost && r.FormValue("dir") != "down" {
				t.Errorf("the queue went on after a failure, with %v", r.Form)
			}
			fault(w, r)
		})
		b.fault.Store(&once)
		b.slowly(func() { b.arrows("DRR") })
		b.wantRoute("")
		b.wantText("#alert", says)
		b.wantText("#status", says)

		b.fault.Store(nil)
		b.walk("R")
		b.want(`!document.querySelector('#alert *')`)
		b.wantText("#status", "Row 1, column 2: 0 mines nearby.")
	}
}

func TestNoSingleKeyDismissesAResult(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "")
	b.reach("42", ontoMine[:5])
	b.do(chromedp.Focus(button("Move right")))
	b.key("Enter")
	b.wantRoute(ontoMine)
	b.want(`document.activeElement.id === 'headline'`)
	b.outwaitGuard()
	for _, code := range []string{"Enter", "Space", "Escape", "ArrowUp", "KeyN", "KeyR", "KeyF", "KeyH"} {
		b.key(code)
	}
	b.wantRoute(ontoMine)
	b.wantText("#headline", "You lost.")
}

func TestRestartingALiveGameAsksFirst(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.walk("DD")
	ask := func() { b.openMenu(); b.click("#about summary") }
	ask()
	b.wantRoute("DD")
	b.wantText("#about", "It counts as a loss")
	for _, dismiss := range []func(){func() { b.key("Escape") }, func() { b.click(cell(4, 1)) }} {
		dismiss()
		b.wantRoute("DD")
		b.want(`!document.querySelector('.restart').open`)
		ask()
	}
	b.navigate(func() { b.click("#about .restart button") })
	b.wantRoute("")
}

func TestAGoalOutOfReachOffersCarryOn(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/7-5x5-0-8")
	b.walk("RL")
	b.wantText("#message", "Too few moves")
	b.wantText("#status", "Too few moves")
	b.wantText("#carry-on", "Carry on")
	b.navigate(func() { b.tap("#carry-on") })
	b.wantRoute("R")
}

func TestCarryOnKeepsTheNotesAndFlagsTheMineThatWasHit(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.clickWith(input.MouseButtonRight, cell(5, 7))
	b.walk(ontoMine)
	b.outwaitGuard()
	b.wantText("#carry-on", "Carry on")
	b.navigate(func() { b.click("#carry-on") })
	b.wantRoute(ontoMine[:5])
	b.wantFlags("4,4", "5,7")
	b.wantCells("mine", nil)
	b.wantText("#message", "This is a replay")
	b.walk("L")
}

func TestFlagsByRightClickAndShift(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.clickWith(input.MouseButtonRight, cell(5, 7))
	b.hold("ArrowDown", "ArrowDown", shift, 0)
	b.wantFlags("2,1", "5,7")

	b.key("ArrowDown")
	b.wantRoute("")
	b.wantText("#alert", "flagged")

	b.hold("KeyS", "S", shift, 0)
	b.clickWith(input.MouseButtonRight, cell(5, 7))
	b.wantFlags()
	b.wantMarks("2,1", "5,7")
	b.clickWith(input.MouseButtonRight, cell(5, 7))
	b.wantMarks("2,1")
	b.walk("D")
}

func TestFlagModeReachesAnyCellAndNothingMoves(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.slowly(func() {
		b.click("#flagging")
		b.click(cell(1, 2))
		b.click(button("Move down"))
	})
	b.click(cell(9, 3))
	b.wantFlags("1,2", "9,3")
	b.wantText("#message", "Flag mode")
	b.want(`document.querySelector('#flagging').ariaPressed === 'true'`)

	b.arrows("DDDRU")
	b.key("Enter")
	b.wantFlags("1,2", "9,3", "9,4")
	b.want(`document.activeElement.ariaLabel === 'Row 9, column 4: unvisited, flagged'`)
	b.wantRoute("")

	b.key("Escape")
	b.walk("D")
	b.key("KeyF")
	b.key("ArrowDown")
	b.hold("Space", " ", 0, 0)
	b.wantFlags("1,2", "3,1", "9,3", "9,4")
	b.wantRoute("D")
}

func TestHAsksForAHintAndMovesNothing(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/5-5x5-15-20")
	b.walk("DDR")
	b.hint()
	b.wantRoute("DDR")
	b.click("#more")
	b.wantRoute("DDR")
	b.key("KeyF")
	b.wantText("#message", "Go right")
	b.key("KeyF")
	b.walk("R")
	b.hint()
	b.click("#hint")
	b.wantRoute("DDRR")
	b.want(`document.querySelector('[data-is~=proved-safe]')`)
}

func TestAReviewStepsByKeysAndByItsButtons(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42/review?route="+ontoMine)
	b.slowly(func() { b.arrows("RLLLR") })
	b.settle()
	b.wantText("#message", "Move 4, down")
	b.click("#back")
	b.click("#back")
	b.settle()
	b.wantText("#message", "Move 2, down")
	b.want(`document.querySelector('.strip i:nth-child(2)').matches('[data-current]')`)
	b.want(`location.search === '?route=DDRDRR&step=2'`)
	b.key("KeyN")
	b.settle()
	b.wantText("#message", "Move 6, right: gamble")
	b.click("#more")
	b.settle()
	b.want(`document.querySelector('[data-is~=proved-safe]')`)
}

func TestSpaceAfterAFailedPressDoesNotStepThere(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	below := b.centre(cell(2, 1))
	g := b.gesture(340 * time.Millisecond)
	g.mouse(0, chromedp.MousePressed, input.MouseButtonLeft, below)
	g.mouse(340*time.Millisecond, chromedp.MouseReleased, input.MouseButtonLeft, below)
	b.hold("Space", " ", 0, 0)
	b.key("Enter")
	b.wantRoute("")
}

func TestAStaleTabMakesNoBlindMove(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.want(`window.otherTab = fetch('/move?format=json', {method: 'POST', body: new URLSearchParams('dir=down')})`)
	b.settle()
	// The second press comes the instant that the refusal is shown.
	b.want(`[new MutationObserver((_, self) => setTimeout(() => {
		self.disconnect();
		dispatchEvent(new KeyboardEvent('keydown', {code: 'ArrowRight'}));
	})).observe(document.querySelector('#message'), {childList: true})]`)
	b.key("ArrowRight")
	b.wantRoute("D")
	b.wantText("#alert", "out of date")
	b.outwaitGuard()
	b.walk("R")
}
