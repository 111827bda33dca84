package handlers

import (
	"minefield/game"
	"minefield/handlers/internal/form"
	"minefield/handlers/internal/player"
	"minefield/web/words"
)

func move(r *request, g *openGame) error {
	dir, err := game.ParseDir(r.Form.Get("dir"))
	if err != nil {
		return errBadDir
	}
	return g.turn.Move(dir)
}

var (
	flag = note((*player.Turn).Flag, "flag.set", "flag.cleared")
	mark = note((*player.Turn).Mark, "mark.set", "mark.cleared")
)

func note(write func(*player.Turn, game.Cell, bool) error, set, cleared string) action {
	return func(r *request, g *openGame) error {
		cell, ok := form.Cell(r.Form.Get("cell"), g.board.ID.Kind())
		if !ok {
			return errBadCell
		}
		on, ok := form.Bool(r.Form.Get("on"), true)
		if !ok {
			return errBadOn
		}
		if g.news.Done = words.New(set, "Cell", cell); !on {
			g.news.Done = words.New(cleared, "Cell", cell)
		}
		return write(g.turn, cell, on)
	}
}

func walk(r *request, g *openGame) error {
	cell, ok := form.Cell(r.Form.Get("cell"), g.board.ID.Kind())
	if !ok {
		return errBadCell
	}
	return g.turn.Walk(cell)
}

func hint(r *request, g *openGame) error {
	if err := r.enter(r.gates.toSolve(g.board.ID.Kind())); err != nil {
		return err
	}
	return g.turn.TakeHint()
}

func retry(r *request, g *openGame) error {
	if !r.Form.Has("from") {
		return g.turn.Retry()
	}
	from, err := game.ParseRoute(r.Form.Get("from"))
	if err != nil {
		return player.ErrBadStart
	}
	// A review reads no session, so its form cannot know what it would give up.
	if keep, _ := form.Bool(r.Form.Get("keep"), false); keep && g.turn.UnderWay() {
		return player.ErrUnderWay
	}
	return g.turn.TryFrom(from)
}
