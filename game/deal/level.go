package deal

import (
	"slices"

	"minefield/game"
	"minefield/game/solver"
)

const (
	// A preset must never fail. At its rarest level, more than one board in 2,000
	// is fair, so the chance of this many misses in a row is below 10⁻²⁰⁰.
	presetBoards = 1_000_000

	// Other kinds get about the same work whatever their size: from 16,000 of the
	// smallest boards to 4,000 of the largest.
	customCells   = 2_000_000
	overheadCells = 100 // what a board costs apart from its cells
)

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
	return customCells / (kind.Rows()*kind.Cols() + overheadCells)
}

func isPreset(kind game.Kind) bool {
	return slices.ContainsFunc([]string{"small", "classic", "dense", "large"}, func(name string) bool {
		preset, _ := game.Preset(name)
		return kind == preset
	})
}
