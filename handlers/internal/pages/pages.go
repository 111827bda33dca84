// Package pages turns a snapshot into the views that the templates draw.
package pages

import (
	"net/url"

	"minefield/game"
	"minefield/web/templates"
	"minefield/web/words"
)

// Pages makes the views for one request.
type Pages struct {
	URLs     templates.URLs
	Language *words.Language
	Here     string // the link to the page that is being made
}

func (p Pages) say(m words.Message) string { return m.In(p.Language) }

func (p Pages) frame(title words.Message) templates.Frame {
	return templates.Frame{URLs: p.URLs, Language: p.Language, Here: p.Here, Title: p.say(title)}
}

// Problem is the page for a request that could not be served.
func (p Pages) Problem(title, cause words.Message) templates.ProblemView {
	return templates.ProblemView{Frame: p.frame(title), Sentence: p.say(cause)}
}

// New is the new-game form, with any mistake in one of its fields.
func (p Pages) New(fields url.Values, wrong string, mistake words.Message) templates.NewView {
	return templates.NewView{Frame: p.frame(words.New("site.new")), Values: fields, Wrong: wrong, Error: p.say(mistake)}
}

// Help is the rules, with a worked example and the MATLAB lines for a board.
func (p Pages) Help(board game.Board) templates.HelpView {
	small, _ := game.Preset("small")
	g, _ := small.Board(5).Field().Replay("DDR")
	example := templates.Field{Window: g.Window(), Route: g.Route(), Target: g.Position().Step(game.Right)}
	example.Odds = map[game.Cell]float64{
		{Row: 4, Col: 1}: 0.5, {Row: 4, Col: 2}: 0.5, {Row: 2, Col: 3}: 0, {Row: 3, Col: 3}: 0, {Row: 4, Col: 3}: 0,
	}
	return templates.HelpView{Frame: p.frame(words.New("help.title")), Example: example, Board: board}
}
