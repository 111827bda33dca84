package templates

import (
	"context"
	"io"
	"slices"

	"github.com/a-h/templ"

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

// tiles draws the rows of cells.
func (f *Field) tiles(on presses, page *Frame) templ.Component {
	return markup(func(ctx context.Context, write func(string)) {
		kind, bits := f.Window.Kind(), f.markBits()
		for row := 1; row <= kind.Rows(); row++ {
			write(`<div role="row">`)
			for c := (game.Cell{Row: row, Col: 1}); c.Col <= kind.Cols(); c.Col++ {
				write(f.tile(c, bits[c.Row][c.Col], on, page.Language).html(ctx))
			}
			write(`</div>`)
		}
	})
}

// stepped draws the cells where the last step began and ended. Having been stood
// on, they have no notes.
func (f *Field) stepped(page *Frame) templ.Component {
	return markup(func(ctx context.Context, write func(string)) {
		to := f.Window.Position()
		write(f.tile(to.Step(opposite[f.lastMove()]), 0, presses{}, page.Language).html(ctx))
		write(f.tile(to, 0, presses{}, page.Language).html(ctx))
	})
}

// markup is a component of HTML that is already drawn.
func markup(draw func(ctx context.Context, write func(html string))) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) (err error) {
		draw(ctx, func(html string) { _, err = io.WriteString(w, html) }) // templ's buffer keeps its first error
		return err
	})
}

func (f *Field) tile(c game.Cell, marks uint32, on presses, language *words.Language) tile {
	count, visited := f.Window.Count(c)
	t := tile{commonTile{f.ground(c), language, marks, uint8(c.Row), uint8(c.Col), uint8(count), 0, 0}, f.Odds[c], "", false}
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
