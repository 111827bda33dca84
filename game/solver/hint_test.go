package solver

import (
	"errors"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"minefield/game"
)

// followHints plays a board by hints alone, and calls each after every hint.
func followHints(f game.Field, hasPar bool, each func(game.Game, Hint)) game.Game {
	g := f.Start()
	for !g.Over() {
		hint, err := Advise(g.Window(), hasPar)
		if err != nil {
			break
		}
		each(g, hint)
		g, _ = g.Move(hint.Dir)
	}
	return g
}

func TestHintsWinEveryBoardWithAParAndMostOthers(t *testing.T) {
	const boards = 1000
	won := 0
	for seed := range uint32(boards) {
		f := game.Classic().Board(seed + 1).Field()
		par, hasPar := Par(f)
		g := followHints(f, hasPar, func(_ game.Game, hint Hint) {
			if hasPar && hint.Risk > 0 {
				t.Fatalf("board %v has a par, but the hint guesses", f.Board())
			}
		})
		if hasPar && (g.Status() != game.Won || len(g.Route()) != len(par)) {
			t.Errorf("board %v: hints gave %s in %d moves, want par %d", f.Board(), g.Status(), len(g.Route()), len(par))
		}
		if g.Status() == game.Won {
			won++
		}
	}
	if won < boards*76/100 {
		t.Errorf("hints won %d of %d", won, boards)
	}
}

func TestCluesProveTheTargetWithNoneToSpare(t *testing.T) {
	check(t, func(t *rapid.T) {
		g := luckyGame(t)
		w := g.Window()
		hint, err := Advise(w, rapid.Bool().Draw(t, "has par"))
		if err != nil || hint.Risk > 0 {
			return
		}
		if bruteOdds(w, hint.Clues)[hint.Target] != 0 {
			t.Fatalf("board %v after %s: the clues do not prove %v", g.Field().Board(), g.Route(), hint.Target)
		}
		for c := range hint.Clues.All() {
			fewer := hint.Clues
			if fewer.Remove(c); bruteOdds(w, fewer)[hint.Target] == 0 {
				t.Fatalf("board %v after %s: the clue at %v is not needed", g.Field().Board(), g.Route(), c)
			}
		}
	})
}

func TestAHintIsNeverAGambleOnABoardWithAPar(t *testing.T) {
	check(t, func(t *rapid.T) {
		g := luckyGame(t)
		hint, err := Advise(g.Window(), true)
		if err != nil {
			return
		}
		next, _ := g.Move(hint.Dir)
		if verdict := Review(next)[len(g.Route())].Verdict; verdict != Safe && verdict != Forced {
			t.Fatalf("board %v after %s: the hint is a %s", g.Field().Board(), g.Route(), verdict)
		}
	})
}

func TestBoardsThatLookTheSameGetTheSameHint(t *testing.T) {
	hints, alike := map[game.Window]Hint{}, 0
	for seed := range uint32(300) {
		followHints(game.Classic().Board(seed).Field(), false, func(g game.Game, hint Hint) {
			if other, seen := hints[*g.Window()]; seen && len(g.Route()) > 3 {
				if alike++; !reflect.DeepEqual(hint, other) {
					t.Errorf("board %d after %s: %+v, but elsewhere %+v", seed, g.Route(), hint, other)
				}
			}
			hints[*g.Window()] = hint
		})
	}
	if alike < 100 {
		t.Errorf("only %d positions looked alike", alike)
	}
}

func TestAGameThatCannotBeWonGetsNoHint(t *testing.T) {
	if _, err := Advise(play(t, "7-5x5-0-8", "RL").Window(), true); !errors.Is(err, ErrHopeless) {
		t.Errorf("error %v, want %v", err, ErrHopeless)
	}
}
