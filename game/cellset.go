package game

import (
	"iter"
	"math/bits"
)

// A CellSet is a set of cells on a field. The zero value is empty, and sets
// can be compared with ==.
type CellSet struct {
	// Each row has one bit per column. An empty row at each end spares Around a bounds check.
	rows [maxSide + 2]uint32
}

// Has reports whether c is in the set.
func (s *CellSet) Has(c Cell) bool {
	return uint(c.Row) <= maxSide && s.rows[c.Row]>>uint(c.Col)&1 == 1
}

// Add puts c, which must be on a field, in the set.
func (s *CellSet) Add(c Cell) { s.rows[c.Row] |= 1 << c.Col }

// Remove takes c, which must be on a field, out of the set.
func (s *CellSet) Remove(c Cell) { s.rows[c.Row] &^= 1 << c.Col }

// Len is the number of cells in the set.
func (s *CellSet) Len() int {
	n := 0
	for _, row := range &s.rows {
		n += bits.OnesCount32(row)
	}
	return n
}

// Around counts how many of the eight cells around c are in the set.
func (s *CellSet) Around(c Cell) int {
	left := c.Col - 1
	return bits.OnesCount32(s.rows[c.Row-1]>>left&0b111) +
		bits.OnesCount32(s.rows[c.Row]>>left&0b101) +
		bits.OnesCount32(s.rows[c.Row+1]>>left&0b111)
}

// All yields the cells in reading order.
func (s *CellSet) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row, cols := range &s.rows {
			for ; cols != 0; cols &= cols - 1 {
				if !yield(Cell{row, bits.TrailingZeros32(cols)}) {
					return
				}
			}
		}
	}
}
