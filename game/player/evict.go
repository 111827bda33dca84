package player

import (
	"hash/crc32"
	"slices"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
)

const (
	// The latest plays may be open in tabs, so they are never evicted.
	openPlays = 3
	// This many plays matter more than any notes except the current game's.
	promisedPlays = 8
	// This many plays matter more than the fingerprints of older ones.
	preferredPlays = 32
	maxSpent       = 100
)

// Evict makes a little room, by dropping what will be missed least. It reports
// false if nothing is left that may go.
func (p *Player) Evict(now time.Time) bool {
	noted := p.oldest(now, openPlays, (*Play).hasNotes)
	if noted < 0 && len(p.Plays) <= promisedPlays {
		noted = p.oldest(now, 1, (*Play).hasNotes)
	}
	if noted >= 0 {
		p.Plays[noted].Notes, p.Plays[noted].Rival.Name = Notes{}, ""
		return true
	}
	i := p.oldest(now, openPlays, (*Play).barelyBegun)
	if i < 0 && (len(p.Plays) > preferredPlays || len(p.Spent) == 0) {
		i = p.oldest(now, openPlays, func(*Play) bool { return true })
	}
	switch {
	case i >= 0:
		p.evictPlay(i, now)
	case len(p.Spent) > 0:
		p.Spent = p.Spent[1:]
	default:
		return p.evictUnknown()
	}
	return true
}

// oldest returns the index of the least recent play that matches, or -1. It skips
// the given number of latest plays, and today's daily.
func (p *Player) oldest(now time.Time, skip int, matches func(*Play) bool) int {
	for i := len(p.Plays) - 1; i >= skip; i-- {
		if play := &p.Plays[i]; matches(play) && !deal.DateOf(play.BoardID).IsToday(now) {
			return i
		}
	}
	return -1
}

// A rival's name is evicted with the notes, so it counts as one.
func (p *Play) hasNotes() bool { return p.Notes != Notes{} || p.Rival.Name != "" }

func (p *Play) barelyBegun() bool {
	return len(p.Route) <= 2 && p.Rival.Route == "" && !p.OnItsDay && !p.spent()
}

// spent reports whether the first attempt has ended.
func (p *Play) spent() bool {
	g, _ := p.BoardID.Field().Replay(p.Route) // Only legal moves are ever stored.
	return p.Replay() || g.Over()
}

func (p *Player) evictPlay(i int, now time.Time) {
	play := &p.Plays[i]
	if deal.JourneyNumber(play.BoardID) != 0 { // An older release may have played it, and kept no stars.
		p.recordPlay(judge.NewBoard(play.BoardID), play, now)
	}
	if play.spent() && !p.hasSpent(play.BoardID) {
		// A restore can leave the list longer than maxSpent, and it then keeps that length.
		p.Spent = union(p.Spent, []uint32{fingerprint(play.BoardID)}, max(maxSpent, len(p.Spent)))
	}
	p.Plays = slices.Delete(p.Plays, i, i+1)
}

// hasSpent reports whether the first attempt at a board ended before it was evicted.
func (p *Player) hasSpent(board game.Board) bool {
	return slices.Contains(p.Spent, fingerprint(board))
}

func fingerprint(board game.Board) uint32 { return crc32.ChecksumIEEE([]byte(board.String())) }

func (p *Player) evictUnknown() (evicted bool) {
	evicted, p.Unknown = p.Unknown != Unknown{}, Unknown{}
	for i := range p.Plays {
		evicted, p.Plays[i].Unknown = evicted || p.Plays[i].Unknown != "", ""
	}
	return evicted
}
