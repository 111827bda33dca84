package player

import (
	"errors"

	"minefield/game"
	"minefield/game/judge"
)

// ErrHeld means that the coach has held a step back. Unlike any other refusal it changes
// the player, who must still be saved.
var ErrHeld = errors.New("the coach has held that step back")

// IsNewcomer reports whether the player has yet to win a game.
func (p *Player) IsNewcomer() bool { return p.Record.Totals().Won == 0 }

// CanBeCoached reports whether the coach applies to this player on this board.
func (t *Turn) CanBeCoached() bool { return t.Board.Level != "" && t.Player.IsNewcomer() }

// MoveWithCoach is [Turn.Move], but it holds back a newcomer's first gamble or blunder. That
// counts as a hint for the position, since it tells no more than a hint would.
func (t *Turn) MoveWithCoach(dir game.Dir) error {
	next, err := t.step(dir)
	if err != nil {
		return err
	}
	if !t.holds(next) {
		t.advance(next)
		return nil
	}
	if t.Hinted == 0 {
		t.Hints, t.Hinted = t.Hints+1, judge.Glance
	}
	t.Player.keep(t.Play)
	return ErrHeld
}

func (t *Turn) holds(next game.Game) bool {
	to := next.Position()
	if !t.CanBeCoached() || t.Game.Window().Free(to) || t.Board.FirstRashMove(next.Route()) != len(next.Route()) {
		return false
	}
	// A mine that was hit before can prove the cell safe, although a review would not know that.
	hint, err := t.Board.Hint(t.Game)
	return err == nil && hint.Odds[to.Row-1][to.Col-1] > 0
}
