package game

import "strconv"

// A Cell is a place on the field. Rows and columns count from 1, so the zero
// Cell is never on the field and can stand for "none".
type Cell struct{ Row, Col int }

// Start is the cell on which every game begins.
func Start() Cell { return Cell{1, 1} }

// Step returns the cell beside c, which may be off the field.
func (c Cell) Step(d Dir) Cell {
	switch d {
	case Up:
		c.Row--
	case Down:
		c.Row++
	case Left:
		c.Col--
	case Right:
		c.Col++
	}
	return c
}

// DirTo returns the move that leads from c to other, or 0 if they do not share a side.
func (c Cell) DirTo(other Cell) Dir {
	for _, dir := range Dirs() {
		if c.Step(dir) == other {
			return dir
		}
	}
	return 0
}

// Distance is the number of moves from c to other when nothing is in the way.
func (c Cell) Distance(other Cell) int {
	return abs(c.Row-other.Row) + abs(c.Col-other.Col)
}

// Touches reports whether other is one of the eight cells around c.
func (c Cell) Touches(other Cell) bool {
	return max(abs(c.Row-other.Row), abs(c.Col-other.Col)) == 1
}

// String names the cell as players read it: "row 3, column 4".
func (c Cell) String() string {
	return "row " + strconv.Itoa(c.Row) + ", column " + strconv.Itoa(c.Col)
}

func abs(n int) int { return max(n, -n) }
