package view

import (
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/web/words"
)

// Today is the page for a returning player.
type Today struct {
	Date  deal.Day
	Daily judge.Profile
	// Action names what opening the daily would do.
	Action words.Message
	Played bool
	// Next says when the next daily comes, once this one has been played.
	Next   words.Message
	Streak Streak
	Week   Week
	// Unfinished is the latest other game that can be resumed, if any.
	Unfinished *SavedGame
	Journey    *Journey
	Warning    words.Message
}

// NewToday is the hub for a date, whose daily is the given board.
func NewToday(p *player.Player, daily *judge.Board, now time.Time, boards *judge.Cache) *Today {
	date := daily.Date
	t := &Today{Date: date, Daily: daily.Profile, Streak: newStreak(p, now), Week: newWeek(p, date, date), Journey: NewJourney(p)}
	t.Played = p.Record.Days.At(date).Played()
	if t.Played && date == deal.DayAt(now) {
		minutes := int((deal.UntilMidnight(now) + time.Minute - 1) / time.Minute)
		t.Next = words.New("daily.next", "Hours", minutes/60, "Minutes", minutes%60, "InUTC", now.Location() == time.UTC)
	}
	switch play := p.Find(daily.ID); {
	case p.HasEnded(daily.ID), play != nil && daily.Unwinnable(play.Route):
		t.Action = words.New("today.see_result")
	case play != nil && play.Route != "":
		t.Action = words.New("today.continue")
	case t.Played:
		t.Action = words.New("ending.start_again")
	default:
		t.Action = words.New("today.play")
	}
	t.Unfinished = unfinished(p, daily.ID, boards)
	return t
}

func unfinished(p *player.Player, except game.BoardID, boards *judge.Cache) *SavedGame {
	for _, play := range p.Plays {
		if play.Route == "" || p.HasEnded(play.BoardID) || play.BoardID == except {
			continue
		}
		if board := boards.Get(play.BoardID); !board.Unwinnable(play.Route) {
			return &SavedGame{Attempt: play.Attempt, Board: board.Profile, Score: board.Outcome(play.Attempt)}
		}
	}
	return nil
}

// Caption gives the daily's par, and the streak if there is one.
func (t *Today) Caption() words.Message {
	var par, streak words.Message
	if t.Daily.Par > 0 {
		par = words.New("today.par", "Par", t.Daily.Par)
	}
	if t.Streak.Days > 0 && t.Streak.Missed == 0 {
		streak = t.Streak.Sentence()
	}
	return words.Join(par, streak)
}
