package player

import (
	"minefield/game"
	"minefield/game/judge"
)

// Flag sets or clears the flag on a cell that the player believes is a mine.
func (t *Turn) Flag(c game.Cell, on bool) error { return t.note(c, on, &t.Flags, &t.Marks) }

// Mark does the same for one that they believe is safe.
func (t *Turn) Mark(c game.Cell, on bool) error { return t.note(c, on, &t.Marks, &t.Flags) }

func (t *Turn) note(c game.Cell, on bool, notes, opposite *game.CellSet) error {
	if err := t.ready(); err != nil {
		return err
	}
	if _, visited := t.Game.Window().Count(c); visited {
		return ErrVisited
	}
	if t.Flags.Has(c) || t.Marks.Has(c) { // The hint may have been about this note, so it begins again.
		t.Hinted = min(t.Hinted, judge.Glance)
	}
	if on {
		notes.Add(c)
		opposite.Remove(c)
	} else {
		notes.Remove(c)
	}
	t.Player.keep(t.Play)
	return nil
}

// Notes are what a player has written on the field. A cell has one at most.
type Notes struct{ Flags, Marks game.CellSet }
