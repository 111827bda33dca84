package player

import (
	"errors"
	"time"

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
	day    Day
}

// Open finds the player's game on the field, or sets out a new one. If the
// board is a daily, day is its date.
func (p *Player) Open(field game.Field, day Day, now time.Time) *Turn {
	t := &Turn{Play: Play{Board: field.Board(), Attempt: 1}, player: p, day: day}
	if i := p.index(field.Board()); i >= 0 {
		t.Play = p.Plays[i]
	} else if p.Dailies.Begun&p.Dailies.bit(day) != 0 {
		t.Attempt = 2 // the first has been pushed out
	} else {
		first, last := Todays(now)
		t.OnItsDay = first <= day && day <= last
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

// Move takes one step. If that wins a first attempt, it asks how many guesses
// the game took, which only the solver can say.
func (t *Turn) Move(dir game.Dir, guesses func(game.Game) int) error {
	next, err := t.Game.Move(dir)
	if err != nil {
		return err
	}
	if t.Flags.Has(next.Position()) {
		return ErrFlagged
	}
	t.Game, t.Route, t.Hinted = next, next.Route(), false
	if t.OnItsDay {
		t.player.Dailies.begin(t.day)
	}
	if next.Over() {
		t.finish()
	}
	if next.Status() == game.Won && t.Attempt == 1 {
		t.player.Stats.addWin(next, t.Hints == 0 && guesses(next) == 0)
	}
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

// Retry starts the board again, which gives up a live game. Before the first
// move nothing has been seen, so it is still the same attempt.
func (t *Turn) Retry() {
	if t.Route != "" {
		if !t.Game.Over() {
			t.finish()
		}
		t.Attempt, t.OnItsDay = t.Attempt+1, false
	}
	t.Play = Play{Board: t.Board, Attempt: t.Attempt, Rival: t.Rival, OnItsDay: t.OnItsDay}
	t.Game = t.Game.Field().Start()
	t.player.keep(t.Play)
}

// finish counts an attempt that has ended or been given up.
func (t *Turn) finish() {
	if t.Attempt == 1 {
		t.player.Stats.Played++
	}
	if t.OnItsDay {
		t.player.Dailies.finish(t.day, t.Game.Status() == game.Won)
	}
}

// AsRival is this game as a friend's challenge.
func (t *Turn) AsRival() Rival { return Rival{t.Route, t.Hints, t.Attempt} }
