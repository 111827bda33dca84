// Package player holds what one player has done, and what each action does to
// it. It knows nothing of HTTP or cookies, and reads no clock.
package player

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/proof"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/token"
)

// A Player is everything that is remembered about one person.
type Player struct {
	Plays     []Play       // the most recently played first
	Forgotten []uint32     // fingerprints of boards whose first attempt is spent, the newest last
	Chosen    solver.Level // for new games; empty until the player chooses
	Name      string
	Tag       int // tells this player's links from a friend's with the same route
	Stats     Stats
	Dailies   Dailies
	Newer     Newer
}

// Newer is what a later release stored and this one cannot read. It is carried
// through, so that replicas can be upgraded one at a time.
type Newer struct{ Records, Choices, Stats, Dailies string }

// A Play is the player's present attempt at one board. It holds no mines.
type Play struct {
	result.Record
	Notes
	Board    game.Board
	Hinted   proof.Stage     // how far into a hint, since the last move
	First    result.Record   // the first attempt, once it has been followed by another
	Rival    token.Challenge // a friend's ended game
	OnItsDay bool            // a first attempt at a daily, begun while it was today somewhere
	Newer    string          // as for the player
}

// Counted is the attempt that stats and challenges go by: the first, or the
// present one where the first has been forgotten.
func (p *Play) Counted() result.Record {
	if p.First.Route != "" {
		return p.First
	}
	return p.Record
}

// Find returns the player's play on a board, or nil.
func (p *Player) Find(board game.Board) *Play {
	for i := range p.Plays {
		if p.Plays[i].Board == board {
			return &p.Plays[i]
		}
	}
	return nil
}

// Sent reports whether a challenge on a board is the player's own. One with no
// sender is taken to be if it is the very game that they played.
func (p *Player) Sent(board game.Board, c token.Challenge) bool {
	if c.Sender != 0 {
		return c.Sender == p.Tag
	}
	play := p.Find(board)
	return play != nil && (c.Record == play.Record || c.Record == play.First)
}

// Restore takes on another player's stats, streak, name and choices, but not their
// games. It adds nothing up, so doing it twice counts nothing twice.
func (p *Player) Restore(from *Player) {
	p.Stats, p.Dailies, p.Name, p.Chosen, p.Tag = from.Stats, from.Dailies, from.Name, from.Chosen, cmp.Or(from.Tag, p.Tag)
}

// keep stores play as the most recently played.
func (p *Player) keep(play Play) {
	if len(p.Plays) > 0 && p.Plays[0].Board == play.Board {
		p.Plays[0] = play
		return
	}
	others := slices.DeleteFunc(p.Plays, func(other Play) bool { return other.Board == play.Board })
	p.Plays = slices.Insert(others, 0, play)
}

// MaxTag is the largest tag. It takes three bytes in a challenge's token.
const MaxTag = 1<<21 - 1

// EnsureTag gives the player a random tag if they have none.
func (p *Player) EnsureTag() {
	if p.Tag == 0 {
		p.Tag = 1 + rand.IntN(MaxTag)
	}
}
