package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
)

func ended(t *testing.T) *tab {
	b := newTab(t, laptop, "")
	b.reach("42", winning)
	b.outwaitGuard()
	b.click("#sheet > summary")
	b.outwaitGuard()
	b.click("#ask-name [name=skip]")
	b.settle()
	b.outwaitGuard()
	return b
}

func (b *tab) pasted() string {
	b.want(`[document.body.appendChild(window.pad = document.createElement('textarea')).focus()]`)
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
	return eval[string](b, `pad.value`)
}

// This runs alone, because all windows have one clipboard.
func TestCopyWorksOnPlainHTTP(t *testing.T) {
	b := ended(t)
	b.want(`!navigator.clipboard && !document.querySelector('[data-share]').checkVisibility()`)
	wantCopied := func(source, want string) {
		b.click("[data-copy='" + source + "']")
		b.settle()
		b.wantText("section:has(> "+source+") output", "Copied.")
		if got := b.pasted(); got != want {
			t.Errorf("pasted %q, want %q", got, want)
		}
	}
	b.wantText("#summary", "\n★")
	wantCopied("#summary", b.content("#summary"))
	b.visit("/b/42/share")
	wantCopied("#link", b.origin+"/b/42")
}

func TestCopyNeverClaimsAFalseSuccess(t *testing.T) {
	t.Parallel()
	b := ended(t)
	b.want(`navigator.clipboard = {writeText: () => Promise.reject(new Error('denied'))}, document.execCommand = () => false`)
	b.click("#share [data-copy]")
	b.settle()
	b.wantText("#share output", "The text is selected")
	b.want(`getSelection().toString().startsWith('Minefield: Board 42,')`)
}

func TestTheShareSheetIsOfferedWhereThereIsOne(t *testing.T) {
	t.Parallel()
	b := ended(t)
	b.inject(`navigator.share = async data => { window.shared = data.text; }`)
	b.visit("/b/42")
	b.click("#sheet > summary")
	b.click("[data-share]")
	b.settle()
	b.want(`window.shared === document.querySelector('#summary').textContent`)
}

func TestAChallengeLastsAcrossScriptedMovesAndFitsAPhone(t *testing.T) {
	t.Parallel()
	sender := newTab(t, phone, "")
	sender.reach("42", strings.Repeat("RL", 20))
	b := sender.openForNewcomer(t, phone)
	b.visit(sender.content("#summary a"))
	b.wantMessageToFit()
	b.wantText("#message a", "Learn to play")
	_, par := parOf(game.Classic().BoardID(42))
	b.walk(par[:1])
	b.wantMessageToFit()
	b.visit("/b/42")
	b.wantText("#message", "Your friend did not get across")
	b.walk(par[1:])
	b.wantText("#duel", "You win the challenge.")

	b.visit("/daily/2020-09-30")
	b.wantMessageToFit()
	sender.reach(eval[string](b, `document.querySelector('[name=board]').value`), strings.Repeat("RL", 20))
	b.visit(sender.content("#summary a"))
	b.wantText("h1", "30 September 2020")
	b.wantText("#message", "Your friend")
	b.wantMessageToFit()
}

func TestATableTooLongForACookieIsJoinedAtTheEnd(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	field, link := game.Classic().BoardID(42), "/b/42/table?"
	for i := range 30 {
		link += "&vs=" + codec.EncodeChallenge(field, judge.Challenge{Attempt: judge.Attempt{Route: ontoMine, Number: 1}, Sender: 1 + i, Name: "A pupil"})
	}
	b.visit(link)
	b.navigate(func() { b.click("a.primary") })
	b.walk(winning)
	b.outwaitGuard()
	// A result this long scrolls under the buttons, but Join needs no scrolling.
	b.want(`scrollY === 0 && document.querySelector('#join').getBoundingClientRect().bottom <= document.querySelector('#next').getBoundingClientRect().top`)
	b.wantOnScreen("#join, #next .button")
	b.navigate(func() { b.tap("#join") })
	b.wantText("[data-own]", "18 moves")
	b.want(`document.querySelectorAll('#results a').length === 31 && document.documentElement.scrollWidth === innerWidth`)
}
