package solver

import "minefield/game"

// A spot is a cell as an index into a flat grid. The grid has a border round
// the largest field, so every cell has eight neighbours.
type spot int16

const (
	stride = 22
	spots  = stride * stride
)

var (
	sides  = [4]spot{stride, 1, -stride, -1}
	around = [8]spot{-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1}

	// sideDirs are the moves that sides stand for.
	sideDirs = [4]game.Dir{game.Down, game.Right, game.Up, game.Left}
)

func spotOf(c game.Cell) spot { return spot(c.Row*stride + c.Col) }

func (s spot) cell() game.Cell { return game.Cell{Row: int(s / stride), Col: int(s % stride)} }
