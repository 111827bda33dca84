// Package judge judges an attempt at a board: the verdict on each move, the moment
// that mattered, the proof behind it, and how one result ranks against others.
package judge

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

// A Profile holds the facts about a board that a page can show without spoiling it.
type Profile struct {
	ID       game.BoardID
	Shortest int          // It is 0 if the board has no route.
	Par      int          // It is 0 if the board may need a guess.
	Level    solver.Level // It is empty if the board has no par.
	Date     deal.Day     // It is 0 unless the board is a daily.
	Journey  int          // It is the board's number in the journey, or 0.
}

// A Board is a field with everything that follows from it alone. It never changes.
type Board struct {
	Profile
	Field    game.Field
	ParRoute game.Route

	answers *lru.Cache[question, any] // It is nil for a board that is not from a Cache.
}

// NewBoard lays a board's mines, and works out its par and level.
func NewBoard(id game.BoardID) *Board {
	b := &Board{Profile: Profile{ID: id, Date: deal.DateOf(id), Journey: deal.JourneyNumber(id)}, Field: id.Field()}
	b.Shortest, _ = b.Field.Shortest()
	b.ParRoute, b.Level = solver.ParAndLevel(b.Field)
	b.Par = len(b.ParRoute)
	return b
}

// After is the game at the end of a route that is known to be legal.
func (b *Board) After(route game.Route) game.Game {
	g, _ := b.Field.Replay(route)
	return g
}
