package templates

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"minefield/game"
)

// Field is the view of a board.
type Field struct {
	Window *game.Window
	Route  game.Route
	Flags  game.CellSet
	Mines  game.CellSet // empty until the game has ended

	Odds   map[game.Cell]float64 // the chances of a mine to write on cells
	Clues  game.CellSet          // counts to point out
	Target game.Cell             // a cell to point out, if any
}

// presses says what pressing a cell does without the script.
type presses int

const (
	pressNothing presses = iota
	pressToStep
	pressToFlag
)

// A tile is how one cell is drawn.
type tile struct {
	look  string // picks its style
	label string // for those who cannot see it
	count string
	icon  string
	odds  string
	step  game.Dir // the move that leads to it, if one does
}

// plain reports whether c is bare turf. Most cells are, and skip all other work.
func (f *Field) plain(c game.Cell) bool {
	if _, visited := f.Window.Count(c); visited || f.Flags.Has(c) || f.Mines.Has(c) {
		return false
	}
	_, hasOdds := f.Odds[c]
	return !hasOdds && c != f.Target && !c.Touches(f.Window.Position()) && !f.Window.Kind().InClearCorner(c)
}

func (f *Field) tile(c game.Cell) tile {
	t, says := f.ground(c)
	if f.Flags.Has(c) {
		t.look += " flagged"
		says += ", flagged"
		if t.icon != "#mine" {
			t.icon = "#flag"
		}
	}
	if risk, ok := f.Odds[c]; ok {
		t.look += " odds"
		t.odds = strings.TrimSuffix(Percent(risk), "%")
		says += ", " + Percent(risk) + " risk"
	}
	if f.Clues.Has(c) {
		t.look += " clue"
		says += ", a clue"
	}
	if c == f.Target {
		t.look += " target"
		says += ", outlined"
	}
	for _, dir := range game.Dirs() {
		if f.Window.Position().Step(dir) == c {
			t.step = dir
		}
	}
	t.label = labels[c.Row][c.Col].place + says
	return t
}

// ground is a cell's tile and its description, before any marks.
func (f *Field) ground(c game.Cell) (tile, string) {
	kind, at := f.Window.Kind(), f.Window.Position()
	count, visited := f.Window.Count(c)
	switch {
	case c == at && f.Mines.Has(c):
		return tile{look: "fatal", icon: "#mine"}, "the mine that you hit"
	case c == at && c == kind.Goal():
		return tile{look: "here won", icon: "#goal"}, "you are at the goal"
	case c == at:
		return tile{look: "here", count: strconv.Itoa(count)}, "you are here, " + nearby[count]
	case visited:
		return tile{look: "walked", count: strconv.Itoa(count)}, nearby[count]
	case f.Mines.Has(c):
		return tile{look: "mine", icon: "#mine"}, "mine"
	case c == kind.Goal():
		return tile{look: "clear", icon: "#goal"}, "the goal"
	case kind.InClearCorner(c):
		return tile{look: "clear"}, "always clear"
	case c.Touches(at) && !f.Mines.Has(at):
		return tile{look: "near"}, "unvisited"
	}
	return tile{}, "unvisited"
}

var nearby = [...]string{
	"0 mines nearby", "1 mine nearby", "2 mines nearby", "3 mines nearby", "4 mines nearby",
	"5 mines nearby", "6 mines nearby", "7 mines nearby", "8 mines nearby",
}

// labels saves building a hundred strings on every move.
var labels = func() (all [21][21]struct{ place, plain string }) {
	for row := range all {
		for col := range all[row] {
			all[row][col].place = fmt.Sprintf("Row %d, column %d: ", row, col)
			all[row][col].plain = all[row][col].place + "unvisited"
		}
	}
	return all
}()

// Percent writes a risk for players. Only a proof reads as 0% or 100%.
func Percent(risk float64) string {
	switch rounded := int(math.Round(100 * risk)); {
	case rounded == 0 && risk > 0:
		return "<1%"
	case rounded == 100 && risk < 1:
		return ">99%"
	default:
		return strconv.Itoa(rounded) + "%"
	}
}

// The overlay is drawn in units of one cell.
func (f *Field) viewBox() string {
	return "0 0 " + strconv.Itoa(f.Window.Kind().Cols()) + " " + strconv.Itoa(f.Window.Kind().Rows())
}

// trail bridges the gaps between the cells of the route, clear of the counts.
func (f *Field) trail() string {
	return trace("M.5 .5", f.Route, "m0-.28v-.44m0-.28", "m0 .28v.44m0 .28", "m-.28 0h-.44m-.28 0", "m.28 0h.44m.28 0")
}

func trace(start string, route game.Route, up, down, left, right string) string {
	var path strings.Builder
	path.Grow(len(start) + len(route)*len(left))
	path.WriteString(start)
	for dir := range route.Steps() {
		switch dir {
		case game.Up:
			path.WriteString(up)
		case game.Down:
			path.WriteString(down)
		case game.Left:
			path.WriteString(left)
		case game.Right:
			path.WriteString(right)
		}
	}
	return path.String()
}

// A box is a block of cells on the overlay.
type box struct{ x, y, width, height string }

// around is the block of cells that touch c, cut to the field.
func (f *Field) around(c game.Cell) box {
	kind := f.Window.Kind()
	left, top := max(c.Col-2, 0), max(c.Row-2, 0)
	right, bottom := min(c.Col+1, kind.Cols()), min(c.Row+1, kind.Rows())
	return box{strconv.Itoa(left), strconv.Itoa(top), strconv.Itoa(right - left), strconv.Itoa(bottom - top)}
}

// lastMove is the letter of the last move, from which the marker slides in.
func (f *Field) lastMove() string { return string(f.Route[max(len(f.Route)-1, 0):]) }

func cellField(c game.Cell) string { return strconv.Itoa(c.Row) + "," + strconv.Itoa(c.Col) }
