package player

import (
	"minefield/game"
	"minefield/game/judge"
)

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
	if err := t.TryFrom(route); err != nil {
		return err
	}
	for c := range t.Hit.All() {
		notes.Flags.Add(c)
		notes.Marks.Remove(c)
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

// CanStillCount reports whether this is a first attempt that may yet be won, even
// if it has had no move. A replay would give it up.
func (t *Turn) CanStillCount() bool { return !t.Spent() && t.Board.Shortest > 0 }

func (t *Turn) restart(from game.Route, anotherAttempt bool) error {
	if t.stale {
		if t.Replay() && t.Route == from {
			return nil // The first click of a double click has already done it.
		}
		return ErrStale
	}
	if anotherAttempt {
		if !t.Replay() {
			t.addToRecord()
			t.First = t.Attempt
		}
		t.Number, t.OnTime = t.Number+1, false
	}
	if from == "" {
		t.Hit = game.CellSet{}
	} else if t.Game.Status() == game.HitMine {
		t.Hit.Add(t.Game.Position())
	}
	t.Attempt, t.Notes, t.Hinted = judge.Attempt{Route: from, Number: t.Number}, Notes{}, 0
	t.Game, t.Resumed, t.spare = t.Board.After(from).Knowing(t.Hit), from != "", nil
	t.Player.keep(t.Play)
	return nil
}
