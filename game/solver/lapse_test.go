package solver

import (
	"slices"
	"testing"

	"minefield/game"
)

func TestAStepAlongTheTrailIsWastedIfItLeadsNoNearer(t *testing.T) {
	for route, want := range map[game.Route][]int{
		"RRDD":     nil,
		"RRLD":     nil, // It goes straight back out of a dead end.
		"RRLRLD":   {3, 4},
		"RDLURDD":  {4},
		"RDRLRLRL": {4, 5, 6, 7},
	} {
		if got := wastedMoves(route); !slices.Equal(got, want) {
			t.Errorf("%s wastes the moves %v, want %v", route, got, want)
		}
	}
}
