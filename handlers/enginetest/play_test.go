//go:build unix

package enginetest

import (
	"strings"
	"testing"
)

const winning = "DDDDDDRDDRRRRRRDRR" // on board 42

// A browser is slow to start, so one player does everything on each screen.
func TestEachEngine(t *testing.T) {
	for _, e := range []engine{firefox, webkit} {
		for _, s := range []screen{phone, desktop} {
			t.Run(e.name+"/"+s.name, func(t *testing.T) {
				p := newPlayer(t, e, s)
				p.visit("/b/42")
				p.look("board", across, downward)
				makeNotes(p)
				win(p)
				copyTheResult(p)
				followAProof(p)
				browse(p)
			})
		}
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
	p.walk(winning[3:])
	p.see("[data-won] #headline:focus")
	// The script ignores input for INPUT_PAUSE_MS after an ending, on the page's clock.
	p.await(`performance.now() > %f + 600`, eval[float64](p.session, `performance.now()`))
	p.look("ending", across, downward)
}

func copyTheResult(p player) {
	p.click("#next summary")
	p.click("#share [data-copy]")
	p.await(`document.querySelector('#share output').textContent === 'Copied.'`)
	p.look("share", across, downward)
	if got, want := p.paste(), p.text("#summary"); got != want || !strings.Contains(got, "/b/42") {
		p.t.Errorf("pasted %q, want %q with the board's link", got, want)
	}
}

func followAProof(p player) {
	p.visit("/b/50017")
	p.walk("RDRDLL")
	p.wantRoute("RDRDLL")
	turnPage := func(how func()) {
		before := p.text("#message")
		how()
		p.await(`document.querySelector('#message').textContent !== %q`, before)
	}
	turnPage(func() { p.click("#hint") })
	p.look("hint", across, downward)
	turnPage(func() { p.press("h") })
	p.look("proof", across, downward)
	turnPage(func() { p.click("#more") })
	p.look("proof-2", across, downward)
	p.see(cell(4, 1) + "[data-is~=proved-safe]")
}

func browse(p player) {
	p.click("#menu > summary")
	p.see("#link")
	p.look("menu", across, downward)
	p.visit("/learn/5")
	p.see("#pad")
	p.look("lesson", across, downward)
	p.visit("/b/42/review?route=DDRDRR")
	p.see("#stepper")
	p.look("review", across)
	p.visit("/new")
	p.see(".presets")
	p.look("new", across)
	p.visit("/stats")
	p.see("main svg")
	p.look("stats", across)
}

// Firefox gives a screen reader's click a count of 1, and no pointer events.
func TestAScreenReaderStepsOntoACellInFirefox(t *testing.T) {
	p := newPlayer(t, firefox, desktop)
	p.visit("/b/42")
	eval[any](p.session, `['mousedown', 'mouseup', 'click'].forEach(type =>
		document.querySelector(%q).dispatchEvent(new MouseEvent(type, {bubbles: true, cancelable: true, detail: 1})))`, cell(2, 1))
	p.wantRoute("D")
}
