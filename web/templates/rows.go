package templates

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"minefield/game"
	"minefield/web/words"
)

// presses says what pressing a cell does without the script, if anything.
type presses struct {
	step     bool          // a cell beside the player takes a step, and a far count is looked at
	note     string        // where to post the cell
	noted    *game.CellSet // the cells where that clears the note
	nearOnly bool          // the cells that a step cannot have changed are left out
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
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		kind, at, bits := f.Window.Kind(), f.Window.Position(), f.markBits()
		from := f.cameFrom()
		html := make([]string, 0, 64)
		for row := 1; row <= kind.Rows(); row++ {
			// A step changes only the cells where it began and ended.
			if on.nearOnly && row != at.Row && row != from.Row {
				html = append(html, same)
				continue
			}
			html = append(html, `<div role="row">`)
			for c := (game.Cell{Row: row, Col: 1}); c.Col <= kind.Cols(); c.Col++ {
				if on.nearOnly && c != at && c != from {
					html = append(html, same)
				} else {
					html = append(html, f.tile(c, bits[c.Row][c.Col], on, page.Language).html(ctx))
				}
			}
			html = append(html, `</div>`)
		}
		_, err := io.WriteString(w, strings.Join(html, ""))
		return err
	})
}

func (f *Field) tile(c game.Cell, marks uint32, on presses, language *words.Language) *tile {
	count, visited := f.Window.Count(c)
	t := &tile{commonTile{f.ground(c), language, marks, uint8(c.Row), uint8(c.Col), uint8(count), 0}, f.Odds[c], "", false}
	switch at := f.Window.Position(); {
	case on.step && at.Distance(c) == 1:
		t.step = stepTo(c, at)
	case on.step && visited && c != at:
		t.look = true
	case on.note != "" && !visited && on.noted.Has(c):
		t.action = With(on.note, "on", "0")
	case on.note != "" && !visited:
		t.action = on.note
	}
	return t
}

var opposite = map[game.Dir]game.Dir{game.Up: game.Down, game.Down: game.Up, game.Left: game.Right, game.Right: game.Left}

func (f *Field) cameFrom() game.Cell {
	if f.Route == "" {
		return f.Window.Position()
	}
	return f.Window.Position().Step(opposite[game.Dir(f.Route[len(f.Route)-1])])
}

func stepTo(c, from game.Cell) game.Dir {
	dirs := game.Dirs()
	return dirs[slices.IndexFunc(dirs[:], func(dir game.Dir) bool { return from.Step(dir) == c })]
}
