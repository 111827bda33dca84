package deal

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"minefield/game"
	"minefield/game/solver"
)

const (
	// A preset or an ordinary kind must never fail. The rarest is Easy at 20×20, where
	// more than one board in 10,000 is fair, so the chance of this many misses in a
	// row is below 10⁻⁴⁰.
	sureBoards = 1_000_000

	// Other kinds, and Expert, may be hopeless, so their search is short. They get about the same
	// work whatever their size: from 16,000 of the smallest boards to 4,000 of the largest.
	customCells = 2_000_000
	// overheadCells is the fixed cost of trying a board, counted in cells.
	overheadCells = 100
)

// ErrTooFewMoves means that the move limit is too low for any fair board of a size.
var ErrTooFewMoves = errors.New("a fair board needs moves to spare")

// ErrTooSmall means that an Expert board was asked of the Small preset, which has no room for one.
var ErrTooSmall = errors.New("a small board is never expert")

// LeastMoves is the lowest move limit at which a board of this size is dealt at a level.
func LeastMoves(kind game.Kind) int { return (game.Start().Distance(kind.Goal())*5 + 3) / 4 }

// AtLevel returns the first board from seed upward that is [solver.Fair] at the
// level and has its share of mines, or for [AnyLevel] the first that has a route.
// Below Expert there is always one for a preset, and for any size with 10% to 15% mines
// and the classic move limit in proportion, or more. Otherwise it may give
// [ErrTooFewMoves], [ErrTooSmall] or [ErrNotFound].
func AtLevel(ctx context.Context, kind game.Kind, level solver.Level, seed uint32) (game.BoardID, error) {
	if level == AnyLevel {
		return search(ctx, boardsToTry(kind, level), kind, seed, hasRoute)
	}
	if kind == game.Small() && level == solver.Expert {
		return game.BoardID{}, ErrTooSmall
	}
	if least := LeastMoves(kind); kind.MaxMoves() < least {
		return game.BoardID{}, fmt.Errorf("%w: raise the move limit to %d or more", ErrTooFewMoves, least)
	}
	return search(ctx, boardsToTry(kind, level), kind, seed, func(f game.Field) bool {
		return HasItsMines(f) && solver.Fair(f, level)
	})
}

func hasRoute(f game.Field) bool {
	_, ok := f.Shortest()
	return ok
}

// HasItsMines reports whether a field has at least its percentage of mines. Without
// this test, a search would favour fields with few mines.
func HasItsMines(f game.Field) bool {
	const cornerCells = 8
	kind, mines := f.ID().Kind(), f.Mines()
	return mines.Len() >= (kind.Rows()*kind.Cols()-cornerCells)*kind.Percent()/100
}

func boardsToTry(kind game.Kind, level solver.Level) int {
	switch {
	case !slices.Contains(Levels, level):
		return 0
	case kind.Percent() == 0 && level != solver.Easy && level != AnyLevel: // Only mines can cause a stall.
		return 0
	case level != solver.Expert && (IsPreset(kind) || isOrdinary(kind)):
		return sureBoards
	}
	return customCells / (kind.Rows()*kind.Cols() + overheadCells)
}

// isOrdinary reports whether a kind is known to have fair boards below Expert. It
// has no more mines than the classic board, but enough to cause stalls, and at least
// as much room for detours.
func isOrdinary(kind game.Kind) bool {
	const leastPercent = 10
	classic := game.Classic()
	return kind.Percent() >= leastPercent && kind.Percent() <= classic.Percent() &&
		kind.MaxMoves() >= ScaledMoves(classic, kind.Rows(), kind.Cols())
}

// ScaledMoves is the move limit that leaves a size as much room for detours as a preset has.
func ScaledMoves(preset game.Kind, rows, cols int) int {
	return preset.MaxMoves() * (rows + cols - 2) / (preset.Rows() + preset.Cols() - 2)
}

// IsPreset reports whether a kind is one of the four standard ones.
func IsPreset(kind game.Kind) bool {
	return slices.Contains([]game.Kind{game.Small(), game.Classic(), game.Dense(), game.Large()}, kind)
}
