package player

import (
	"cmp"
	"slices"

	"minefield/game"
	"minefield/game/judge"
)

// Sent reports whether a challenge on a board is the player's own. One with no
// sender counts as theirs if it is the very game that they played.
func (p *Player) Sent(board game.BoardID, c judge.Challenge) bool {
	if c.Sender != 0 {
		return p.HasTag(c.Sender)
	}
	play := p.Find(board)
	return play != nil && (c.Attempt == play.Attempt || c.Attempt == play.First)
}

// NameOwn returns a table in which the player's own results have their present name, if they have one.
func (p *Player) NameOwn(board game.BoardID, results judge.Table) judge.Table {
	for _, c := range results {
		if c.Sender != 0 && p.Sent(board, c) {
			c.Name = p.Name
			results = results.With(c)
		}
	}
	return results
}

// A Receipt says how the results in a link were handled.
type Receipt int

// The receipts.
const (
	Accepted      Receipt = iota
	OwnResult             // The link holds only the player's own game, and changes nothing.
	ReplacedRival         // The game had another rival, and a table now holds both.
)

// Receive applies the results in a link to the turn. Several become a table to join, and
// a single one becomes the rival.
func (t *Turn) Receive(results judge.Table) Receipt {
	if len(results) != 1 {
		t.Table = results
		return Accepted
	}
	earlier, c := t.Rival, results[0]
	if t.Player.Sent(t.BoardID, c) {
		return OwnResult
	}
	t.Rival = c
	if earlier.Route == "" || earlier.Same(c) {
		return Accepted
	}
	t.Table = t.Table.With(earlier, c)
	return ReplacedRival
}

// KeepRival stores a challenge with the saved game on its board, if there is one.
func (p *Player) KeepRival(board game.BoardID, c judge.Challenge) {
	if play := p.Find(board); play != nil {
		play.Rival = c
	}
}

// HasOtherRow reports whether a table already lists the player with a different attempt,
// as it may after a restore. A listed replay does not keep their first attempt out.
func (t *Turn) HasOtherRow(results judge.Table) bool {
	own, ok := t.Challenge()
	return ok && slices.ContainsFunc(results, func(c judge.Challenge) bool {
		return t.Player.Sent(t.BoardID, c) && c.Attempt != own.Attempt && (own.Replay() || !c.Replay())
	})
}

// TableToJoin is the table that the player has opened, or else their rival alone.
// It is nil if joining would give the player a second row.
func (t *Turn) TableToJoin() judge.Table {
	switch {
	case len(t.Table) == 0 && t.Rival.Route != "":
		return judge.Table{t.Rival}
	case t.HasOtherRow(t.Table):
		return nil
	}
	return t.Table
}

// Challenge is the attempt that the player can send: the first, if it has ended.
// One that was given up cannot be sent, since a token's route must end the game.
func (t *Turn) Challenge() (c judge.Challenge, ok bool) {
	for _, attempt := range [...]judge.Attempt{t.First, t.Attempt} {
		if t.Board.After(attempt.Route).Over() {
			return judge.Challenge{Attempt: attempt, Sender: cmp.Or(t.Sender, t.Player.Tag), Name: t.Player.Name}, true
		}
	}
	return c, false
}
