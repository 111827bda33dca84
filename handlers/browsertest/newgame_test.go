package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/input"
)

// retype replaces the text in a box, as a player would.
func (b *tab) retype(name, text string) {
	b.want(`(box => [box.focus(), box.select()])(document.querySelector('main [name=%s]'))`, name)
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

func TestASizeTypedAgainAfterPickingAPresetIsDealt(t *testing.T) {
	t.Parallel()
	for _, scriptOff := range []bool{false, true} {
		b := newTab(t, laptop, "")
		if scriptOff {
			b.turnOffScript()
		}
		b.visit("/new?preset=large&percent=30&seed=-1")
		b.navigate(func() { b.click("form.new button") })
		b.wantText("#error", "whole number")
		b.click(".choice:has([value=small])")
		b.retype("percent", "30")
		b.retype("seed", "7")
		b.navigate(func() { b.click("form.new button") })
		b.want(`location.pathname === '/b/7-5x5-30-20'`)
	}
}

func TestAWholeSizeTypedAgainOverridesThePickedPreset(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/new?preset=large&rows=6&cols=7&seed=7")
	b.click(".choice:has([value=small])")
	b.retype("rows", "6")
	b.retype("cols", "7")
	b.navigate(func() { b.click("form.new button") })
	b.want(`location.pathname.startsWith('/b/7-6x7-')`)
}
