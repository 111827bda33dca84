package templates

import (
	"strconv"
	"strings"

	"minefield/game"
)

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
	t.label = places[c.Row][c.Col] + says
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

func cellField(c game.Cell) string { return strconv.Itoa(c.Row) + "," + strconv.Itoa(c.Col) }

// flagAction is where a press on c goes in Flag mode.
func (f *Field) flagAction(c game.Cell, urls URLs) string {
	if f.Flags.Has(c) {
		return With(urls.Path("/flag"), "on", "0")
	}
	return urls.Path("/flag")
}
