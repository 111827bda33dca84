// Package grid stores what is known about a field in flat arrays, and measures distances
// across it. It is the only code that the exact solver and the guessing model share.
package grid

import "minefield/game"

// A Spot is a cell as an index into a flat grid. The grid has a border round
// the largest field, so every cell has eight neighbours.
type Spot int16

// Stride is the width of the grid, and Spots is the number of spots in it.
const (
	Stride = 22
	Spots  = Stride * Stride
)

// Sides holds the offsets to the four spots beside a spot, and Around to all eight neighbours.
var (
	Sides  = [4]Spot{Stride, 1, -Stride, -1}
	Around = [8]Spot{-Stride - 1, -Stride, -Stride + 1, -1, 1, Stride - 1, Stride, Stride + 1}
)

// sideDirs are the moves that Sides stand for.
var sideDirs = [4]game.Dir{game.Down, game.Right, game.Up, game.Left}

// At is the spot of a cell.
func At(c game.Cell) Spot { return Spot(c.Row*Stride + c.Col) }

// Cell is the inverse of [At].
func (s Spot) Cell() game.Cell { return game.Cell{Row: int(s / Stride), Col: int(s % Stride)} }

// Touches reports whether other is one of the eight spots around s.
func (s Spot) Touches(other Spot) bool {
	gap := max(s-other, other-s)
	return gap == 1 || gap >= Stride-1 && gap <= Stride+1
}
