package game

// [Window.Matrix] uses these values for cells that show no count.
const (
	hiddenMark = -1
	playerMark = 100
)

// A Window is all that a player sees of a game. It holds neither the hidden mines nor
// the seed, so code that is given a window cannot cheat.
type Window struct {
	kind           Kind
	at             Cell
	movesUsed      int
	visited, zeros CellSet
	known          CellSet
	counts         [maxSide][maxSide]uint8
}

// Window returns what the player sees.
func (g Game) Window() *Window {
	w := &Window{kind: g.field.board.kind, at: g.at, movesUsed: len(g.route), visited: g.visited, known: g.known}
	for c := range g.visited.All() {
		w.counts[c.Row-1][c.Col-1] = uint8(g.field.mines.Around(c))
		if g.field.mines.Around(c) == 0 && !g.field.mines.Has(c) { // A mine that was hit shows no count.
			w.zeros.Add(c)
		}
	}
	return w
}

// Kind is the kind of board being played.
func (w *Window) Kind() Kind { return w.kind }

// Position is the cell that the player stands on.
func (w *Window) Position() Cell { return w.at }

// MovesUsed is the number of moves made.
func (w *Window) MovesUsed() int { return w.movesUsed }

// MovesLeft is the number of moves that may still be made.
func (w *Window) MovesLeft() int { return w.kind.MaxMoves() - w.movesUsed }

// Visited is the set of cells stood on, the present one included.
func (w *Window) Visited() CellSet { return w.visited }

// KnownMines are those that the player found in an earlier attempt.
func (w *Window) KnownMines() CellSet { return w.known }

// Count returns the number of mines around c, if c has been visited.
func (w *Window) Count(c Cell) (mines int, visited bool) {
	if !w.visited.Has(c) {
		return 0, false
	}
	return int(w.counts[c.Row-1][c.Col-1]), true
}

// Free reports whether a cell of the field is safe at a glance: it is in a clear
// corner, or it is a visited 0 or touches one.
func (w *Window) Free(c Cell) bool {
	return w.kind.InClearCorner(c) || w.zeros.Has(c) || w.zeros.Around(c) > 0
}

// NearbyMines is the count of the cell that the player stands on.
func (w *Window) NearbyMines() int { return int(w.counts[w.at.Row-1][w.at.Col-1]) }

// GoalOutOfReach reports whether the goal is further off than the moves left,
// even with no mine in the way.
func (w *Window) GoalOutOfReach() bool { return w.at.Distance(w.kind.Goal()) > w.MovesLeft() }

// Matrix returns the window as the game_window matrix: 100 where the player is,
// the count on every other visited cell, and -1 elsewhere.
func (w *Window) Matrix() [][]int {
	matrix := make([][]int, w.kind.rows)
	for c := range w.kind.Cells() {
		value, visited := w.Count(c)
		switch {
		case c == w.at:
			value = playerMark
		case !visited:
			value = hiddenMark
		}
		matrix[c.Row-1] = append(matrix[c.Row-1], value)
	}
	return matrix
}
