package game_test

import (
	"errors"
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"

	"minefield/game"
)

// A fixed seed makes the property tests repeatable. -rapid.seed overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1337"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func anyBoard(t *rapid.T) game.BoardID {
	rows, cols := rapid.IntRange(5, 20).Draw(t, "rows"), rapid.IntRange(5, 20).Draw(t, "cols")
	kind, err := game.NewKind(rows, cols, rapid.IntRange(0, 30).Draw(t, "percent"), rapid.IntRange(rows+cols-2, 200).Draw(t, "moves"))
	if err != nil {
		t.Fatal(err)
	}
	return kind.BoardID(rapid.Uint32().Draw(t, "seed"))
}

func TestMinesFollowTheirNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		kind, mines, numbers := board.Kind(), board.Field().Mines(), board.MineProbabilities()
		for c := range kind.Cells() {
			corner := c == game.Start() || c == kind.Goal() || c.Touches(game.Start()) || c.Touches(kind.Goal())
			want := !corner && numbers[c.Row-1][c.Col-1] > float64(100-kind.Percent())/100
			if mines.Has(c) != want {
				t.Fatalf("%v: mine = %t, want %t", c, !want, want)
			}
		}
		if again, err := game.ParseBoardID(board.String()); err != nil || again != board {
			t.Fatalf("%v came back as %v, %v", board, again, err)
		}
	})
}

func TestEveryMoveKeepsTheRules(t *testing.T) {
	dirs := rapid.SampledFrom([]game.Dir{game.Down, game.Right, game.Down, game.Right, game.Up, game.Left})
	rapid.Check(t, func(t *rapid.T) {
		f := anyBoard(t).Field()
		g := f.Start()
		for !g.Over() {
			dir := dirs.Draw(t, "dir")
			next, err := g.Move(dir)
			if to := g.Position().Step(dir); f.ID().Kind().Contains(to) {
				checkStep(t, g, next, to)
			} else if !errors.Is(err, game.ErrEdge) || next != g {
				t.Fatalf("a move off the edge gave %v, or changed the game", err)
			}
			g = next
		}
		if next, err := g.Move(dirs.Draw(t, "dir")); !errors.Is(err, game.ErrOver) || next != g {
			t.Fatalf("a move after the end gave %v, or changed the game", err)
		}
		if again, err := f.Replay(g.Route()); err != nil || again != g {
			t.Fatalf("replaying %s gave another game: %v", g.Route(), err)
		}
	})
}

func checkStep(t *rapid.T, before, after game.Game, to game.Cell) {
	kind, mines := before.Field().ID().Kind(), before.Field().Mines()
	if after.Position() != to || len(after.Route()) != len(before.Route())+1 {
		t.Fatalf("after %s the player is at %v, want %v", after.Route(), after.Position(), to)
	}

	want := before.Window().Matrix()
	want[before.Position().Row-1][before.Position().Col-1] = before.NearbyMines()
	want[to.Row-1][to.Col-1] = 100
	got, nearby := after.Window().Matrix(), 0
	for c := range kind.Cells() {
		if got[c.Row-1][c.Col-1] != want[c.Row-1][c.Col-1] {
			t.Fatalf("window %v, want %v", got, want)
		}
		if mines.Has(c) && c.Touches(to) {
			nearby++
		}
	}
	if after.NearbyMines() != nearby {
		t.Fatalf("nearby mines = %d, want %d", after.NearbyMines(), nearby)
	}

	status := game.Playing
	switch {
	case mines.Has(to):
		status = game.HitMine
	case to == kind.Goal():
		status = game.Won
	case len(after.Route()) == kind.MaxMoves():
		status = game.OutOfMoves
	}
	if after.Status() != status {
		t.Fatalf("status = %s, want %s", after.Status(), status)
	}
}
