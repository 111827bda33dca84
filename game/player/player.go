// Package player holds one player's saved games beside their record, and says what
// each action does to both. It knows nothing of HTTP or cookies, and reads no clock.
package player

import (
	"slices"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/record"
	"minefield/game/solver"
)

// A Player is everything that is remembered about one person.
type Player struct {
	// Plays are the saved games, with the most recently played first. Eviction may
	// remove any but the first, so nothing that the player has earned is read from them.
	Plays  []Play
	Record record.Record
	// Chosen is the level for new games. It is empty until the player chooses.
	Chosen solver.Level
	Name   string
	// NameAsked means that the player has given a name or declined to, and is not to be asked again.
	NameAsked bool
	// Tag is a random number that tells this player's links from a friend's with the same route.
	Tag int
	// OtherTags are those of the other browsers whose backups have met this one.
	OtherTags []int
	// Unknown holds the stored sections that this release cannot read. They are written back unchanged.
	Unknown string
}

// MaxTag is the largest tag. It takes three bytes in a challenge's token.
const MaxTag = int(record.FirstBrowserID) - 1

// A Play is the player's present attempt at one board. It holds no mines.
type Play struct {
	judge.Attempt
	Notes
	BoardID game.BoardID
	// Hinted is how much of a hint the player has been shown since the last move.
	Hinted judge.Stage
	// Hit holds the mines that ended earlier attempts, for as long as the player carries on from them.
	Hit game.CellSet
	// First is the first attempt, once another has followed it.
	First judge.Attempt
	// Rival is the friend's result that the player has been challenged to beat.
	Rival judge.Challenge
	// OnTime marks a first attempt at a daily that began while its date was today somewhere.
	OnTime bool
	// Resumed means that the present attempt began part of the way along a route.
	Resumed bool
	// Recorded means that the first attempt has been added to the record. One that can
	// no longer be won is added at once, although it can still be played to its end.
	Recorded bool
	// Sender is the tag that its result is sent under, if that is no longer the player's.
	Sender int
}

// Counted is the attempt that stats and challenges go by: the first, or the
// present one if the first has been evicted.
func (p *Play) Counted() judge.Attempt {
	if p.First.Route != "" {
		return p.First
	}
	return p.Attempt
}

// Spent reports whether the first attempt at the board is over, as far as the record goes.
func (p *Play) Spent() bool { return p.Recorded || p.Replay() }

// Report judges the present attempt. One that was resumed earns at most the star for crossing.
func (p *Play) Report(board *judge.Board) *judge.Report {
	r := board.JudgeKnowing(p.Attempt, p.Hit)
	if p.Resumed {
		r.Stars = min(r.Stars, 1)
	}
	return r
}

// Find returns the player's play on a board, or nil.
func (p *Player) Find(board game.BoardID) *Play {
	for i := range p.Plays {
		if p.Plays[i].BoardID == board {
			return &p.Plays[i]
		}
	}
	return nil
}

// HasPlayed reports whether the player has a saved game on a board, or has spent its first attempt.
func (p *Player) HasPlayed(board game.BoardID) bool {
	return p.Find(board) != nil || p.Record.HasSpent(board)
}

// HasEnded reports whether the player's present attempt at a board is over.
func (p *Player) HasEnded(board game.BoardID) bool {
	play := p.Find(board)
	if play == nil {
		return false
	}
	g, _ := board.Field().Replay(play.Route) // Only legal moves are ever stored.
	return g.Over()
}

// keep stores a play as the most recently played.
func (p *Player) keep(play Play) {
	others := slices.DeleteFunc(p.Plays, func(other Play) bool { return other.BoardID == play.BoardID })
	p.Plays = slices.Insert(others, 0, play)
}
