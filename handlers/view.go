package handlers

import (
	"cmp"
	"fmt"

	"minefield/game"
	"minefield/web/templates"
)

// view is the visit as a page shows it.
func (v *visit) view() *templates.BoardView {
	name := "Board " + v.turn.Board.String()
	view := &templates.BoardView{
		Frame:    v.frame(name),
		Board:    v.turn.Board,
		Name:     name,
		Field:    templates.Field{Window: v.turn.Game.Window(), Route: v.turn.Route, Flags: v.turn.Flags},
		Notice:   cmp.Or(v.notice, v.refusal.sentence),
		Done:     v.done,
		Flagging: v.flagging(),
		NoRoute:  v.shortest == 0,
	}
	if g := v.turn.Game; g.Over() {
		view.Field.Mines = v.field.Mines()
		view.Ending = &templates.Ending{Won: g.Status() == game.Won, Headline: headline(g), Reason: reason(g)}
	}
	return view
}

func headline(g game.Game) string {
	if g.Status() == game.Won {
		return "You won!"
	}
	return "You lost."
}

func reason(g game.Game) string {
	switch moves := len(g.Route()); g.Status() {
	case game.HitMine:
		return fmt.Sprintf("Move %d hit a mine.", moves)
	case game.OutOfMoves:
		return fmt.Sprintf("You ran out of moves: all %d are used.", moves)
	default:
		return fmt.Sprintf("You crossed in %d moves.", moves)
	}
}
