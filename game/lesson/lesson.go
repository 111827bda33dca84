// Package lesson teaches the game on tiny real boards. A lesson is played by a
// temporary player, the pupil, who is never saved.
package lesson

import (
	"strings"
	"time"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
)

// A Lesson is a board that teaches one idea.
type Lesson struct {
	// ID names the idea.
	ID    string
	Board *judge.Board
	// Opening leads to the position where the idea is needed.
	Opening game.Route
	// Pairs means that reading two counts together has been taught by now.
	Pairs bool
	// Risk is that of the one guess which the board needs, if it needs one.
	Risk float64
	// Chapter is the chapter of the journey that the lesson opens, or 0 if the journey never needs it.
	Chapter int
}

// The lessons' numbers, which are stored and are part of their links.
const (
	Zeros = iota + 1
	FullNumber
	TwoNumbers
	SpendingMoves
	BetterGuess
	Supposing
)

// All are the lessons, in the order of their numbers.
var All = []*Lesson{
	{"zeros", board("10028-5x5-20-20"), "", false, 0, 1},
	{"full", board("11716-5x5-20-20"), "RDLDRR", false, 0, 1},
	{"pair", board("10184-5x5-20-20"), "RRDD", true, 0, 3},
	{"moves", board("1013-5x5-20-10"), "RDRRDL", true, 0, 4},
	{"guess", board("11218-5x5-20-12"), "DRURDD", true, 0.2, 0},
	{"suppose", board("5567-6x6-20-30"), "RDRUDRULLLDRRDDR", true, 0, 7},
}

func board(id string) *judge.Board {
	b, err := game.ParseBoardID(id)
	if err != nil {
		panic(err) // The id is compiled in, so every test would fail too.
	}
	return judge.NewBoard(b)
}

// Resume restores a lesson from the play that its page sent back. Anyone can forge that
// play, so the lesson starts again if its route is one that the lesson does not allow.
func (l *Lesson) Resume(play player.Play) *player.Turn {
	if !l.allows(play.Route) {
		play = player.Play{Attempt: judge.Attempt{Route: l.Opening}}
	}
	play.BoardID, play.Number = l.Board.ID, 1
	pupil := &player.Player{Plays: []player.Play{play}}
	return pupil.Open(l.Board, time.Time{})
}

func (l *Lesson) allows(route game.Route) bool {
	g, err := l.Board.Field.Replay(route)
	return err == nil && strings.HasPrefix(string(route), string(l.Opening)) && l.canFinish(g)
}
