package browsertest

import "testing"

const leaning = `document.querySelector('[data-is~=here] b').style.translate`

func TestTheMarkerSetsOffAtOnceAndComesBackIfRefused(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.allowMotion()
	b.slowly(func() {
		b.arrows("DR")
		b.want(leaning + ` === '70% 70%' && document.querySelectorAll('[data-count]').length === 1`)
	})
	b.wantRoute("DR")
	b.walk("U")
	b.slowly(func() { b.arrows("U") })
	b.wantRoute("DRU")
	b.want(leaning + ` === ''`)
}

func TestTheMarkerSlidesInUnlessTheReplyBeatsItsLean(t *testing.T) {
	t.Parallel()
	const slides = `getComputedStyle(document.querySelector('[data-is~=here] b')).animationName === 'step'`
	b := newTab(t, laptop, "/b/42")
	b.allowMotion()
	b.walk("D")
	b.want(slides)

	// While the page's clock is stopped, every reply comes within a frame.
	b.want(`[window.realTimeout = setTimeout, window.setTimeout = () => 0, performance.now = () => 0]`)
	b.walk("D")
	b.walk("U")
	b.want(`!(` + slides + `)`)

	b.want(`[window.setTimeout = realTimeout, delete performance.now]`)
	b.slowly(func() {
		b.arrows("R")
		b.await(leaning + ` !== ''`)
	})
	b.wantRoute("DDUR")
	b.want(slides)
}

func TestALongWaitShowsAsOne(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.slowly(func() {
		b.arrows("D")
		b.await(`document.querySelector('#alert .calm')`)
		b.wantText("#alert", "Waiting for the server")
	})
	b.wantRoute("D")
	b.want(`!document.querySelector('#alert .calm')`)
}

func TestAModeBegunWhileAStepIsOnItsWayHolds(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.slowly(func() {
		b.arrows("D")
		b.key("KeyF")
	})
	b.wantRoute("D")
	b.want(`document.querySelector('#noting') && !document.querySelector('[role=cell]') && document.activeElement.matches('[role=gridcell]')`)
	b.arrows("RR")
	b.key("Enter")
	b.wantFlags("1,3")
}

// A step's reply holds only what the step changes.
func TestAPageThatIsKeptUpToDateIsThePageAfresh(t *testing.T) {
	t.Parallel()
	const field = `[...document.querySelectorAll('[role=cell]')].map(c => [c.ariaLabel, c.dataset.is, c.textContent.trim()]).join('|') +
		['#counts', '#message', '#pad', '.overlay', '[data-is~=here] b'].map(s => document.querySelector(s).outerHTML)`
	b := newTab(t, laptop, "/b/42")
	for i, letter := range "DDRDULRRUR" {
		if i%3 == 1 {
			b.hint()
			b.hint()
		}
		b.walk(string(letter))
		patched := eval[string](b, field)
		b.visit("/b/42")
		if eval[string](b, field) != patched {
			t.Fatalf("after move %d the page had %s", i+1, patched)
		}
	}
}
