package player

import (
	"errors"

	"minefield/game"
)

// The actions that a turn refuses, beside those that the game refuses.
var (
	ErrStale   = errors.New("the game has moved on")
	ErrFlagged = errors.New("that cell is flagged")
	ErrVisited = errors.New("that cell has been visited")
)

// A Turn is a player at one board. Only an action that succeeds changes the
// player, so merely looking at a board never pushes a game out.
type Turn struct {
	Play
	Game   game.Game
	player *Player
}

// Open finds the player's game on the field, or sets out a new one.
func (p *Player) Open(field game.Field) *Turn {
	t := &Turn{Play: Play{Board: field.Board(), Attempt: 1}, player: p}
	if i := p.index(field.Board()); i >= 0 {
		t.Play = p.Plays[i]
	}
	t.Game = t.Play.Game(field)
	return t
}

// Expect refuses a sender who was looking at another position, so that no
// move is made blind.
func (t *Turn) Expect(route game.Route) error {
	if route != t.Route {
		return ErrStale
	}
	return nil
}

// Move takes one step.
func (t *Turn) Move(dir game.Dir) error {
	next, err := t.Game.Move(dir)
	if err != nil {
		return err
	}
	if t.Flags.Has(next.Position()) {
		return ErrFlagged
	}
	t.Game, t.Route, t.Hinted = next, next.Route(), false
	t.player.keep(t.Play)
	return nil
}

// Flag sets or clears the flag on a cell of the field.
func (t *Turn) Flag(c game.Cell, on bool) error {
	if t.Game.Over() {
		return game.ErrOver
	}
	if _, visited := t.Game.Window().Count(c); visited {
		return ErrVisited
	}
	if on {
		t.Flags.Add(c)
	} else {
		t.Flags.Remove(c)
	}
	t.player.keep(t.Play)
	return nil
}

// TakeHint counts a hint. Asking again before the next move counts once.
func (t *Turn) TakeHint() {
	if !t.Hinted {
		t.Hints++
	}
	t.Hinted = true
	t.player.keep(t.Play)
}

// Retry starts the board again. Before the first move nothing has been seen,
// so it is still the same attempt.
func (t *Turn) Retry() {
	if t.Route != "" {
		t.Attempt++
	}
	t.Play = Play{Board: t.Board, Attempt: t.Attempt}
	t.Game = t.Game.Field().Start()
	t.player.keep(t.Play)
}
