package player

import (
	"minefield/game/solver"
	"minefield/handlers/internal/proof"
)

// TakeHint counts a hint, if one can be given. Asking again before the next move
// costs nothing more, and goes a stage further into its proof.
func (t *Turn) TakeHint() error {
	if err := t.ready(); err != nil {
		return err
	}
	if err := t.advise(); err != nil {
		return err
	}
	if t.Hinted == 0 {
		t.Hints++
	}
	t.Hinted = t.proof().Next(t.Hinted)
	t.player.keep(t.Play)
	return nil
}

// Hint is the hint taken since the last move, if any. It is worked out again,
// not stored.
func (t *Turn) Hint() (*solver.Hint, proof.Proof) {
	if t.Hinted == 0 || t.hint == nil && t.advise() != nil {
		return nil, nil
	}
	return t.hint, t.proof()
}

func (t *Turn) proof() proof.Proof { return proof.Of(t.hint.Proof, t.Game.Window(), t.Flags, t.Marks) }

func (t *Turn) advise() (err error) {
	t.hint, err = t.board.Hint(t.Route)
	return err
}
