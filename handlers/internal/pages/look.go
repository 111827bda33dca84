package pages

import (
	"errors"

	"minefield/game"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

// drawLook frames a count and offers the walk there, or says why a cell is out of reach.
func (p Pages) drawLook(v *templates.BoardView, look *snapshot.Look, w *game.Window) {
	count, visited := w.Count(look.Cell)
	says := words.New("look.count", "Cell", look.Cell, "Count", count)
	v.Look = &templates.Look{Cell: look.Cell}
	switch {
	case errors.Is(look.Refusal, player.ErrTooFar):
		says = words.Join(says, words.New("refusal.too_far"))
	case visited:
		if v.Look.Walk = p.say(words.New("look.walk", "Count", look.Moves)); look.Loses {
			says = words.Join(says, words.New("look.loses"))
		}
	case look.Cell.Touches(w.Position()):
		says = words.New("look.diagonal")
	default:
		says = words.New("look.far")
	}
	if v.Look.Sentence = p.say(says); visited {
		v.Field.Framed = look.Cell
	}
}
