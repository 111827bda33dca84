package deal_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

func TestCrossableSkipsABoardWithNoRoute(t *testing.T) {
	for from, want := range map[uint32]uint32{42: 42, 598: 599} {
		if board, err := deal.Crossable(game.Classic(), from); err != nil || board.Seed() != want {
			t.Errorf("from %d: board %v, %v, want %d", from, board, err, want)
		}
	}
}

func kindOf(t testing.TB, id string) game.Kind {
	t.Helper()
	board, err := game.ParseBoard(id)
	if err != nil {
		t.Fatal(err)
	}
	return board.Kind()
}

func TestNoGuessBoardsAreFairAndNoEmptier(t *testing.T) {
	for id, want := range map[string]struct{ mostPar, leastMines int }{
		"0-5x5-15-20": {16, 2}, "0": {32, 13}, "0-10x10-22-40": {32, 20}, "0-16x16-15-72": {57, 37}, "0-6x13-20-50": {40, 14},
	} {
		for i := range uint32(40) {
			board, err := deal.NoGuess(kindOf(t, id), math.MaxUint32-i*100_000) // the first wraps round
			if err != nil {
				t.Fatalf("%s: %v", id, err)
			}
			par, ok := solver.Par(board.Field())
			if mines := board.Field().Mines(); !ok || len(par) > want.mostPar || mines.Len() < want.leastMines {
				t.Errorf("board %v: par %d, %t, with %d mines", board, len(par), ok, mines.Len())
			}
		}
	}
}

func TestASearchThatFailsSaysWhy(t *testing.T) {
	if _, err := deal.NoGuess(kindOf(t, "0-10x10-15-22"), 1); !errors.Is(err, deal.ErrTooFewMoves) || !strings.Contains(err.Error(), "23 or more") {
		t.Errorf("with 22 moves: %v", err)
	}
	if _, err := deal.NoGuess(kindOf(t, "0-10x10-15-23"), 1); err != nil {
		t.Errorf("with 23 moves: %v", err)
	}
	if _, err := deal.NoGuess(kindOf(t, "0-20x20-30-48"), 1); !errors.Is(err, deal.ErrNotFound) {
		t.Errorf("on the hardest field: %v", err)
	}
}

// The promise of a no-guess board: wherever safe steps have led, there is another.
func TestAProvedSafeNewCellIsAlwaysLeft(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range uint32(200) {
		kind, _ := game.Preset([]string{"small", "classic", "dense", "large"}[i%4])
		board, err := deal.NoGuess(kind, i*1000)
		if err != nil {
			t.Fatal(err)
		}
		for g := board.Field().Start(); !g.Over(); {
			odds, err := solver.Odds(g.Window())
			if err != nil {
				t.Fatal(err)
			}
			safe := func(c game.Cell) bool { return kind.Contains(c) && odds[c.Row-1][c.Col-1] == 0 }
			if !newCellLeft(g.Window().Visited(), safe) {
				t.Fatalf("board %v: stuck after %s", board, g.Route())
			}
			if dir := game.Dir("DRDRUL"[random.IntN(6)]); safe(g.Position().Step(dir)) {
				g, _ = g.Move(dir)
			}
		}
	}
}

func newCellLeft(walked game.CellSet, safe func(game.Cell) bool) bool {
	for c := range walked.All() {
		for _, dir := range game.Dirs() {
			if next := c.Step(dir); !walked.Has(next) && safe(next) {
				return true
			}
		}
	}
	return false
}

// Each no-guess deal stands beside a plain one of the same kind.
func BenchmarkDeal(b *testing.B) {
	for _, id := range []string{"0", "0-10x10-22-40", "0-16x16-15-72", "0-20x20-22-200", "0-20x20-30-200"} {
		for _, way := range []struct {
			name string
			deal func(game.Kind, uint32) (game.Board, error)
		}{{"plain", deal.Crossable}, {"no-guess", deal.NoGuess}} {
			b.Run(id+"/"+way.name, func(b *testing.B) {
				kind, failed := kindOf(b, id), 0
				var times []time.Duration
				for b.Loop() {
					start := time.Now()
					if _, err := way.deal(kind, uint32(len(times))*10_007); err != nil {
						failed++
					}
					times = append(times, time.Since(start))
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)*99/100].Seconds()*1e3, "p99-ms")
				b.ReportMetric(100*float64(failed)/float64(len(times)), "%failed")
			})
		}
	}
}
