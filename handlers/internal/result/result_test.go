package result_test

import (
	"testing"

	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/result"
)

var board42 = boards.Of(game.Classic().Board(42))

func TestAScoreIsFoundByReplaying(t *testing.T) {
	for record, want := range map[result.Record]result.Score{
		{Route: "DDDDDDRDDRRRRRRDRR", Hints: 1, Attempt: 1}: {Status: game.Won, Moves: 18, Guesses: 2, Hints: 1},
		{Route: board42.ParRoute(), Attempt: 2}:             {Status: game.Won, Moves: 34, Replay: true},
		{Route: "DDRDRR", Attempt: 1}:                       {Status: game.HitMine, Moves: 6, Guesses: 1},
	} {
		if got := result.Of(board42, record).Score; got != want {
			t.Errorf("%+v scores %+v, want %+v", record, got, want)
		}
	}
}

func won(moves, guesses, hints int) result.Score {
	return result.Score{Status: game.Won, Moves: moves, Guesses: guesses, Hints: hints}
}

func TestRanking(t *testing.T) {
	lost := result.Score{Status: game.HitMine, Moves: 6}
	for _, c := range []struct {
		better, worse result.Score
		by            result.Margin
	}{
		{won(40, 9, 9), lost, result.Crossing},
		{lost, result.Score{Status: game.Won, Moves: 18, Replay: true}, result.Replay},
		{won(40, 9, 0), won(18, 0, 1), result.Unaided},
		{won(20, 5, 2), won(22, 0, 1), result.Moves},
		{won(20, 0, 2), won(20, 1, 1), result.Guesses},
		{won(20, 1, 1), won(20, 1, 2), result.Hints},
		{won(20, 1, 1), won(20, 1, 1), result.None},
		{result.Score{Status: game.OutOfMoves, Moves: 40}, lost, result.None},
	} {
		want := -min(int(c.by), 1)
		order, by := result.Compare(c.better, c.worse)
		if back, _ := result.Compare(c.worse, c.better); order != want || back != -want || by != c.by {
			t.Errorf("%+v against %+v: %d by %v, and back %d", c.better, c.worse, order, by, back)
		}
	}
}
