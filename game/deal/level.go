package deal

import (
	"slices"

	"minefield/game"
	"minefield/game/solver"
)

// A preset must never fail, so its search is far longer than it ever needs.
const presetBoards = 1_000_000

// AtLevel returns the first board from seed upward that is [solver.Fair] at the
// level, and no emptier than its kind promises. A preset always has one. For
// other kinds it may give [ErrTooFewMoves] or [ErrNotFound].
func AtLevel(kind game.Kind, level solver.Level, seed uint32) (game.Board, error) {
	if err := checkMoves(kind); err != nil {
		return game.Board{}, err
	}
	return searchAmong(boardsToTry(kind, level), kind, seed, func(f game.Field) bool {
		return !tooEmpty(f) && solver.Fair(f, level)
	})
}

func boardsToTry(kind game.Kind, level solver.Level) int {
	switch {
	case !slices.Contains([]solver.Level{solver.Easy, solver.Medium, solver.Hard}, level):
		return 0
	case kind.Percent() == 0 && level != solver.Easy: // only mines can cause a stall
		return 0
	case isPreset(kind):
		return presetBoards
	}
	return searchCells / (kind.Rows() * kind.Cols())
}

func isPreset(kind game.Kind) bool {
	return slices.ContainsFunc([]string{"small", "classic", "dense", "large"}, func(name string) bool {
		preset, _ := game.Preset(name)
		return kind == preset
	})
}
