package player

import (
	"errors"
	"time"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/calendar"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/token"
)

// The actions that a turn refuses, beside those that the game refuses.
var (
	ErrStale    = errors.New("the game has moved on")
	ErrFlagged  = errors.New("that cell is flagged")
	ErrUnderWay = errors.New("a first attempt is under way")
	ErrBadStart = errors.New("no game can start there")
	ErrVisited  = errors.New("that cell has been visited")
)

// A Turn is a player at one board. Only an action that succeeds changes the
// player, so merely looking at a board never pushes a game out.
type Turn struct {
	Play
	Game   game.Game
	player *Player
	board  *boards.Board
	today  calendar.Day
	stale  bool         // the sender was looking at another position
	hint   *solver.Hint // once it has been worked out
}

// Open finds the player's game on the board, or sets out a new one.
func (p *Player) Open(board *boards.Board, now time.Time) *Turn {
	t := &Turn{Play: Play{Board: board.ID, Record: result.Record{Attempt: 1}}, player: p, board: board, today: calendar.DayOf(now)}
	if play := p.Find(board.ID); play != nil {
		t.Play = *play
	} else if p.forgot(board.ID) || p.Dailies.Finished(board.Day) {
		t.Attempt = 2
	}
	// Only a move reserves a date: until then, the clock decides afresh.
	if t.Route == "" && !t.Replay() {
		t.OnItsDay = board.Day.IsToday(now) || p.Dailies.begun(board.Day)
	}
	t.Game = board.After(t.Route)
	return t
}

// Expect says which position the sender was looking at. If the game stands
// elsewhere, actions are refused with [ErrStale], so that none is made blind.
func (t *Turn) Expect(route game.Route) { t.stale = route != t.Route }

// ready is what every action on a live game checks first.
func (t *Turn) ready() error {
	switch {
	case t.stale:
		return ErrStale
	case t.Game.Over():
		return game.ErrOver
	}
	return nil
}

// Move takes one step.
func (t *Turn) Move(dir game.Dir) error {
	if err := t.ready(); err != nil {
		return err
	}
	next, err := t.Game.Move(dir)
	if err != nil {
		return err
	}
	if t.Flags.Has(next.Position()) {
		return ErrFlagged
	}
	t.Game, t.Route, t.Hinted = next, next.Route(), 0
	if t.Marks.Remove(next.Position()); t.OnItsDay {
		t.player.Dailies.begin(t.board.Day)
	}
	if next.Over() && !t.Replay() {
		t.finish()
	}
	t.player.keep(t.Play)
	return nil
}

// Retry starts the board again, which gives up a live game. Before the first
// move nothing has been seen, so it is still the same attempt.
func (t *Turn) Retry() error { return t.restart("", t.Route != "") }

// TryFrom starts a replay at the end of a route that leaves the game live.
func (t *Turn) TryFrom(route game.Route) error {
	if g, err := t.board.Field.Replay(route); err != nil || g.Over() {
		return ErrBadStart
	}
	return t.restart(route, !t.Replay() || t.Route != route)
}

// UnderWay reports whether a replay would give up a first attempt that may yet be won.
func (t *Turn) UnderWay() bool {
	return !t.Replay() && t.Route != "" && !t.Game.Over() && result.Spare(t.Game, t.Game.Window()) >= 0
}

func (t *Turn) restart(from game.Route, anotherAttempt bool) error {
	if t.stale {
		if t.Replay() && t.Route == from {
			return nil // a second click finds its work done
		}
		return ErrStale
	}
	if anotherAttempt {
		if !t.Replay() && t.Route != "" {
			if t.First = t.Record; !t.Game.Over() {
				t.finish()
			}
		}
		t.Attempt, t.OnItsDay = t.Attempt+1, false
	}
	t.Record, t.Notes, t.Hinted = result.Record{Route: from, Attempt: t.Attempt}, Notes{}, 0
	t.Game = t.board.After(from)
	t.player.keep(t.Play)
	return nil
}

// Challenge is the attempt that the player can send: the first, if it has ended.
// One that was given up cannot be, since a token's route must end the game.
func (t *Turn) Challenge() (c token.Challenge, ok bool) {
	for _, record := range [...]result.Record{t.First, t.Record} {
		if t.board.After(record.Route).Over() {
			return token.Challenge{Record: record, Sender: t.player.Tag, Name: t.player.Name}, true
		}
	}
	return c, false
}

// finish counts a first attempt that has ended or been given up.
func (t *Turn) finish() {
	score := result.Glance(t.board, t.Record)
	if score.Won() {
		score = result.Of(t.board, t.Record).Score
	}
	if t.player.Stats.add(t.board.Profile, score, t.today); t.OnItsDay && !t.player.Dailies.Finished(t.board.Day) {
		t.player.Dailies.finish(t.board.Day, score.Won())
	}
}
