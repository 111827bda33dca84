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
	// A preset must never fail. At its rarest level, more than one board in 2,000
	// is fair, so the chance of this many misses in a row is below 10⁻²⁰⁰.
	presetBoards = 1_000_000

	// Other kinds get about the same work whatever their size: from 16,000 of the
	// smallest boards to 4,000 of the largest.
	customCells = 2_000_000
	// overheadCells is the fixed cost of trying a board, counted in cells.
	overheadCells = 100
)

// ErrTooFewMoves means that the move limit is too low for any fair board of a size.
var ErrTooFewMoves = errors.New("a fair board needs moves to spare")

// LeastMoves is the lowest move limit at which a board of this size is dealt at a level.
func LeastMoves(kind game.Kind) int { return (game.Start().Distance(kind.Goal())*5 + 3) / 4 }

// AtLevel returns the first board from seed upward that is [solver.Fair] at the
// level and has its share of mines, or for [AnyLevel] the first that has a route.
// A preset always has one. Other kinds may give [ErrTooFewMoves] or [ErrNotFound].
func AtLevel(ctx context.Context, kind game.Kind, level solver.Level, seed uint32) (game.Board, error) {
	if level == AnyLevel {
		return search(ctx, boardsToTry(kind, level), kind, seed, hasRoute)
	}
	if least := LeastMoves(kind); kind.MaxMoves() < least {
		return game.Board{}, fmt.Errorf("%w: raise the move limit to %d or more", ErrTooFewMoves, least)
	}
	return search(ctx, boardsToTry(kind, level), kind, seed, func(f game.Field) bool {
		return !tooEmpty(f) && solver.Fair(f, level)
	})
}

func hasRoute(f game.Field) bool {
	_, ok := f.Shortest()
	return ok
}

// tooEmpty applies the mine floor. Without it, a search would favour fields with few mines.
func tooEmpty(f game.Field) bool {
	const cornerCells = 8
	kind, mines := f.Board().Kind(), f.Mines()
	return mines.Len() < (kind.Rows()*kind.Cols()-cornerCells)*kind.Percent()/100
}

func boardsToTry(kind game.Kind, level solver.Level) int {
	switch {
	case !slices.Contains(Levels, level):
		return 0
	case kind.Percent() == 0 && (level == solver.Medium || level == solver.Hard): // Only mines can cause a stall.
		return 0
	case IsPreset(kind):
		return presetBoards
	}
	return customCells / (kind.Rows()*kind.Cols() + overheadCells)
}

// IsPreset reports whether a kind is one of the four standard ones.
func IsPreset(kind game.Kind) bool {
	return slices.ContainsFunc([]string{"small", "classic", "dense", "large"}, func(name string) bool {
		preset, _ := game.Preset(name)
		return kind == preset
	})
}
