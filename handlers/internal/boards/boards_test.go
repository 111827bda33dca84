package boards

import (
	"testing"

	"minefield/game"
	"minefield/game/solver"
)

func TestABoardIsReadyOnlyOnceItIsRated(t *testing.T) {
	cache, id := NewCache(), game.Classic().Board(42)
	board := cache.Get(id)
	if cache.Has(id) {
		t.Error("ready before its par was asked for")
	}
	route, level := solver.ParAndLevel(id.Field())
	if route == "" || board.ParRoute() != route || board.Par() != len(route) || board.Level() != level {
		t.Errorf("got %s at %s, want %s at %s", board.ParRoute(), board.Level(), route, level)
	}
	if !cache.Has(id) {
		t.Error("not ready after that")
	}
}
