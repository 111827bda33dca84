package player_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"minefield/game"
	"minefield/game/player"
	"minefield/game/solver"
)

func TestTheCoachHoldsExactlyTheFirstGambleOrBlunder(t *testing.T) {
	random, held := rand.New(rand.NewPCG(3, 3)), 0
	for seed := range uint32(400) {
		turn, coached := open(&player.Player{}, seed), true
		for !turn.Game.Over() && !turn.Spare().Unwinnable() {
			dir, before := game.Dir("DDRRUL"[random.IntN(6)]), turn.Attempt
			next, err := turn.Game.Move(dir)
			if err != nil {
				continue
			}
			verdict := solver.Review(next)[len(before.Route)].Verdict
			rash := verdict == solver.Gamble || verdict == solver.Blunder
			if !rash || !coached || turn.Board.Level == "" {
				if err := turn.MoveWithCoach(dir); err != nil || turn.Hints != before.Hints {
					t.Fatalf("board %d, %s: %v, with %d hints", seed, next.Route(), err, turn.Hints)
				}
				continue
			}
			wantHeldTwiceForOneHint(t, turn, dir)
			walk(t, turn, game.Route(rune(dir)))
			coached, held = false, held+1
		}
	}
	if held < 100 {
		t.Errorf("only %d steps were held", held)
	}
}

func wantHeldTwiceForOneHint(t *testing.T, turn *player.Turn, dir game.Dir) {
	t.Helper()
	route := turn.Route
	for range 2 {
		if err := turn.MoveWithCoach(dir); !errors.Is(err, player.ErrHeld) || turn.Route != route || turn.Player.Plays[0].Hints != 1 {
			t.Fatalf("board %v, %v after %s: %v, with %+v", turn.BoardID, dir, route, err, turn.Attempt)
		}
	}
}

func TestAPlayerWhoHasWonMeetsNoCoach(t *testing.T) {
	b := newWorld(t).newBrowser()
	b.win(daily(b.today()))
	b.walk(board42, "DDDDDD")
	b.act(board42, func(turn *player.Turn) error { return turn.MoveWithCoach(game.Down) })
}
