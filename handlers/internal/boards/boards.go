// Package boards works out what is costly to know about a board, and keeps it.
package boards

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"minefield/game"
	"minefield/game/deal"
	"minefield/handlers/internal/calendar"
)

// A Board is a field and what follows from it alone. It never changes.
type Board struct {
	Profile
	Field game.Field

	answers *lru.Cache[question, any] // nil outside a Cache
}

// A Profile is the part of a board that spoils nothing.
type Profile struct {
	ID       game.Board
	Shortest int          // 0 if the board has no route
	Day      calendar.Day // 0 unless it is a daily

	rating *rating
}

// Of works a board out.
func Of(id game.Board) *Board {
	b := &Board{Profile: Profile{ID: id}, Field: id.Field()}
	b.Shortest, _ = b.Field.Shortest()
	b.rating = &rating{field: &b.Field}
	if date, ok := deal.DateOf(id); ok {
		b.Day = calendar.DayOf(date)
	}
	return b
}

// After is the game at the end of a route that is known to be legal.
func (b *Board) After(route game.Route) game.Game {
	g, _ := b.Field.Replay(route)
	return g
}

const cachedBoards, cachedAnswers = 2048, 128

// A Cache keeps the boards that were asked for last.
type Cache struct {
	boards  *lru.Cache[game.Board, *Board]
	answers *lru.Cache[question, any]
}

// NewCache returns an empty cache.
func NewCache() *Cache {
	boards, _ := lru.New[game.Board, *Board](cachedBoards) // only a size below 1 fails
	answers, _ := lru.New[question, any](cachedAnswers)
	return &Cache{boards, answers}
}

// Has reports whether a board is ready, with its par.
func (c *Cache) Has(id game.Board) bool {
	b, ok := c.boards.Peek(id)
	return ok && b.rating.known.Load()
}

// Get is [Of], worked out once.
func (c *Cache) Get(id game.Board) *Board {
	b, ok := c.boards.Get(id)
	if !ok {
		b = Of(id)
		b.answers = c.answers
		c.boards.Add(id, b)
	}
	return b
}
