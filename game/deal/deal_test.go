package deal_test

import (
	"testing"

	"minefield/game"
	"minefield/game/deal"
)

func TestCrossableSkipsABoardWithNoRoute(t *testing.T) {
	for from, want := range map[uint32]uint32{42: 42, 598: 599} {
		if board, err := deal.Crossable(game.Classic(), from); err != nil || board.Seed() != want {
			t.Errorf("from %d: board %v, %v, want %d", from, board, err, want)
		}
	}
}
