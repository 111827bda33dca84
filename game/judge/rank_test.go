package judge_test

import (
	"testing"

	"minefield/game"
	"minefield/game/judge"
)

var board42 = judge.NewBoard(game.Classic().BoardID(42))

func TestAScoreIsFoundByReplaying(t *testing.T) {
	for record, want := range map[judge.Attempt]judge.Score{
		{Route: "DDDDDDRDDRRRRRRDRR", Hints: 1, Number: 1}: {Status: game.Won, Moves: 18, Guesses: 2, Hints: 1, Rated: true, Stars: 1},
		{Route: board42.ParRoute, Number: 2}:               {Status: game.Won, Moves: 34, Replay: true, Rated: true, Stars: 3},
		{Route: "DDRDRR", Number: 1}:                       {Status: game.HitMine, Moves: 6, Guesses: 1, Rated: true},
	} {
		if got := board42.Judge(record).Score; got != want {
			t.Errorf("%+v scores %+v, want %+v", record, got, want)
		}
	}
}

func won(moves, guesses, hints int) judge.Score {
	return judge.Score{Status: game.Won, Moves: moves, Guesses: guesses, Hints: hints}
}

func TestRanking(t *testing.T) {
	lost := judge.Score{Status: game.HitMine, Moves: 6}
	for _, c := range []struct {
		better, worse judge.Score
		by            judge.Margin
	}{
		{won(40, 9, 9), lost, judge.ByCrossing},
		{lost, judge.Score{Status: game.Won, Moves: 18, Replay: true}, judge.ByReplay},
		{judge.Score{Status: game.Won, Moves: 36, Stars: 3}, judge.Score{Status: game.Won, Moves: 18, Guesses: 2, Stars: 1}, judge.ByStars},
		{won(40, 9, 0), won(18, 0, 1), judge.ByNoHint},
		{won(20, 5, 2), won(22, 0, 1), judge.ByMoves},
		{won(20, 0, 2), won(20, 1, 1), judge.ByGuesses},
		{won(20, 1, 1), won(20, 1, 2), judge.ByHints},
		{won(20, 1, 1), won(20, 1, 1), judge.NoMargin},
		{judge.Score{Status: game.OutOfMoves, Moves: 40}, lost, judge.NoMargin},
	} {
		want := -min(int(c.by), 1)
		order, by := judge.Compare(c.better, c.worse)
		if back, _ := judge.Compare(c.worse, c.better); order != want || back != -want || by != c.by {
			t.Errorf("%+v against %+v: %d by %v, and back %d", c.better, c.worse, order, by, back)
		}
	}
}
