package player

import (
	"minefield/game/judge"
	"minefield/game/solver"
)

// TakeHint counts a hint, if one can be given. Asking again before the next move
// costs nothing more, and goes a stage further into its proof.
func (t *Turn) TakeHint() error {
	if err := t.ready(); err != nil {
		return err
	}
	_, proof, err := t.Hint()
	if err != nil {
		return err
	}
	if t.Hinted == 0 {
		t.Hints++
	}
	t.Hinted = proof.Next(t.Hinted)
	t.Player.keep(t.Play)
	return nil
}

// Hint works out the hint for the present position, with its proof. No hint is stored.
func (t *Turn) Hint() (solver.Hint, judge.Proof, error) {
	hint, err := t.Board.Hint(t.Route)
	return hint, judge.NewProof(hint.Proof, t.Game.Window(), t.Flags, t.Marks), err
}
