package templates

import (
	"strconv"
	"strings"

	"minefield/game"
)

// The overlay is drawn in units of one cell.
func (f *Field) viewBox() string {
	return "0 0 " + strconv.Itoa(f.Window.Kind().Cols()) + " " + strconv.Itoa(f.Window.Kind().Rows())
}

// trail is dashed so as to bridge only the gaps between cells, clear of the counts.
func (f *Field) trail() string { return "M.5 .5" + strokes.Replace(string(f.Route)) }

// rivalTrail runs through the cells' corners, clear of the player's own.
func (f *Field) rivalTrail() string { return "M.76 .76" + strokes.Replace(string(f.Rival)) }

var strokes = strings.NewReplacer("U", "v-1", "D", "v1", "L", "h-1", "R", "h1")

var turns = map[game.Dir]string{game.Right: "0", game.Down: "90", game.Left: "180", game.Up: "270"}

// playedFrom sets an arrow that points right on the player's cell, and turns it.
func (f *Field) playedFrom() string {
	at := f.Window.Position()
	return "translate(" + strconv.Itoa(at.Col-1) + ".5 " + strconv.Itoa(at.Row-1) + ".5)rotate(" + turns[f.Played] + ")"
}

// A box is a block of cells on the overlay.
type box struct{ sort, x, y, width, height string }

// frames show which cells a count is of: the player's own, or those of a proof.
func (f *Field) frames() []box {
	switch at, counts := f.Window.Position(), f.Proof.Counts; {
	case f.Framed != game.Cell{}:
		return []box{f.around(f.Framed, "first")}
	case len(counts) == 1:
		return []box{f.around(counts[0], "first")}
	case len(counts) == 2:
		return []box{f.around(counts[0], "first"), f.around(counts[1], "second")}
	case f.Clues.Len() > 0 || f.Played != 0 || at == f.Window.Kind().Goal() || f.Mines.Has(at):
		return nil
	default:
		return []box{f.around(at, "own")}
	}
}

// around is the block of cells that touch c, cut to the field.
func (f *Field) around(c game.Cell, sort string) box {
	kind := f.Window.Kind()
	left, top := max(c.Col-2, 0), max(c.Row-2, 0)
	right, bottom := min(c.Col+1, kind.Cols()), min(c.Row+1, kind.Rows())
	return box{sort, strconv.Itoa(left), strconv.Itoa(top), strconv.Itoa(right - left), strconv.Itoa(bottom - top)}
}
