package view

import (
	"time"

	"minefield/game/codec"
	"minefield/game/player"
)

// A Restore is what restoring a backup would do.
type Restore struct {
	Now, After Holdings
	// Code is the backup's own.
	Code string
	// Undoes means that the backup is this browser's link to undo a restore.
	Undoes bool
}

// Holdings are the parts of a player that a restore can change.
type Holdings struct {
	*Stats
	Journey StarCount
}

// NewRestore restores a backup into a copy of the player.
func NewRestore(p, backup *player.Player, now time.Time) *Restore {
	after := *p
	after.Plays, after.Record = nil, p.Record.Clone()
	after.Restore(backup)
	return &Restore{holdings(p, now), holdings(&after, now), codec.EncodeBackup(backup), p.IsUndo(backup)}
}

func holdings(p *player.Player, now time.Time) Holdings {
	return Holdings{NewStats(p, now), NewJourney(p).StarCount}
}

// ChangesAnything reports whether the restore is worth confirming.
func (r *Restore) ChangesAnything() bool { return r.Now.Backup != r.After.Backup }
