package player

import (
	"minefield/game/judge"
)

// TakeHint counts a hint, if one can be given. Asking again before the next move
// costs nothing more, and goes a stage further into its proof.
func (t *Turn) TakeHint() error {
	if err := t.ready(); err != nil {
		return err
	}
	advice, err := t.Advice()
	if err != nil {
		return err
	}
	if t.Hinted == 0 {
		t.Hints++
	}
	t.Hinted = advice.Shown().Next(t.Hinted)
	t.Player.keep(t.Play)
	return nil
}

// HintCostsStars reports whether a first hint would limit this attempt to one star. It must not
// depend on whether the player has guessed, since asking would then give that away.
func (t *Turn) HintCostsStars() bool {
	return t.Board.Level != "" && t.Hints == 0 && !t.Resumed && !t.Spare().Unwinnable()
}

// Advice works out the hint for the present position. No hint is stored.
func (t *Turn) Advice() (judge.Advice, error) { return t.Board.Advise(t.Game, t.Flags, t.Marks) }
