package player

import (
	"time"

	"minefield/game/judge"
)

// CountHopeless counts as lost each first attempt that the counts show can no longer
// be won. A move does not do so, because the rules let such a game go on to its end.
func (p *Player) CountHopeless(boards *judge.Cache, now time.Time) {
	for i := range p.Plays {
		p.countIfHopeless(&p.Plays[i], boards, now)
	}
}

// countIfHopeless keeps the position, but turns the game into a replay, so that playing
// it to its end does not count a second loss.
func (p *Player) countIfHopeless(play *Play, boards *judge.Cache, now time.Time) {
	if play.Replay() {
		return
	}
	if board := boards.Get(play.BoardID); board.Hopeless(play.Route) {
		p.Open(board, now).finish()
		play.First = play.Attempt
		play.Number, play.OnItsDay, play.Resumed = 2, false, true
	}
}
