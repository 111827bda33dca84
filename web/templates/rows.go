package templates

import (
	"slices"

	"minefield/game"
	"minefield/web/words"
)

// presses says what pressing a cell does without the script, if anything.
type presses struct {
	step  bool          // a cell beside the player takes a step, and a far count is looked at
	note  string        // where to post the cell
	noted *game.CellSet // the cells where that clears the note
}

const maxSide = 20

// markBits holds tile.marks for each cell.
type markBits [maxSide + 1][maxSide + 1]uint32

func (f *Field) markBits() (bits markBits) {
	for i, mark := range marks {
		cells := mark.on(f)
		for c := range cells.All() {
			bits[c.Row][c.Col] |= 1 << i
		}
	}
	return bits
}

func (f *Field) tile(c game.Cell, marks uint32, on presses, language *words.Language) tile {
	count, visited := f.Window.Count(c)
	t := tile{ground: f.ground(c), language: language, marks: marks, row: uint8(c.Row), col: uint8(c.Col), count: uint8(count), risk: f.Odds[c]}
	switch at := f.Window.Position(); {
	case c == at:
		t.last = f.lastMove()
	case on.step && at.Distance(c) == 1:
		t.step = stepTo(c, at)
	case on.step && visited:
		t.look = true
	case on.note != "" && !visited && on.noted.Has(c):
		t.action = With(on.note, "on", "0")
	case on.note != "" && !visited:
		t.action = on.note
	}
	return t
}

var opposite = map[game.Dir]game.Dir{game.Up: game.Down, game.Down: game.Up, game.Left: game.Right, game.Right: game.Left}

// lastMove is 0 before the first.
func (f *Field) lastMove() game.Dir {
	if f.Route == "" {
		return 0
	}
	return game.Dir(f.Route[len(f.Route)-1])
}

func stepTo(c, from game.Cell) game.Dir {
	dirs := game.Dirs()
	return dirs[slices.IndexFunc(dirs[:], func(dir game.Dir) bool { return from.Step(dir) == c })]
}
