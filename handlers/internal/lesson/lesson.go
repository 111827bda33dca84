// Package lesson teaches the game on tiny real boards. A lesson is played by a
// player of its own, who is never saved.
package lesson

import (
	"time"

	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/result"
	"minefield/web/words"
)

// A Lesson is a board that needs one idea, and a walk to where it is needed.
type Lesson struct {
	Board               *boards.Board
	Opening             game.Route
	Pairs               bool    // two counts together have been taught
	Risk                float64 // of the one guess that it needs, if any
	Title, Intro, Moral words.Message
}

// All are the lessons, in order.
var All = []*Lesson{
	{board("10028-5x5-20-20"), "", false, 0, words.New("lesson.zeros"), words.New("lesson.zeros_intro"), words.New("lesson.zeros_moral")},
	{board("11716-5x5-20-20"), "RDLDRR", false, 0, words.New("lesson.full"), words.New("lesson.full_intro"), words.New("lesson.full_moral")},
	{board("10184-5x5-20-20"), "RRDD", true, 0, words.New("lesson.pair"), words.New("lesson.pair_intro"), words.New("lesson.pair_moral")},
	{board("1013-5x5-20-10"), "RDRRDL", true, 0, words.New("lesson.moves"), words.New("lesson.moves_intro"), words.New("lesson.moves_moral")},
	{board("11218-5x5-20-12"), "DRURDD", true, 0.2, words.New("lesson.guess"), words.New("lesson.guess_intro"), words.New("lesson.guess_moral")},
}

func board(id string) *boards.Board {
	b, err := game.ParseBoard(id)
	if err != nil {
		panic(err) // it is compiled in, so any test would have met this
	}
	return boards.Of(b)
}

// Resume sets a pupil where a page says that they stood. Anyone can write that,
// so a route that the lesson would not have let through gives its opening.
func (l *Lesson) Resume(play player.Play) (*player.Player, *player.Turn) {
	if !l.allows(play.Route) {
		play = player.Play{Record: result.Record{Route: l.Opening}}
	}
	play.Board, play.Attempt = l.Board.ID, 1
	pupil := &player.Player{Plays: []player.Play{play}}
	return pupil, pupil.Open(l.Board, time.Time{})
}

func (l *Lesson) allows(route game.Route) bool {
	g, err := l.Board.Field.Replay(route)
	return err == nil && len(route) >= len(l.Opening) && route[:len(l.Opening)] == l.Opening && l.canFinish(g)
}
