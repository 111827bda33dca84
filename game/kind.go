package game

import (
	"fmt"
	"iter"
)

const (
	minSide    = 5
	maxSide    = 20
	maxPercent = 30
	maxMoves   = 200
)

// A Kind is all that a player knows of a board before the first move: its
// size, mine density and move limit. Kinds can be compared with ==.
type Kind struct{ rows, cols, percent, moves uint8 }

// Classic is the 10×10 game with 15% mines and 40 moves.
func Classic() Kind { return Kind{10, 10, 15, 40} }

// Small is the 5×5 preset.
func Small() Kind { return Kind{5, 5, 15, 20} }

// Dense is the classic board with 22% mines.
func Dense() Kind { return Kind{10, 10, 22, 40} }

// Large is the 16×16 preset.
func Large() Kind { return Kind{16, 16, 15, 72} }

// Preset returns the kind named "small", "classic", "dense" or "large".
func Preset(name string) (Kind, bool) {
	kind, ok := map[string]Kind{"small": Small(), "classic": Classic(), "dense": Dense(), "large": Large()}[name]
	return kind, ok
}

// NewKind returns a custom kind, or a [*RangeError] for the first value that
// is out of range.
func NewKind(rows, cols, percent, moves int) (Kind, error) {
	for _, r := range [...]RangeError{
		{"rows", rows, minSide, maxSide},
		{"columns", cols, minSide, maxSide},
		{"percent", percent, 0, maxPercent},
		{"moves", moves, rows + cols - 2, maxMoves},
	} {
		if r.value < r.least || r.value > r.most {
			return Kind{}, new(r)
		}
	}
	return Kind{uint8(rows), uint8(cols), uint8(percent), uint8(moves)}, nil
}

// A RangeError says which of a kind's values is out of range.
type RangeError struct {
	name               string
	value, least, most int
}

// Name is "rows", "columns", "percent" or "moves".
func (e *RangeError) Name() string { return e.name }

// Range returns the value that was asked for, and the least and most allowed.
func (e *RangeError) Range() (value, least, most int) { return e.value, e.least, e.most }

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s must be from %d to %d, not %d", e.name, e.least, e.most, e.value)
}

// Rows is the height of the field.
func (k Kind) Rows() int { return int(k.rows) }

// Cols is the width of the field.
func (k Kind) Cols() int { return int(k.cols) }

// Percent is each cell's chance of a mine, outside the clear corners.
func (k Kind) Percent() int { return int(k.percent) }

// MaxMoves is the move limit.
func (k Kind) MaxMoves() int { return int(k.moves) }

// Goal is the lower-right cell.
func (k Kind) Goal() Cell { return Cell{k.Rows(), k.Cols()} }

// Contains reports whether c is on the field.
func (k Kind) Contains(c Cell) bool {
	return c.Row >= 1 && c.Row <= k.Rows() && c.Col >= 1 && c.Col <= k.Cols()
}

// InClearCorner reports whether c is in the 2×2 block of the start or the
// goal, which never holds a mine.
func (k Kind) InClearCorner(c Cell) bool {
	return c.Row <= 2 && c.Col <= 2 || c.Row >= k.Rows()-1 && c.Col >= k.Cols()-1
}

// Cells yields every cell in reading order.
func (k Kind) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := 1; row <= k.Rows(); row++ {
			for col := 1; col <= k.Cols(); col++ {
				if !yield(Cell{row, col}) {
					return
				}
			}
		}
	}
}
