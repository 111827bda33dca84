package deal_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

var (
	presets = []string{"small", "classic", "dense", "large"}
	levels  = []solver.Level{solver.Easy, solver.Medium, solver.Hard}
)

// Searches start this far apart, so that no two find the same board.
const apart = 100_003

func dealt(t *testing.T, kind game.Kind, level solver.Level, boards uint32) (fields []game.Field) {
	t.Helper()
	for i := range boards {
		board, err := deal.AtLevel(t.Context(), kind, level, math.MaxUint32-i*apart) // the first wraps round
		if err != nil {
			t.Fatalf("%v at %s: %v", kind.BoardID(0), level, err)
		}
		fields = append(fields, board.Field())
	}
	return fields
}

func TestDealtBoardsHaveTheirLevelAndAreNoEmptier(t *testing.T) {
	for id, leastMines := range map[string]int{
		"0-5x5-15-20": 2, "0": 13, "0-10x10-22-40": 20, "0-16x16-15-72": 37, "0-6x13-20-50": 14,
	} {
		for _, level := range levels {
			for _, f := range dealt(t, kindOf(t, id), level, 4) {
				_, got := solver.ParAndLevel(f)
				if mines := f.Mines(); got != level || mines.Len() < leastMines {
					t.Errorf("board %v, dealt at %s, is %q with %d mines", f.ID(), level, got, mines.Len())
				}
			}
		}
	}
}

// Fair boards are rarest at the extremes of size, mines and moves.
func TestOrdinaryKindsAreDealtAtEveryLevel(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {5, 20}, {20, 5}, {20, 20}} {
		scaled := deal.ScaledMoves(game.Classic(), size[0], size[1])
		for _, c := range [][2]int{{15, scaled}, {15, 200}, {10, scaled}} {
			kind, _ := game.NewKind(size[0], size[1], c[0], c[1])
			for _, level := range levels {
				dealt(t, kind, level, 2)
			}
		}
	}
}

// A countedContext counts the boards that a search tries, since it is asked once for each.
type countedContext struct {
	context.Context
	boards int
}

func (c *countedContext) Err() error {
	c.boards++
	return nil
}

func TestOnlyASearchThatWillSucceedIsLong(t *testing.T) {
	const short = 4000
	ctx := &countedContext{Context: t.Context()}
	if _, err := deal.AtLevel(ctx, kindOf(t, "0-20x20-15-84"), solver.Easy, 5_001_000); err != nil || ctx.boards <= short {
		t.Errorf("a rare board: %v after %d boards", err, ctx.boards)
	}
	for _, id := range []string{"0-20x20-30-200", "0-20x20-15-48"} {
		ctx := &countedContext{Context: t.Context()}
		if _, err := deal.AtLevel(ctx, kindOf(t, id), solver.Easy, 1); !errors.Is(err, deal.ErrNotFound) || ctx.boards > short {
			t.Errorf("%s: %v after %d boards", id, err, ctx.boards)
		}
	}
}

func TestADealIsTheFirstFairBoardFromItsSeed(t *testing.T) {
	for _, level := range levels {
		board, err := deal.AtLevel(t.Context(), game.Classic(), level, 1)
		if again, _ := deal.AtLevel(t.Context(), game.Classic(), level, board.Seed()); err != nil || again != board {
			t.Fatalf("%s: board %v, %v, but from its own seed %v", level, board, err, again)
		}
		for seed := uint32(1); seed < board.Seed(); seed++ {
			if f := game.Classic().BoardID(seed).Field(); new(f.Mines()).Len() >= 13 && solver.Fair(f, level) {
				t.Errorf("%s: board %d was passed over for %v", level, seed, board)
			}
		}
	}
}

// On a board that merely has a par, they lose about one game in six.
func TestFreshWalkersCrossDealtBoards(t *testing.T) {
	ties := rand.New(rand.NewChaCha8([32]byte{1}))
	for _, level := range levels {
		lost := 0
		for _, f := range dealt(t, game.Classic(), level, 40) {
			for range 2 {
				if !flawlessWalkerWins(t, f, ties) {
					lost++
				}
			}
		}
		if lost > 2 {
			t.Errorf("%s: flawless walkers lost %d games of 80", level, lost)
		}
	}
}

func TestSingleCountsProveTheParOfAnEasyDeal(t *testing.T) {
	for _, f := range dealt(t, game.Classic(), solver.Easy, 30) {
		par, _ := solver.Par(f)
		g := f.Start()
		for dir, to := range par.Steps() {
			if mined, proved := provedBySingles(g.Window())[to]; mined || !proved {
				t.Errorf("board %v: after %s, no single count proves %v safe", f.ID(), g.Route(), to)
			}
			g, _ = g.Move(dir)
		}
	}
}

// provedBySingles says of each cell that single counts decide whether it is mined.
func provedBySingles(w *game.Window) map[game.Cell]bool {
	mined, visited := map[game.Cell]bool{}, w.Visited()
	for c := range w.Kind().Cells() {
		if visited.Has(c) || w.Kind().InClearCorner(c) {
			mined[c] = false
		}
	}
	for before := 0; len(mined) > before; {
		before = len(mined)
		for count := range visited.All() {
			if need, unknowns := tally(w, mined, count); need == 0 || need == len(unknowns) {
				for _, c := range unknowns {
					mined[c] = need > 0
				}
			}
		}
	}
	return mined
}

func tally(w *game.Window, mined map[game.Cell]bool, count game.Cell) (need int, unknowns []game.Cell) {
	need, _ = w.Count(count)
	for c := range w.Kind().Cells() {
		switch {
		case !c.Touches(count):
		case mined[c]:
			need--
		default:
			if _, proved := mined[c]; !proved {
				unknowns = append(unknowns, c)
			}
		}
	}
	return need, unknowns
}

func TestALevelThatCannotBeDealtSaysWhy(t *testing.T) {
	for _, c := range []struct {
		id    string
		level solver.Level
		want  error
	}{
		{"0-10x10-15-22", solver.Easy, deal.ErrTooFewMoves},
		{"0-10x10-5-23", solver.Easy, nil},
		{"0-10x10-0-40", solver.Easy, nil},
		{"0-10x10-0-40", solver.Medium, deal.ErrNotFound},
		{"0-10x10-0-40", solver.Hard, deal.ErrNotFound},
		{"0-20x20-30-48", solver.Hard, deal.ErrNotFound},
		{"0", "", deal.ErrNotFound},
		{"0", "fiendish", deal.ErrNotFound},
	} {
		board, err := deal.AtLevel(t.Context(), kindOf(t, c.id), c.level, 1)
		if !errors.Is(err, c.want) || (board == game.BoardID{}) != (err != nil) {
			t.Errorf("%s at %q: board %v, %v, want %v", c.id, c.level, board, err, c.want)
		}
		if errors.Is(err, deal.ErrTooFewMoves) && !strings.Contains(err.Error(), "23 or more") {
			t.Errorf("%s: %q does not name the least moves", c.id, err)
		}
	}
}
