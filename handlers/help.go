package handlers

import (
	"errors"

	"minefield/game"
	"minefield/game/codec"
	"minefield/web/templates"
)

func showHelp(r *request) error {
	var from templates.HelpOrigin
	if board, err := game.ParseBoardID(r.Form.Get("board")); err == nil {
		results, _ := codec.DecodeTable(board.Field(), r.Form.Get("vs"))
		from = templates.HelpOrigin{Board: board.String(), Link: r.page.Play(board, results...)}
	}
	return r.render(reply{page: templates.HelpPage(r.page, from)})
}

// showClass is about the board that is asked for, or else the current one, or else an example.
func showClass(r *request) error {
	board, err := r.boardInForm()
	if errors.Is(err, errNoBoard) {
		board = game.Classic().BoardID(42)
	} else if err != nil {
		return err
	}
	return r.render(reply{page: templates.ClassPage(r.page, board)})
}
