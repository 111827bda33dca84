package grid

import "minefield/game"

// A Status is what is known of one cell.
type Status uint8

// Safe and Mined apply only to cells that are proved but not visited.
const (
	OffField Status = iota
	Unknown
	Safe
	Mined
	Visited
)

// A Map is what is known of every cell.
type Map struct {
	Kind   game.Kind
	Status [Spots]Status
	Risk   [Spots]float64
	Counts game.CellSet // the cells whose counts have been taken into account
	Mines  int          // the number of proved mines
}
