package handlers

import (
	"errors"

	"minefield/game"
	"minefield/web/templates"
)

func showHelp(r *request) error {
	return r.render(reply{page: templates.HelpPage(r.page, r.echo("board"))})
}

// showClass is about the board that is asked for, or else the current one, or else an example.
func showClass(r *request) error {
	board, err := r.boardInForm()
	if errors.Is(err, errNoBoard) {
		board = game.Classic().Board(42)
	} else if err != nil {
		return err
	}
	return r.render(reply{page: templates.ClassPage(r.page, board)})
}
