package player

import (
	"hash/crc32"
	"slices"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/handlers/internal/calendar"
)

const (
	inHand        = 3  // the latest plays may be open in tabs
	promised      = 8  // this many plays matter more than any notes but the current game's
	worthMore     = 32 // this many plays matter more than the fingerprints of older ones
	mostForgotten = 100
)

// Forget makes a little room, by dropping what will be missed least. It reports
// false if only what must stay is left.
func (p *Player) Forget(now time.Time) bool {
	noted := p.oldest(now, inHand, (*Play).hasNotes)
	if noted < 0 && len(p.Plays) <= promised {
		noted = p.oldest(now, 1, (*Play).hasNotes)
	}
	if noted >= 0 {
		p.Plays[noted].Notes, p.Plays[noted].Rival.Name = Notes{}, ""
		return true
	}
	i := p.oldest(now, inHand, (*Play).barelyBegun)
	if i < 0 && (len(p.Plays) > worthMore || len(p.Forgotten) == 0) {
		i = p.oldest(now, inHand, func(*Play) bool { return true })
	}
	switch {
	case i >= 0:
		p.drop(i)
	case len(p.Forgotten) > 0:
		p.Forgotten = p.Forgotten[1:]
	default:
		return p.dropNewer()
	}
	return true
}

// oldest finds the play of some sort that was played longest ago, but for the
// latest few, or -1.
func (p *Player) oldest(now time.Time, spared int, ofTheSort func(*Play) bool) int {
	for i := len(p.Plays) - 1; i >= spared; i-- {
		if play := &p.Plays[i]; ofTheSort(play) && !play.isTodays(now) {
			return i
		}
	}
	return -1
}

// A rival's name goes with the notes.
func (p *Play) hasNotes() bool { return p.Notes != Notes{} || p.Rival.Name != "" }

func (p *Play) barelyBegun() bool {
	return len(p.Route) <= 2 && p.Rival.Route == "" && !p.OnItsDay && !p.spent()
}

// spent reports whether the first attempt has ended.
func (p *Play) spent() bool {
	g, _ := p.Board.Field().Replay(p.Route) // only legal moves are ever stored
	return p.Replay() || g.Over()
}

func (p *Play) isTodays(now time.Time) bool {
	date, ok := deal.DateOf(p.Board)
	return ok && calendar.DayOf(date).IsToday(now)
}

func (p *Player) drop(i int) {
	if play := &p.Plays[i]; play.spent() && !p.forgot(play.Board) {
		p.Forgotten = append(p.Forgotten[max(len(p.Forgotten)+1-mostForgotten, 0):], fingerprint(play.Board))
	}
	p.Plays = slices.Delete(p.Plays, i, i+1)
}

// forgot reports whether the first attempt at a board ended before it was dropped.
func (p *Player) forgot(board game.Board) bool {
	return slices.Contains(p.Forgotten, fingerprint(board))
}

func fingerprint(board game.Board) uint32 { return crc32.ChecksumIEEE([]byte(board.String())) }

func (p *Player) dropNewer() (dropped bool) {
	dropped, p.Newer = p.Newer != Newer{}, Newer{}
	for i := range p.Plays {
		dropped, p.Plays[i].Newer = dropped || p.Plays[i].Newer != "", ""
	}
	return dropped
}
