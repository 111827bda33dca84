package handlers

import (
	"cmp"
	"errors"
	"net/http"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/handlers/form"
	"minefield/handlers/session"
	"minefield/web/words"
)

// An action is what one of the game's POSTs does. If it returns an error other than
// [player.ErrHeld], nothing is saved.
type action func(*request, *openGame) error

// inGame makes a handler of an action: it loads the game, applies the action, saves and replies.
func inGame(apply action) handler {
	return func(r *request) error {
		id, err := r.boardInForm()
		if err != nil {
			return err
		}
		if r.lacksCookies() && !r.Form.Has("again") {
			return r.askAgain(id)
		}
		g, status := r.open(id), http.StatusOK
		r.receiveLink(g)
		if err := r.applyAndSave(g, apply); err != nil {
			p := problemOf(err)
			if p.status >= http.StatusInternalServerError {
				return err
			}
			status, g.Refusal = p.status, p.notice()
			if errors.Is(err, errNoCookies) {
				g.Refusal = r.explainBlocked(id)
			}
		}
		r.cookies.SetCurrent(id)
		r.saveOpened(g)
		if r.format != asHTML {
			return r.renderGame(g, status)
		}
		// A plain form gets a redirect, so that a reload repeats nothing.
		return r.redirectToBoard(id, session.Flash{Code: cmp.Or(g.Warning.Code, g.Refusal.Code), Held: g.Held}, "mode", g.Mode, "view", r.echo("view"), "vs", redirectable(id, g.Received), "from", refusedFrom(g))
	}
}

// refusedFrom is the start of a replay that was refused, for the board's page to ask about.
func refusedFrom(g *openGame) string {
	if g.Refusal.Code != refusals[player.ErrUnderWay].code {
		return ""
	}
	return string(g.From)
}

func (r *request) applyAndSave(g *openGame, apply action) error {
	if r.lacksCookies() {
		return errNoCookies
	}
	if r.Form.Has("after") {
		after, err := game.ParseRoute(r.Form.Get("after"))
		if err != nil {
			return errBadAfter
		}
		g.Expect(after)
	}
	if r.Form.Has("shown") {
		g.ExpectShown(r.Form.Get("shown"))
	}
	if judge.CostlyToPlay(g.Game, r.asksForCoach(g) && g.CanBeCoached()) {
		if err := r.await(r.limiters.costly); err != nil {
			return err
		}
	}
	refusal := apply(r, g)
	if refusal != nil && !errors.Is(refusal, player.ErrHeld) {
		return refusal
	}
	r.storeOpened(g)
	return cmp.Or(r.cookies.Save(g.Player, r.now), refusal)
}

// asksForCoach reports whether the page wants the coach. Its Step anyway button shares a form with the arrows.
func (r *request) asksForCoach(g *openGame) bool {
	return r.isSet("coach") && !r.isSet("anyway") && !g.Matrix && r.path() == "/move"
}

func nothing(*request, *openGame) error { return nil }

func move(r *request, g *openGame) error {
	dir, err := game.ParseDir(r.Form.Get("dir"))
	if err != nil {
		return errBadDir
	}
	if !r.asksForCoach(g) {
		return g.Move(dir)
	}
	err = g.MoveWithCoach(dir)
	if errors.Is(err, player.ErrHeld) {
		g.Held = dir
	}
	return err
}

var (
	flag = note((*player.Turn).Flag, "flag.set", "flag.cleared")
	mark = note((*player.Turn).Mark, "mark.set", "mark.cleared")
)

// note makes the action that writes one kind of note, given the messages that confirm it.
func note(write func(*player.Turn, game.Cell, bool) error, set, cleared string) action {
	return func(r *request, g *openGame) error {
		cell, ok := form.Cell(r.Form.Get("cell"), g.BoardID.Kind())
		if !ok {
			return errBadCell
		}
		on, ok := form.Bool(r.Form.Get("on"), true)
		if !ok {
			return errBadOn
		}
		g.Done = words.New(cleared, "Cell", cell)
		if on {
			g.Done = words.New(set, "Cell", cell)
		}
		return write(g.Turn, cell, on)
	}
}

func walk(r *request, g *openGame) error {
	cell, ok := form.Cell(r.Form.Get("cell"), g.BoardID.Kind())
	if !ok {
		return errBadCell
	}
	return g.Walk(cell)
}

func hint(r *request, g *openGame) error {
	if err := r.acquire(r.limiters.forSolving(g.BoardID.Kind())); err != nil {
		return err
	}
	return g.TakeHint()
}

func retry(r *request, g *openGame) error {
	if !r.Form.Has("from") {
		return g.Retry()
	}
	from, err := game.ParseRoute(r.Form.Get("from"))
	if err != nil {
		return player.ErrBadStart
	}
	// A review reads no session, so its form cannot know what a replay would give up.
	if r.isSet("keep") && g.CanStillCount() {
		if from == "" && g.Route == "" {
			return nil // The first attempt is already there.
		}
		return player.ErrUnderWay
	}
	if r.isSet("notes") {
		return g.CarryOn(from)
	}
	return g.TryFrom(from)
}
