package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestPlayWithoutScript(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "")
	b.turnOffScript()
	b.visit("/b/42")
	b.want(`!document.documentElement.classList.contains('scripted')`)
	press := func(selectors ...string) {
		for _, selector := range selectors {
			b.navigate(func() { b.click(selector) })
		}
	}

	press(button("Move down"), cell(3, 1), "#flagging", cell(3, 2), cell(8, 8))
	b.want(`document.activeElement.ariaLabel.startsWith('Row 8, column 8')`)
	b.want(`document.querySelectorAll('[data-is~=flagged]').length === 2 && document.querySelector(%q).disabled`, button("Move up"))
	press("#flagging", button("Move right"))
	b.wantText("#alert", "That cell is flagged")
	press("#flagging", cell(3, 2), "#flagging", button("Move right"))

	b.want(`document.activeElement.id === 'right'`)
	press("#marking", cell(5, 5), "#marking", cell(1, 1))
	b.wantText("#walk", "3\u00a0moves")
	b.want(`document.querySelectorAll('[data-is~=marked]').length === 1`)
	press("#hint", "#hint", "#more")
	b.wantText("#message", "The ringed 0 has no mine")

	b.do(chromedp.Reload())
	b.wantText("#moves", "3")
	press(cell(4, 2), cell(4, 3), cell(4, 4))
	b.wantText("#headline", "You lost.")
	press("#next a", "#back")
	b.wantText("#message", "Move 5")
	b.visit("/b/42")
	press("#carry-on")
	b.wantText("#moves", "5")
	b.wantText("#message", "This is a replay")
}
