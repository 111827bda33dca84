package judge

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"minefield/game"
)

const cachedBoards, cachedAnswers = 2048, 128

// A Cache keeps the boards that were asked for last, and the solver's latest
// answers about the costly ones.
type Cache struct {
	boards  *lru.Cache[game.Board, *Board]
	answers *lru.Cache[question, any]
}

// NewCache returns an empty cache.
func NewCache() *Cache {
	boards, _ := lru.New[game.Board, *Board](cachedBoards) // Only a size below 1 fails.
	answers, _ := lru.New[question, any](cachedAnswers)
	return &Cache{boards, answers}
}

// Has reports whether [Cache.Get] can return a board without working it out.
func (c *Cache) Has(id game.Board) bool { return c.boards.Contains(id) }

// Get returns a board, and works it out if it is not in the cache.
func (c *Cache) Get(id game.Board) *Board {
	b, ok := c.boards.Get(id)
	if !ok {
		b = NewBoard(id)
		b.answers = c.answers
		c.boards.Add(id, b)
	}
	return b
}

// A question is something asked of the solver about a route.
type question struct {
	topic string
	board game.Board
	route game.Route
	known game.CellSet
}

// solve answers a question. On a costly board it keeps the answer, since every
// view of a page asks again. Callers share an answer, and must not change it.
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
