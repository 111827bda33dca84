package handlers

import (
	"github.com/a-h/templ"

	"minefield/game"
	"minefield/web/templates"
)

func help(r *request) (reply, error) {
	board, err := game.ParseBoard(r.Form.Get("board"))
	if err != nil {
		var ok bool
		if board, ok = r.currentBoard(); !ok {
			board = game.Classic().Board(42)
		}
	}
	return reply{page: func() templ.Component { return templates.HelpPage(r.pages.Help(board)) }}, nil
}
