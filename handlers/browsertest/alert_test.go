package browsertest

import "testing"

// wantInPlainSight checks that each element is in the window, with nothing over it.
func (b *tab) wantInPlainSight(selector string) {
	b.t.Helper()
	b.wantOnScreen(selector)
	covered := eval[[]string](b, `[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).filter(e => [...e.getClientRects()].some(r =>
		![r.top + 2, r.bottom - 2].every(y => e.contains(document.elementFromPoint(r.left + r.width / 2, y))))).map(e => e.textContent)`, selector)
	if len(covered) > 0 {
		b.t.Errorf("covered on %s: %q", b.where(), covered)
	}
}

var shortLandscape = screen{844, 290, true}

func TestAlertsAndQuestionsAreInPlainSight(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	daily, route := parOf(dailyOf(t, wednesday))
	b.havePlayed(daily, route)
	b.havePlayed("42", "DD")
	for _, s := range []screen{phone, shortLandscape, laptop} {
		b.resize(s)
		b.visit("/b/" + daily + "?vs=damaged")
		b.wantInPlainSight("#error")
		b.click("#alert .close")
		b.await(`!document.querySelector('#alert *')`)

		b.cut()
		b.click("#next [action$='/new'] button")
		b.await(`document.querySelector('#alert p')`)
		b.wantInPlainSight("#alert p")
		b.fault.Store(nil)

		b.visit("/b/42")
		b.outwaitDoubleTap()
		b.openMenu()
		b.click(".restart summary")
		b.settle()
		b.wantInPlainSight(".restart summary, .restart .button")
	}
}

func TestAFlagShowsInTheMatrix(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42?view=matrix")
	b.hold("ArrowDown", "ArrowDown", shift, 0)
	b.wantFlags("2,1")
	b.walk("R")
	b.wantOnScreen("#matrix > :nth-child(11) > svg")
}
