package templates

import "minefield/game"

// Field is the view of a board.
type Field struct {
	Window *game.Window
	Route  game.Route
	Rival  game.Route // empty until the game has ended
	Flags  game.CellSet
	Marks  game.CellSet
	Mines  game.CellSet // empty until the game has ended

	Odds   map[game.Cell]float64 // the chances of a mine to write on cells
	Clues  game.CellSet          // counts to point out
	Target game.Cell             // a cell to point out, if any
	Framed game.Cell             // the count whose cells to frame, if not the player's own
	Played game.Dir              // the move that a review is about, if any
	Proof  Proof
}

// Proof is one step of a proof, as it is drawn.
type Proof struct {
	Counts                []game.Cell
	Mines, Safe           game.CellSet // what it proves
	Shared                game.CellSet // the cells that a pair of counts share
	FoundMines, FoundSafe game.CellSet // by the steps before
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
	{layer{"marked", "cell.marked", "#tick"}, func(f *Field) game.CellSet { return f.Marks }},
	{layer{"odds", "cell.risk", ""}, func(f *Field) game.CellSet { return f.withOdds(func(p float64) bool { return p > 0 && p < 1 }) }},
	{layer{"found-mine", "cell.proved_mine", "#mine"}, func(f *Field) game.CellSet { return f.foundAt(1, f.Proof.FoundMines) }},
	{layer{"found-safe", "cell.proved_safe", "#tick"}, func(f *Field) game.CellSet { return f.foundAt(0, f.Proof.FoundSafe) }},
	{layer{"proved-mine", "cell.proved_mine", "#mine"}, func(f *Field) game.CellSet { return f.Proof.Mines }},
	{layer{"proved-safe", "cell.proved_safe", "#tick"}, func(f *Field) game.CellSet { return f.Proof.Safe }},
	{layer{"shared", "cell.shared", ""}, func(f *Field) game.CellSet { return f.Proof.Shared }},
	{layer{"clue", "cell.clue", ""}, func(f *Field) game.CellSet { return f.Clues }},
	{layer{"played", "cell.played", ""}, (*Field).playedTo},
	{layer{"second", "", ""}, (*Field).secondCount},
	{layer{"target", "cell.outlined", ""}, func(f *Field) game.CellSet { return only(f.Target) }},
}

func (f *Field) withOdds(wanted func(risk float64) bool) (cells game.CellSet) {
	for c, risk := range f.Odds {
		if wanted(risk) {
			cells.Add(c)
		}
	}
	return cells
}

// foundAt adds the cells whose odds are certain, which are never drawn as a number.
func (f *Field) foundAt(certain float64, cells game.CellSet) game.CellSet {
	for c, risk := range f.Odds {
		if risk == certain {
			cells.Add(c)
		}
	}
	return cells
}

func (f *Field) playedTo() game.CellSet {
	if f.Played == 0 {
		return game.CellSet{}
	}
	return only(f.Window.Position().Step(f.Played))
}

// secondCount is ringed as its frame is drawn.
func (f *Field) secondCount() game.CellSet {
	if len(f.Proof.Counts) != 2 {
		return game.CellSet{}
	}
	return only(f.Proof.Counts[1])
}

func only(c game.Cell) (cells game.CellSet) {
	if c != (game.Cell{}) {
		cells.Add(c)
	}
	return cells
}
