package solver

import (
	"slices"
	"testing"

	"minefield/game"
)

func TestEffortVectors(t *testing.T) {
	for _, want := range vectors[struct {
		Board   string
		Route   game.Route
		Efforts []Effort
	}](t, "efforts") {
		if got := Efforts(play(t, want.Board, want.Route)); !slices.Equal(got, want.Efforts) {
			t.Errorf("board %s, %s:\ngot  %q\nwant %q", want.Board, want.Route, got, want.Efforts)
		}
	}
}
