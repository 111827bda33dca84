package deal_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

func TestAnyLevelSkipsABoardWithNoRoute(t *testing.T) {
	for from, want := range map[uint32]uint32{42: 42, 598: 599} {
		if board, err := deal.AtLevel(t.Context(), game.Classic(), deal.AnyLevel, from); err != nil || board.Seed() != want {
			t.Errorf("from %d: board %v, %v, want %d", from, board, err, want)
		}
	}
}

func kindOf(t testing.TB, id string) game.Kind {
	t.Helper()
	board, err := game.ParseBoardID(id)
	if err != nil {
		t.Fatal(err)
	}
	return board.Kind()
}

// Wherever safe steps have led on a dealt board, there is another.
func TestAProvedSafeNewCellIsAlwaysLeft(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range uint32(60) {
		kind, _ := game.Preset([]string{"small", "classic", "dense", "large"}[i%4])
		board, err := deal.AtLevel(t.Context(), kind, levels[i%3], i*1000)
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

func TestAnOrderFallsBackOnlyWhereItSaysSo(t *testing.T) {
	mineless := kindOf(t, "0-10x10-0-40")
	for order, want := range map[deal.Order]solver.Level{
		{Kind: game.Classic(), Level: solver.Medium, OrEasy: true}: solver.Medium,
		{Kind: mineless, Level: solver.Medium, OrEasy: true}:       solver.Easy,
		{Kind: mineless, Level: solver.Hard, OrPreset: true}:       solver.Hard,
	} {
		if board, err := order.Deal(t.Context(), 1, nonePlayed); err != nil || !solver.Fair(board.Field(), want) {
			t.Errorf("%+v gave %v, %v, want a fair %s board", order, board, err, want)
		}
	}
	if _, err := (deal.Order{Kind: mineless, Level: solver.Medium}).Deal(t.Context(), 1, nonePlayed); !errors.Is(err, deal.ErrNotFound) {
		t.Errorf("with no fallback: %v", err)
	}
}

func TestASearchStopsWhenItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := deal.AtLevel(ctx, game.Classic(), solver.Easy, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
