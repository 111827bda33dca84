package game

import (
	"cmp"

	"gonum.org/v1/gonum/mathext/prng"
)

// A Field is a board with its mines laid.
type Field struct {
	board BoardID
	mines CellSet
}

// Field lays the board's mines.
func (b BoardID) Field() Field {
	f := Field{board: b}
	threshold := float64(100-b.kind.Percent()) / 100
	b.draw(func(c Cell, number float64) {
		if number > threshold && !b.kind.InClearCorner(c) {
			f.mines.Add(c)
		}
	})
	return f
}

// MineProbabilities returns, row by row, the uniform numbers from which the
// mines are laid.
func (b BoardID) MineProbabilities() [][]float64 {
	numbers := make([][]float64, b.kind.rows)
	b.draw(func(c Cell, number float64) {
		numbers[c.Row-1] = append(numbers[c.Row-1], number)
	})
	return numbers
}

// draw gives each cell the number that MATLAB's rand(rows, cols) gives it after
// rng(seed, 'twister'). This must never change, or shared links would show other mines.
func (b BoardID) draw(each func(Cell, float64)) {
	var twister prng.MT19937
	twister.Seed(uint64(cmp.Or(b.seed, 5489)))
	for col := 1; col <= b.kind.Cols(); col++ {
		for row := 1; row <= b.kind.Rows(); row++ {
			high, low := uint64(twister.Uint32()>>5), uint64(twister.Uint32()>>6)
			each(Cell{row, col}, float64(high<<26|low)/(1<<53))
		}
	}
}

// ID names the board that the field was laid from.
func (f Field) ID() BoardID { return f.board }

// Mines is the set of mined cells.
func (f Field) Mines() CellSet { return f.mines }

// Shortest is the length of the shortest route that misses every mine. It
// reports false if there is none within the move limit.
func (f Field) Shortest() (moves int, ok bool) {
	return f.shortestFrom(Start(), f.board.kind.MaxMoves())
}

func (f Field) shortestFrom(from Cell, movesLeft int) (moves int, ok bool) {
	kind := f.board.kind
	onField := uint32(1)<<(kind.cols+1) - 2
	var reached CellSet
	reached.Add(from)
	for moves = 1; moves <= movesLeft; moves++ {
		before := reached.rows
		for row := 1; row <= kind.Rows(); row++ {
			spread := before[row-1] | before[row+1] | before[row]<<1 | before[row]>>1
			reached.rows[row] |= spread & onField &^ f.mines.rows[row]
		}
		if reached.Has(kind.Goal()) {
			return moves, true
		}
	}
	return 0, false
}
