// Package player holds what one player has done, and what each action does to
// it. It knows nothing of HTTP or cookies, and reads no clock.
package player

import (
	"slices"

	"minefield/game"
	"minefield/handlers/internal/result"
)

// MaxPlays is how many boards a player keeps, so that they fit in a cookie.
const MaxPlays = 8

// A Player is everything that is remembered about one person.
type Player struct {
	Plays   []Play // the most recently played first
	NoGuess bool   // New game deals boards that need no guess
	Stats   Stats
	Dailies Dailies
}

// A Play is the player's present attempt at one board. It holds no mines.
type Play struct {
	result.Record
	Board    game.Board
	Flags    game.CellSet
	Hinted   bool          // a hint has been taken since the last move
	Rival    result.Record // a friend's ended game
	OnItsDay bool          // a first attempt at a daily, begun while it was today somewhere
}

// Game replays the play on its field.
func (p *Play) Game(field game.Field) game.Game {
	// Only legal moves are ever stored.
	g, _ := field.Replay(p.Route)
	return g
}

func (p *Player) index(board game.Board) int {
	for i := range p.Plays {
		if p.Plays[i].Board == board {
			return i
		}
	}
	return -1
}

// keep stores play as the most recently played.
func (p *Player) keep(play Play) {
	i := p.index(play.Board)
	if i < 0 && len(p.Plays) >= MaxPlays {
		i = p.leastMissed()
	}
	if i >= 0 {
		p.Plays = slices.Delete(p.Plays, i, i+1)
	}
	p.Plays = slices.Insert(p.Plays, 0, play)
}

// leastMissed picks the play to forget: the oldest finished one, or else the
// oldest.
func (p *Player) leastMissed() int {
	for i, play := range slices.Backward(p.Plays) {
		if play.Game(play.Board.Field()).Over() {
			return i
		}
	}
	return len(p.Plays) - 1
}
