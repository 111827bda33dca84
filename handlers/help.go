package handlers

import (
	"github.com/a-h/templ"

	"minefield/game"
	"minefield/web/templates"
)

func help(r *request) (answer, error) {
	small, _ := game.Preset("small")
	g, err := small.Board(5).Field().Replay("DDR")
	example := templates.Field{Window: g.Window(), Route: g.Route(), Target: g.Position().Step(game.Right)}
	example.Odds = map[game.Cell]float64{
		{Row: 4, Col: 1}: 0.5, {Row: 4, Col: 2}: 0.5, {Row: 2, Col: 3}: 0, {Row: 3, Col: 3}: 0, {Row: 4, Col: 3}: 0,
	}
	view := templates.HelpView{Frame: r.frame("How to play"), Example: example}
	return answer{html: func() templ.Component { return templates.HelpPage(view) }}, err
}
