package player

import (
	"errors"
	"strings"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/record"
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
	outdated bool         // The page's fingerprint is not the game's.
	barred   string       // The page showed a flag in the way of these moves.
	spare    *judge.Spare // It is nil until it has been worked out for this position.
}

// Open finds the player's game on a board, or starts a new one.
func (p *Player) Open(board *judge.Board, now time.Time) *Turn {
	t := &Turn{Play: Play{BoardID: board.ID, Attempt: judge.Attempt{Number: 1}}, Player: p, Board: board, Now: now}
	if play := p.Find(board.ID); play != nil {
		t.Play = *play
	} else if p.Record.HasSpent(board.ID) {
		t.Number = 2
	}
	t.Game = board.After(t.Route).Knowing(t.Hit)
	return t
}

// Expect says which position the player was looking at. If the game stands
// elsewhere, actions are refused with [ErrStale], so that none is made on a position that the player has not seen.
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

// Spare is [judge.SpareMoves] for the present position. A move and its page both need
// it, so it is worked out only once.
func (t *Turn) Spare() judge.Spare {
	if t.spare == nil {
		t.spare = new(judge.SpareMoves(t.Game))
	}
	return *t.spare
}

// Move takes one step.
func (t *Turn) Move(dir game.Dir) error {
	next, err := t.step(dir)
	if err == nil {
		t.advance(next)
	}
	return err
}

// step returns the game after a move, or why the move is refused. It changes nothing.
func (t *Turn) step(dir game.Dir) (game.Game, error) {
	if err := t.ready(); err != nil {
		return t.Game, err
	}
	next, err := t.Game.Move(dir)
	switch {
	case err != nil:
		return t.Game, err
	case t.Flags.Has(next.Position()):
		return t.Game, ErrFlagged
	case strings.ContainsRune(t.barred, rune(dir)):
		return t.Game, ErrStale
	}
	return next, nil
}

// advance goes on to a later position of the same attempt, and records the attempt if that decides it.
func (t *Turn) advance(next game.Game) {
	if t.Route == "" && !t.Replay() {
		t.OnTime = t.Board.Date.IsToday(t.Now)
	}
	t.Game, t.Route, t.Hinted, t.spare = next, next.Route(), 0, nil
	t.Marks.Remove(next.Position())
	if next.Over() || !t.Spent() && t.Spare().Unwinnable() {
		t.addToRecord()
	}
	t.Player.keep(t.Play)
}

// addToRecord adds the present attempt as it stands, unless it is a first attempt that has been added.
func (t *Turn) addToRecord() {
	if t.Recorded && !t.Replay() {
		return
	}
	score := t.Board.Outcome(t.Attempt)
	if score.Won() { // Only a win needs the solver.
		score = t.Report(t.Board).Score
	}
	t.Player.Record.Add(record.Result{Score: score, Board: t.Board.Profile, OnTime: t.OnTime, Today: deal.DayAt(t.Now)})
	t.Recorded = t.Recorded || !t.Replay()
}
