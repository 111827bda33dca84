package lesson_test

import (
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/lesson"
)

func TestALossCallsForTheLessonOfItsKeyMove(t *testing.T) {
	for _, c := range []struct {
		board string
		route game.Route
		want  int
	}{
		{"42", "DDRDRR", lesson.Zeros},
		{"11716-5x5-20-20", "RDLDRRD", lesson.FullNumber},
		{"10184-5x5-20-20", "RRDR", lesson.TwoNumbers},
		{"42", game.Route(strings.Repeat("DU", 20)), lesson.SpendingMoves},
		{"182", "RDRULLDRRDL", lesson.BetterGuess},
	} {
		id, _ := game.ParseBoardID(c.board)
		board := judge.NewBoard(id)
		r := board.Judge(judge.Attempt{Route: c.route})
		if got := lesson.Missed(board, r); got != c.want || !r.Lost {
			t.Errorf("board %s, %s: lesson %d, want %d (lost: %v)", c.board, c.route, got, c.want, r.Lost)
		}
	}
}
