// Package player holds what one player has done, and what each action does to
// that. It knows nothing of HTTP or cookies, and reads no clock.
package player

import (
	"cmp"
	"slices"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/solver"
)

// A Player is everything that is remembered about one person.
type Player struct {
	// Plays has the most recently played board first.
	Plays []Play
	// Spent has a fingerprint of each evicted board whose first attempt had ended, the newest last.
	Spent []uint32
	// ListsSpent marks a backup whose Spent covers its saved games too. Older codes list no boards.
	ListsSpent bool
	// Chosen is the level for new games. It is empty until the player chooses.
	Chosen solver.Level
	Name   string
	// NameAsked means that the player has given a name or declined to, and is not to be asked again.
	NameAsked bool
	// Tag is a random number that tells this player's links from a friend's with the same route.
	Tag int
	// OtherTags are those of the other browsers whose backups have met this one.
	OtherTags []int
	Stats     Stats
	Dailies   Dailies
	Achievements
	Unknown Unknown
}

// MaxTag is the largest tag. It takes three bytes in a challenge's token.
const MaxTag = 1<<21 - 1

// Unknown holds the bytes that a later release stored and this one cannot read.
// They are written back as they were, so that replicas can be upgraded one at a time.
type Unknown struct{ Records, Choices, Stats, Dailies, Achievements string }

// A Play is the player's present attempt at one board. It holds no mines.
type Play struct {
	judge.Attempt
	Notes
	BoardID game.Board
	// Hinted is how far the player has asked into a hint since the last move.
	Hinted judge.Stage
	// First is the first attempt, once another has followed it.
	First judge.Attempt
	// Rival is the friend's result that the player has been challenged to beat.
	Rival judge.Challenge
	// OnItsDay marks a first attempt at a daily that began while its date was today somewhere.
	OnItsDay bool
	// Resumed means that the present attempt began part of the way along a route.
	Resumed bool
	// Replaced means that a backup's totals took the place of this play's first attempt.
	Replaced bool
	// Sender is the tag that its result is sent under, if that is no longer the player's.
	Sender int
	// Unknown holds the fields that a later release added.
	Unknown string
}

// Counted is the attempt that stats and challenges go by: the first, or the
// present one if the first has been evicted.
func (p *Play) Counted() judge.Attempt {
	if p.First.Route != "" {
		return p.First
	}
	return p.Attempt
}

// Find returns the player's play on a board, or nil.
func (p *Player) Find(board game.Board) *Play {
	for i := range p.Plays {
		if p.Plays[i].BoardID == board {
			return &p.Plays[i]
		}
	}
	return nil
}

// HasEnded reports whether the player's present attempt at a board is over.
func (p *Player) HasEnded(board game.Board) bool {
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

// Level is what New game deals.
func (p *Player) Level() solver.Level { return cmp.Or(p.Chosen, solver.Easy) }

// StepUp is the level to offer after a clean win at another. It is empty if the
// player has already chosen, or won at, that level or a harder one.
func (p *Player) StepUp(won solver.Level) solver.Level {
	next := map[solver.Level]solver.Level{solver.Easy: solver.Medium, solver.Medium: solver.Hard}[won]
	for i := max(slices.Index(deal.Levels, next), 0); i < len(p.Stats.ByLevel); i++ {
		if p.Chosen == deal.Levels[i] || p.Stats.ByLevel[i].Won > 0 {
			return ""
		}
	}
	return next
}
