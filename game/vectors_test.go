package game_test

import (
	"encoding/json"
	"math"
	"os"
	"reflect"
	"slices"
	"testing"

	"minefield/game"
)

// The vectors were made apart from this code, with NumPy's RandomState.
func vectors[T any](t *testing.T, name string) []T {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	var all []T
	if err := json.Unmarshal(data, &all); err != nil || len(all) == 0 {
		t.Fatalf("no vectors in %s: %v", name, err)
	}
	return all
}

func field(t *testing.T, id string) game.Field {
	t.Helper()
	board, err := game.ParseBoardID(id)
	if err != nil {
		t.Fatal(err)
	}
	return board.Field()
}

func TestBoardVectors(t *testing.T) {
	for _, want := range vectors[struct {
		Board    string
		Mines    []string
		Shortest int
	}](t, "boards") {
		f := field(t, want.Board)
		mines, kind := f.Mines(), f.ID().Kind()
		got := make([]string, kind.Rows())
		for c := range kind.Cells() {
			got[c.Row-1] += map[bool]string{true: "*", false: "."}[mines.Has(c)]
		}
		if !slices.Equal(got, want.Mines) {
			t.Errorf("board %s has mines\n%q, want\n%q", want.Board, got, want.Mines)
		}
		if moves, ok := f.Shortest(); moves != want.Shortest || ok != (want.Shortest > 0) {
			t.Errorf("board %s: shortest = %d, %t, want %d", want.Board, moves, ok, want.Shortest)
		}
	}
}

func TestGameVectors(t *testing.T) {
	type state struct {
		Name, Board string
		Route       game.Route
		Window      [][]int `json:"game_window"`
		Position    [2]int  `json:"my_position"`
		Nearby      int     `json:"nearby_mines"`
		Used        int     `json:"moves_used"`
		Max         int     `json:"max_moves"`
		Status      game.Status
	}
	for _, want := range vectors[state](t, "games") {
		g, err := field(t, want.Board).Replay(want.Route)
		w := g.Window()
		got := state{
			want.Name, want.Board, g.Route(), w.Matrix(), [2]int{w.Position().Row, w.Position().Col},
			w.NearbyMines(), w.MovesUsed(), w.Kind().MaxMoves(), g.Status(),
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got  %v, %v\nwant %v", got, err, want)
		}
	}
}

func TestNumbersAgreeWithMATLAB(t *testing.T) {
	numbers := game.Classic().BoardID(1337).MineProbabilities()
	for row, want := range []float64{0.262024675015582, 0.158683972154466, 0.278126519494360} {
		if got := numbers[row][0]; math.Abs(got-want) > 1e-15 {
			t.Errorf("row %d = %.15f, want %.15f", row+1, got, want)
		}
	}
}

func TestARouteLongerThanTheLimitIsNoRoute(t *testing.T) {
	if moves, ok := field(t, "296-10x10-15-19").Shortest(); ok {
		t.Errorf("shortest = %d, but the board needs 20 moves and allows 19", moves)
	}
}
