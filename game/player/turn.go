package player

import (
	"errors"
	"strings"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
)

// The actions that a turn refuses, beside those that the game refuses.
var (
	ErrStale    = errors.New("the game has moved on")
	ErrFlagged  = errors.New("that cell is flagged")
	ErrUnderWay = errors.New("a first attempt is under way")
	ErrBadStart = errors.New("no game can start there")
	ErrVisited  = errors.New("that cell has been visited")
)

// A Turn is a player at one board, for the length of one request. Only an action
// that succeeds changes the player, so merely looking at a board evicts no game.
type Turn struct {
	Play
	Game   game.Game
	Player *Player
	Board  *judge.Board
	Table  judge.Table // It is the table that the player has opened on this board.
	Now    time.Time   // It is in the player's own time zone.

	stale    bool
	outdated bool   // The page's fingerprint is not the game's.
	barred   string // The page showed a flag in the way of these moves.
}

// Open finds the player's game on a board, or sets out a new one.
func (p *Player) Open(board *judge.Board, now time.Time) *Turn {
	t := &Turn{Play: Play{BoardID: board.ID, Attempt: judge.Attempt{Number: 1}}, Player: p, Board: board, Now: now}
	if play := p.Find(board.ID); play != nil {
		t.Play = *play
	} else if p.hasSpent(board.ID) || p.Dailies.Finished(board.Date) || p.hasPlayed(board.Date) {
		t.Number = 2
	}
	// Only a move reserves a date. Until then, the clock decides afresh.
	if t.Route == "" && !t.Replay() {
		t.OnItsDay = board.Date.IsToday(now) || p.Dailies.begun(board.Date)
	}
	// A server that was upgraded late may have begun this game as a daily that it no longer is.
	t.OnItsDay = t.OnItsDay && board.Date != 0
	t.Game = board.After(t.Route)
	return t
}

// Expect says which position the player was looking at. If the game stands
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
	if strings.ContainsRune(t.barred, rune(dir)) {
		return ErrStale
	}
	t.Game, t.Route, t.Hinted = next, next.Route(), 0
	t.Marks.Remove(next.Position())
	if t.OnItsDay {
		t.Player.Dailies.begin(t.Board.Date)
	}
	if next.Over() && !t.Replay() {
		t.finish()
	} else if next.Over() {
		t.Player.record(t.Board, t.Attempt, t.Resumed, t.Now)
	}
	t.Player.keep(t.Play)
	return nil
}

// Retry starts the board again, which gives up a live game. Before the first
// move nothing has been seen, so it is still the same attempt.
func (t *Turn) Retry() error { return t.restart("", t.Route != "") }

// TryFrom starts a replay at the end of a route that leaves the game live.
func (t *Turn) TryFrom(route game.Route) error {
	if g, err := t.Board.Field.Replay(route); err != nil || g.Over() {
		return ErrBadStart
	}
	return t.restart(route, !t.Replay() || t.Route != route)
}

// CarryOn is [Turn.TryFrom], but it keeps the player's notes, and flags any mine that they hit.
// An attempt from the very start can earn every star, so it gets no such help.
func (t *Turn) CarryOn(route game.Route) error {
	if route == "" {
		return t.TryFrom(route)
	}
	notes := t.Notes
	if t.Game.Status() == game.HitMine {
		notes.Flags.Add(t.Game.Position())
	}
	if err := t.TryFrom(route); err != nil {
		return err
	}
	trail := t.Game.Window().Visited()
	for c := range trail.All() {
		notes.Flags.Remove(c)
		notes.Marks.Remove(c)
	}
	t.Notes = notes
	t.Player.keep(t.Play)
	return nil
}

// Report judges the present attempt. One that was resumed earns at most the star for crossing.
func (t *Turn) Report() *judge.Report {
	r := t.Board.Judge(t.Attempt)
	if t.Resumed {
		r.Stars = min(r.Stars, 1)
	}
	return r
}

// CanStillCount reports whether this is a first attempt that may yet be won, even
// if it has had no move. A replay would give it up.
func (t *Turn) CanStillCount() bool {
	return !t.Replay() && !t.Game.Over() && t.Board.Shortest > 0 && judge.SpareMoves(t.Game) >= 0
}

func (t *Turn) restart(from game.Route, anotherAttempt bool) error {
	if t.stale {
		if t.Replay() && t.Route == from {
			return nil // The first click of a double click has already done it.
		}
		return ErrStale
	}
	if t.Board.Journey != 0 { // An older release may have played it, and kept no stars.
		t.Player.recordPlay(t.Board, &t.Play, t.Now)
	}
	if anotherAttempt {
		if !t.Replay() && t.Route != "" {
			t.First = t.Attempt
			if !t.Game.Over() {
				t.finish()
			}
		}
		t.Number, t.OnItsDay = t.Number+1, false
	}
	t.Attempt, t.Notes, t.Hinted = judge.Attempt{Route: from, Number: t.Number}, Notes{}, 0
	t.Game, t.Resumed = t.Board.After(from), from != ""
	t.Player.keep(t.Play)
	return nil
}

// finish counts a first attempt that has ended or been given up.
func (t *Turn) finish() {
	t.Player.CountOldStars(judge.NewBoard)
	t.Player.Stats.count(t.Board, t.Attempt, deal.DayAt(t.Now))
	t.Player.record(t.Board, t.Attempt, false, t.Now)
	if t.OnItsDay && !t.Player.Dailies.Finished(t.Board.Date) {
		t.Player.Dailies.finish(t.Board.Date, t.Game.Status() == game.Won)
	}
}
