package view

import (
	"slices"

	"minefield/game/judge"
)

// A Way is an action that an ending can offer.
type Way int

// These are the actions that an ending can offer.
const (
	ToReview Way = iota + 1
	ToShare
	ToNextDeal
	ToNextStop
	ToCarryOn
	ToStartAgain
	ToLesson
	ToJoinTable
	ToShowMines
	ToStepUp
	ToTodaysDaily
	ToMap
)

// Two links fit on one line of the smallest phone, in every language.
const maxLinks = 2

// Onward is what an ending offers. Anything that finds no room is in the menu or the review.
type Onward struct {
	// Buttons has at most three ways, one of which is Primary.
	Buttons []Way
	Primary Way
	Links   []Way
}

// Onward chooses the buttons and links of an ending.
func (g *Game) Onward() Onward {
	e, o := g.Ending, g.onwardButtons()
	offer := func(way Way, applies bool) {
		if applies && len(o.Links) < maxLinks && !slices.Contains(o.Buttons, way) {
			o.Links = append(o.Links, way)
		}
	}
	offer(ToLesson, e.Lesson != nil)
	offer(ToJoinTable, len(g.Table) > 0)
	offer(ToStepUp, e.StepUp != "")
	offer(ToShare, e.Won() || g.Board.Journey == 0)
	offer(ToShowMines, g.HidesMines())
	offer(ToMap, g.Board.Journey != 0)
	offer(ToTodaysDaily, g.Board.Date != 0 || g.Board.Journey == 0 && g.Daily.TodayWaits)
	return o
}

func (g *Game) onwardButtons() Onward {
	e, again := g.Ending, ToStartAgain
	if g.CanCarryOn() {
		again = ToCarryOn
	}
	buttons := func(primary Way, all ...Way) Onward { return Onward{Buttons: slices.Compact(all), Primary: primary} }
	switch onJourney := g.Board.Journey != 0; {
	case g.Board.Date != 0 && e.Won():
		return buttons(ToShare, ToShare, ToReview, ToNextDeal)
	case g.Board.Date != 0:
		return buttons(ToShare, ToShare, ToReview, again)
	case onJourney && !e.Won(): // Only an attempt from the start can still earn three stars.
		return buttons(ToStartAgain, ToReview, again, ToStartAgain)
	case !e.Won():
		return buttons(again, ToReview, ToNextDeal, again)
	}
	middle, next := ToShare, ToNextDeal
	if g.Board.Journey != 0 && e.Stars < judge.MaxStars {
		middle = ToStartAgain
	}
	if e.NextStop != 0 {
		next = ToNextStop
	}
	return buttons(next, ToReview, middle, next)
}

// HidesMines reports whether a lost game has mines that the player could ask to see.
func (g *Game) HidesMines() bool { return g.Ending != nil && !g.Ending.Won() && !g.ShowMines }
