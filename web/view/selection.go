package view

import (
	"errors"

	"minefield/game/judge"
	"minefield/game/player"
	"minefield/web/words"
)

// A Selection describes the cell that the player has pointed at.
type Selection struct {
	Sentence words.Message
	// Walk names the button that walks there, if the player can.
	Walk words.Message
}

// addSelection marks a count or a pale cell and offers the walk there, or says why a cell is out of reach.
func (g *Game) addSelection() {
	w, c, s := g.Field.Window, g.Selected, &Selection{}
	route, err := player.RouteTo(w, c)
	if count, visited := w.Count(c); visited {
		g.Field.Framed, s.Sentence = c, words.New("look.count", "Count", count)
	} else if !errors.Is(err, player.ErrNotVisited) {
		g.Field.Target, s.Sentence = c, words.New("look.pale")
	}
	switch {
	case g.Hovering && !s.Sentence.IsZero():
	case errors.Is(err, player.ErrTooFar):
		s.Sentence = words.Join(s.Sentence, words.New("refusal.too_far"))
	case err == nil && g.Field.Flags.Has(c):
		s.Sentence = words.New("refusal.flagged")
	case err == nil && g.Spare.Unwinnable(): // The page has better things to offer.
	case err == nil:
		s.Walk = words.New("look.walk", "Count", len(route))
		if judge.SpareAfterWalk(w, c, len(route)).Unwinnable() {
			s.Sentence = words.Join(s.Sentence, words.New("look.loses"))
		}
	case c.Touches(w.Position()):
		s.Sentence = words.New("look.diagonal")
	default:
		s.Sentence = words.New("look.far")
	}
	g.Selection = s
}
