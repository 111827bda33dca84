package templates

import "minefield/game"

// Field is the view of a board.
type Field struct {
	Window *game.Window
	Route  game.Route
	Rival  game.Route // empty until the game has ended
	Flags  game.CellSet
	Mines  game.CellSet // empty until the game has ended

	Odds   map[game.Cell]float64 // the chances of a mine to write on cells
	Clues  game.CellSet          // counts to point out
	Target game.Cell             // a cell to point out, if any
}

// A layer is one thing that a cell shows.
type layer struct {
	look string // picks its style
	says string // the message for those who cannot see it
	icon string
}

// A cell has one ground.
var (
	turf    = &layer{"", "cell.unvisited", ""}
	near    = &layer{"near", "cell.unvisited", ""}
	corner  = &layer{"clear", "cell.clear", ""}
	goal    = &layer{"clear", "cell.goal", "#goal"}
	walked  = &layer{"walked", "amount.mines_nearby", ""}
	here    = &layer{"here", "cell.here", ""}
	arrived = &layer{"here won", "cell.at_goal", "#goal"}
	mine    = &layer{"mine", "cell.mine", "#mine"}
	fatal   = &layer{"fatal", "cell.fatal", "#mine"}
)

func (f *Field) ground(c game.Cell) *layer {
	kind, at := f.Window.Kind(), f.Window.Position()
	switch _, visited := f.Window.Count(c); {
	case c == at && f.Mines.Has(c):
		return fatal
	case c == at && c == kind.Goal():
		return arrived
	case c == at:
		return here
	case visited:
		return walked
	case f.Mines.Has(c):
		return mine
	case c == kind.Goal():
		return goal
	case kind.InClearCorner(c):
		return corner
	case c.Touches(at) && !f.Mines.Has(at):
		return near
	}
	return turf
}

// Any number of marks lie on a cell's ground. A new kind needs a row here, a
// style and a message.
var marks = [...]struct {
	layer
	on func(*Field) game.CellSet
}{
	{layer{"flagged", "cell.flagged", "#flag"}, func(f *Field) game.CellSet { return f.Flags }},
	{layer{"odds", "cell.risk", ""}, (*Field).withOdds},
	{layer{"clue", "cell.clue", ""}, func(f *Field) game.CellSet { return f.Clues }},
	{layer{"target", "cell.outlined", ""}, func(f *Field) game.CellSet { return only(f.Target) }},
}

func (f *Field) withOdds() (cells game.CellSet) {
	for c := range f.Odds {
		cells.Add(c)
	}
	return cells
}

func only(c game.Cell) (cells game.CellSet) {
	if c != (game.Cell{}) {
		cells.Add(c)
	}
	return cells
}
