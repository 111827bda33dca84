package player

import (
	"slices"
	"time"

	"minefield/game/deal"
)

// MaxPlays is the most games that are saved, however short they are. Every request decodes them all.
const MaxPlays = 90

const (
	// This many of the latest plays may be open in tabs.
	openPlays = 3
	// This many plays matter more than notes, and than the list of spent boards.
	promisedPlays = 8
)

// Evict makes a little room, by dropping what will be missed least. It reports false
// if nothing is left that may go. The latest play, the totals, the days and the journey always stay.
func (p *Player) Evict(now time.Time) bool {
	notToday := func(play *Play) bool { return !deal.DateOf(play.BoardID).IsToday(now) }
	anyPlay := func(*Play) bool { return true }
	return p.dropNotes(openPlays, notToday) ||
		p.dropPlay(openPlays, func(play *Play) bool { return play.barelyBegun() && notToday(play) }) ||
		len(p.Plays) > promisedPlays && p.dropPlay(openPlays, notToday) ||
		p.dropNotes(1, notToday) ||
		dropOldest(&p.Record.Spent) ||
		p.dropPlay(openPlays, notToday) ||
		p.dropUnknown() ||
		p.dropPlay(1, anyPlay) ||
		dropOldest(&p.Record.Chart) ||
		p.dropNotes(0, anyPlay)
}

// oldest returns the index of the least recent play that matches, or -1. It spares
// the given number of latest plays.
func (p *Player) oldest(spare int, matches func(*Play) bool) int {
	for i := len(p.Plays) - 1; i >= spare; i-- {
		if matches(&p.Plays[i]) {
			return i
		}
	}
	return -1
}

// dropNotes clears the notes of one play, and its rival's name with them.
func (p *Player) dropNotes(spare int, matches func(*Play) bool) bool {
	i := p.oldest(spare, func(play *Play) bool { return (play.Notes != Notes{} || play.Rival.Name != "") && matches(play) })
	if i >= 0 {
		p.Plays[i].Notes, p.Plays[i].Rival.Name = Notes{}, ""
	}
	return i >= 0
}

func (p *Player) dropPlay(spare int, matches func(*Play) bool) bool {
	i := p.oldest(spare, matches)
	if i >= 0 {
		p.Plays = slices.Delete(p.Plays, i, i+1)
	}
	return i >= 0
}

func (p *Player) dropUnknown() (dropped bool) {
	dropped, p.Unknown = p.Unknown != "", ""
	return dropped
}

func dropOldest[S ~[]E, E any](list *S) bool {
	if len(*list) == 0 {
		return false
	}
	*list = (*list)[1:]
	return true
}

func (p *Play) barelyBegun() bool {
	return len(p.Route) <= 2 && p.Rival.Route == "" && !p.OnTime && !p.Spent()
}
