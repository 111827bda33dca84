package snapshot

import (
	"minefield/game/solver"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/proof"
)

// A Hint is the solver's, and how far the player has asked into it.
type Hint struct {
	*solver.Hint
	Steps  proof.Proof
	Page   *proof.Page // nil with no steps
	OnFlag bool        // the player has flagged its target
}

func standingHint(turn *player.Turn) *Hint {
	h, steps := turn.Hint()
	if h == nil {
		return nil
	}
	return &Hint{h, steps, steps.At(turn.Hinted), turn.Flags.Has(h.Target)}
}
