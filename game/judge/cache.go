package judge

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"minefield/game"
)

const cachedBoards, cachedAnswers = 2048, 128

// A Cache keeps the boards that were asked for last, and the solver's latest
// answers about the costly ones.
type Cache struct {
	boards  *lru.Cache[game.BoardID, *Board]
	answers *lru.Cache[question, any]
}

// NewCache returns an empty cache.
func NewCache() *Cache {
	boards, _ := lru.New[game.BoardID, *Board](cachedBoards) // Only a size below 1 fails.
	answers, _ := lru.New[question, any](cachedAnswers)
	return &Cache{boards, answers}
}

// Has reports whether [Cache.Get] can return a board without working it out.
func (c *Cache) Has(id game.BoardID) bool { return c.boards.Contains(id) }

// Get returns a board, and works it out if it is not in the cache.
func (c *Cache) Get(id game.BoardID) *Board {
	b, ok := c.boards.Get(id)
	if !ok {
		b = NewBoard(id)
		b.answers = c.answers
		c.boards.Add(id, b)
	}
	return b
}

// A question is the cache key of one call to the solver about a route.
type question struct {
	topic string
	board game.BoardID
	route game.Route
	known game.CellSet
}

// solve runs the solver on a game. On a costly board it caches the result, since every
// load of the page needs it again. Callers share an answer, and must not change it.
func solve[T any](b *Board, topic string, g game.Game, answer func(game.Game) T) T {
	if b.answers == nil || !Costly(b.ID.Kind()) {
		return answer(g)
	}
	key := question{topic, b.ID, g.Route(), g.Window().KnownMines()}
	kept, ok := b.answers.Get(key)
	if !ok {
		kept = answer(g)
		b.answers.Add(key, kept)
	}
	return kept.(T)
}
