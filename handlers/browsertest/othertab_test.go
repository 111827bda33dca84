package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/input"
)

// inAnotherTab posts with this tab's cookies, and leaves its page as it is.
func (b *tab) inAnotherTab(path, form string) {
	b.t.Helper()
	b.want(`window.otherTab = fetch(%q + '?format=json', {method: 'POST', body: new URLSearchParams(%q)})`, path, form)
	b.settle()
}

func (b *tab) comeBackIntoView() {
	b.want(`document.dispatchEvent(new Event('visibilitychange'))`)
	b.settle()
}

func TestAStepShowsTheNotesOfAnotherTab(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.inAnotherTab("/flag", "cell=4,4")
	b.inAnotherTab("/mark", "cell=5,5")
	b.walk("DD")
	b.wantFlags("4,4")
	b.wantMarks("5,5")

	// The presses that were queued while the flag was drawn would lead onto its mine.
	b.inAnotherTab("/flag", "cell=4,4&on=0")
	b.slowly(func() { b.arrows(ontoMine[2:]) })
	b.wantRoute(ontoMine[:3])
	b.wantFlags()
}

func TestAFlagOnThePageStopsAStepThoughAnotherTabClearedIt(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.walk(ontoMine[:5])
	b.hold("ArrowRight", "ArrowRight", shift, 0)
	b.wantFlags("4,4")
	b.inAnotherTab("/flag", "cell=4,4&on=0")
	b.slowly(func() { b.arrows("RR") })
	b.wantRoute(ontoMine[:5])
	b.wantText("#alert", "out of date")
	b.wantFlags()
}

func TestPressesQueuedBehindTheTabsOwnNotesAllCount(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.slowly(func() {
		b.hold("ArrowRight", "ArrowRight", shift, 0)
		b.arrows("DU")
		b.hold("ArrowRight", "ArrowRight", shift, 0)
		b.key("KeyH")
		b.arrows("RD")
	})
	b.wantRoute("DURD")
}

func TestATabCatchesUpWhenItComesIntoView(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.walk("DD")
	b.inAnotherTab("/retry", "from=DDR")
	b.inAnotherTab("/flag", "cell=4,4")
	b.comeBackIntoView()
	b.wantRoute("DDR")
	b.wantFlags("4,4")
	b.want(`!document.querySelector('#about').textContent.includes('counts as a loss')`)
}

func TestATabThatIsUpToDateIsLeftAsItIs(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	b.arrows("U")
	b.settle()
	b.comeBackIntoView()
	b.wantText("#alert", "off the edge")

	b.visit("/learn/2")
	b.clickWith(input.MouseButtonRight, cell(4, 3))
	b.wantFlags("4,3")
	b.comeBackIntoView()
	b.wantFlags("4,3")
}
