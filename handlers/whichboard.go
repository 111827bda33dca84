package handlers

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"minefield/game"
	"minefield/handlers/internal/form"
	"minefield/handlers/internal/narrate"
)

// currentBoard is the board last looked at, or else the one last played on.
func (r *request) currentBoard() (game.Board, bool) {
	if board, ok := r.cookies.Current(); ok {
		return board, true
	}
	if p, _ := r.cookies.Load(); len(p.Plays) > 0 {
		return p.Plays[0].Board, true
	}
	return game.Board{}, false
}

func (r *request) boardInPath() (board game.Board, canonical bool, err error) {
	id := chi.URLParam(r.Request, "board")
	if strings.HasSuffix(r.URL.Path, "/b/"+id+"-") {
		id += "-" // no punctuation, but the start of a size
	}
	if board, err = game.ParseBoard(id); err != nil {
		return board, false, &problem{http.StatusNotFound, "bad_board", narrate.BrokenLink(id, err)}
	}
	return board, id == board.String() && strings.HasSuffix(r.URL.Path, r.route()), nil
}

func (r *request) boardInForm() (game.Board, error) {
	if id := form.Trim(r.Form.Get("board")); id != "" {
		board, err := game.ParseBoard(id)
		if err != nil {
			return board, &problem{http.StatusBadRequest, "bad_board", narrate.NoBoard(err)}
		}
		return board, nil
	}
	board, ok := r.currentBoard()
	if !ok {
		return board, errNoBoard
	}
	return board, nil
}
