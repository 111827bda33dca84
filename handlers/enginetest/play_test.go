//go:build unix

package enginetest

import (
	"strings"
	"testing"
)

// These are routes on board 42.
const (
	winning = "DDDDDDRDDRRRRRRDRR"
	losing  = "DDRDRR" // its last move is the key one
)

// A browser is slow to start, so one run of each does everything.
func TestEachEngine(t *testing.T) {
	for _, e := range []engine{firefox, webkit} {
		t.Run(e.name, func(t *testing.T) {
			t.Parallel()
			site := newSite(t)
			browser := newSession(t, e, site)
			for _, s := range []screen{phone, desktop} {
				t.Run(s.name, func(t *testing.T) {
					p := newPlayer(session{t, browser.url}, e, s, site)
					p.visit("/b/42")
					p.look("board", across, downward)
					makeNotes(p)
					win(p)
					copyTheResult(p)
					followAProof(p)
					loseAndCarryOn(p)
					browse(p)
					stepAsAScreenReaderDoes(p)
				})
			}
		})
	}
}

func makeNotes(p player) {
	for _, note := range []string{"[data-is~=flagged]", "[data-is~=marked]", ":not([data-is~=flagged], [data-is~=marked])"} {
		p.rightClick(cell(3, 3))
		p.see(cell(3, 3) + note)
	}

	p.click("#flagging")
	p.click(cell(4, 4))
	p.see(cell(4, 4) + "[data-is~=flagged]")
	p.press(escape)
	p.see("#flagging[aria-pressed=false]")

	p.press(shift, right)
	p.see(cell(1, 2) + "[data-is~=flagged]")

	p.press("m")
	p.see("#marking[aria-pressed=true]")
	p.click(cell(5, 5))
	p.see(cell(5, 5) + "[data-is~=marked]")
	p.click("#marking")
	p.see("#marking[aria-pressed=false]")
	p.look("notes", across, downward)
}

func win(p player) {
	p.click(cell(2, 1))
	p.wantRoute("D")
	p.click("#pad [value=down]")
	p.wantRoute("DD")
	p.press("s")
	p.wantRoute("DDD")
	p.walk(winning[3:7])
	p.walk(winning[7:8]) // The coach holds back a newcomer's first guess.
	p.see("#coach")
	p.look("coach", across, downward)
	p.click("#step-anyway")
	p.wantRoute(winning[:8])
	p.walk(winning[8:])
	p.see("#result[data-won] #headline:focus")
	p.see("#stars > :first-child[data-earned]")
	p.waitOutPause()
	p.look("ending", across, downward)
	p.wantInView(".field", "#headline", "#stars", "#next")
}

func copyTheResult(p player) {
	p.click("#next #sheet > summary")
	p.see("#ask-name")
	p.look("name", across)
	p.wantInView("#sheet > .card")
	if p.screen.secure { // Only there can a page copy what it has still to fetch.
		eval[any](p.session, `void (document.querySelector('#ask-name [name=name]').value = 'Ana')`)
		p.click("#ask-name .primary")
	} else {
		p.click("#ask-name [name=skip]")
	}
	p.await(`document.querySelector('#share output').textContent === 'Copied.'`)
	p.look("share", across)
	p.wantInView("#sheet > .card")
	if got, want := p.paste(), p.text("#summary"); got != want || !strings.Contains(got, "/b/42") {
		p.t.Errorf("pasted %q, want %q with the board's link", got, want)
	}
}

func followAProof(p player) {
	p.visit("/b/50017")
	p.walk("RDRDLL")
	p.wantRoute("RDRDLL")
	p.click("#hint")
	p.see("#price")
	p.waitOutPause()
	p.turnPage(func() { p.click("#hint") })
	p.look("hint", across, downward)
	p.turnPage(func() { p.press("h") })
	p.look("proof", across, downward)
	p.turnPage(func() { p.click("#more") })
	p.look("proof-2", across, downward)
	p.see(cell(4, 1) + "[data-is~=proved-safe]")
}

func loseAndCarryOn(p player) {
	const mines = `document.querySelectorAll('.field use[href="#mine"]').length`
	p.visit("/b/42")
	p.click("#menu > summary")
	p.click("#replay")
	p.wantRoute("")
	p.walk(losing)
	p.see("#result:not([data-won]) #headline:focus")
	p.await(mines + ` === 1`)
	p.waitOutPause()
	p.look("loss", across, downward)
	p.click("#show-mines")
	p.await(mines + ` > 1`)
	p.see("#carry-on")
	p.click("#carry-on")
	p.wantRoute(losing[:len(losing)-1])
	p.see("[data-is~=flagged]")
	p.look("carry-on", across, downward)
}

func browse(p player) {
	p.click("#menu > summary")
	p.see("#about a[href$='/share']")
	p.look("menu", across, downward)
	p.visit("/learn/5")
	p.see("#pad")
	p.look("lesson", across, downward)
	p.visit("/b/42/review?route=" + losing)
	p.see("#stepper")
	p.look("review", across)
	p.turnPage(func() { p.click("#back") })
	p.turnPage(func() { p.press(right) })
	p.visit("/today")
	p.see("#daily [aria-current=date]")
	p.look("today", across)
	p.visit("/journey")
	p.see("[aria-current=step]")
	p.look("journey", across)
	p.visit("/new")
	p.see(".presets")
	p.look("new", across)
	p.visit("/stats")
	p.see("#star-totals")
	p.click("#figures > summary")
	p.see("#figures svg")
	p.look("stats", across)
}

// Firefox gives a screen reader's click a count of 1, and no pointer events.
func stepAsAScreenReaderDoes(p player) {
	p.visit("/b/1")
	eval[any](p.session, `['mousedown', 'mouseup', 'click'].forEach(type =>
		document.querySelector(%q).dispatchEvent(new MouseEvent(type, {bubbles: true, cancelable: true, detail: 1})))`, cell(2, 1))
	p.wantRoute("D")
}
