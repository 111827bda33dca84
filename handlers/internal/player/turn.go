package player

import (
	"errors"
	"time"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/calendar"
	"minefield/handlers/internal/result"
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
	board  *boards.Board
	hint   *solver.Hint // once it has been worked out
}

// Open finds the player's game on the board, or sets out a new one.
func (p *Player) Open(board *boards.Board, now time.Time) *Turn {
	t := &Turn{Play: Play{Board: board.ID, Record: result.Record{Attempt: 1}}, player: p, board: board}
	if i := p.index(board.ID); i >= 0 {
		t.Play = p.Plays[i]
	} else if p.Dailies.Begun&p.Dailies.bit(board.Day) != 0 {
		t.Attempt = 2 // the first has been pushed out
	} else {
		first, last := calendar.Todays(now)
		t.OnItsDay = first <= board.Day && board.Day <= last
	}
	t.Game = board.After(t.Route)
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
	if t.OnItsDay {
		t.player.Dailies.begin(t.board.Day)
	}
	if next.Over() {
		t.finish()
	}
	if next.Status() == game.Won && t.Attempt == 1 {
		t.player.Stats.addWin(t.Board.Kind(), result.Of(t.board, t.Record).Score)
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

// TakeHint counts a hint, if one can be given. Asking again before the next move
// counts once.
func (t *Turn) TakeHint() error {
	if err := t.advise(); err != nil {
		return err
	}
	if !t.Hinted {
		t.Hints++
	}
	t.Hinted = true
	t.player.keep(t.Play)
	return nil
}

// Hint is the hint taken since the last move, if any. It is worked out again,
// not stored.
func (t *Turn) Hint() *solver.Hint {
	if !t.Hinted || t.hint == nil && t.advise() != nil {
		return nil
	}
	return t.hint
}

func (t *Turn) advise() error {
	switch {
	case t.Game.Over():
		return game.ErrOver
	case t.board.Shortest == 0:
		return solver.ErrHopeless // as the page has said from the start
	}
	hint, err := solver.Advise(t.Game.Window(), t.board.Par > 0)
	if err == nil {
		t.hint = &hint
	}
	return err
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
	t.Play = Play{Board: t.Board, Record: result.Record{Attempt: t.Attempt}, Rival: t.Rival, OnItsDay: t.OnItsDay}
	t.Game = t.Game.Field().Start()
	t.player.keep(t.Play)
}

// finish counts an attempt that has ended or been given up.
func (t *Turn) finish() {
	if t.Attempt == 1 {
		t.player.Stats.Played++
	}
	if t.OnItsDay {
		t.player.Dailies.finish(t.board.Day, t.Game.Status() == game.Won)
	}
}
