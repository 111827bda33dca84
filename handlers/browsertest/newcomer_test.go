package browsertest

import (
	"testing"

	"minefield/game/judge"
	"minefield/web/view"
	"minefield/web/words"
)

// Six presses of Down on board 42 are safe, and the seventh is a guess.
const paleRun = "DDDDDD"

func TestTheCoachHoldsAGuessUntilStepAnyway(t *testing.T) {
	t.Parallel()
	b := newLink(t).openForNewcomer(t, phone)
	b.visit("/b/42")
	field := b.centre(".field")
	b.slowly(func() { b.arrows(paleRun + "DRR") })
	b.wantRoute(paleRun) // The presses behind the held one are dropped.
	b.wantText("#status", "That would be a guess")
	b.arrows("D")
	b.tap(cell(8, 1))
	b.wantRoute(paleRun)
	if now := b.centre(".field"); now != field {
		t.Errorf("the field moved from %v to %v", field, now)
	}
	b.walk("U")
	b.want(`!document.querySelector('[data-is~=held], #coach')`)

	b.walk("DR")
	b.arrows("D")
	b.await(`document.querySelector('#step-anyway')`)
	b.tabTo("#step-anyway")
	b.key("Enter")
	b.wantRoute(paleRun + "UDRD")
	b.walk(winning[8:]) // The coach has left, although this has another guess.
	b.wantText("#headline", "You won!")
}

func TestTheCoachWorksWithoutTheScript(t *testing.T) {
	t.Parallel()
	b := newLink(t).openForNewcomer(t, laptop)
	b.havePlayed("42", paleRun)
	b.turnOffScript()
	b.visit("/b/42")
	b.navigate(func() { b.click("#down") })
	b.navigate(func() { b.key("Enter") }) // The focus is still on the arrow, so this only repeats it.
	b.wantText("#coach", "That would be a guess")
	b.navigate(func() { b.click("#step-anyway") })
	b.wantText("#moves", "7")
}

func TestADoubleTapDoesNotPayForAHint(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	tap := b.tapping(b.centre("#hint"))
	for range 2 {
		tap()
		b.settle()
	}
	b.wantText("#price", "costs two of the three stars")
	b.walk("D")
	b.key("KeyH")
	b.settle()
	if posts := b.posts.Load(); posts != 1 {
		t.Errorf("%d posts for one move", posts)
	}
	b.key("KeyH")
	b.await(`document.querySelector('[data-is~=target], [data-is~=clue]')`)
}

func TestANewcomersFirstPagesFitEachPhone(t *testing.T) {
	t.Parallel()
	daily := judge.NewBoard(dailyOf(t, wednesday-120))
	rival := judge.Challenge{Attempt: judge.Attempt{Route: daily.ParRoute, Hints: 19, Number: 1}, Sender: 7, Name: "Maximiliane"}
	b := newLink(t).openForNewcomer(t, phone)
	b.havePlayed("42", paleRun)
	check := func(shown string) {
		for _, s := range threePhones {
			b.resize(s)
			b.wantMessageToFit()
			b.wantOnScreen(shown + ", .field, #pad button")
			b.want(`(title => title.getBoundingClientRect().top >= 3 && title.scrollHeight <= title.clientHeight + 2)(document.querySelector('h1'))`)
		}
	}
	for _, language := range words.Languages() {
		b.visit(view.WithQuery(view.URLs{}.Play(daily.ID, rival), "lang", language.String()))
		b.arrows("U")
		check("#rules li")
		b.visit("/b/1")
		check("#rules li")
		b.visit("/b/42")
		b.arrows("D")
		check("#coach, #step-anyway")
	}
}
