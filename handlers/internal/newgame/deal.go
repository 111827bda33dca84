package newgame

import (
	"errors"
	"math/rand/v2"

	"minefield/game"
	"minefield/game/deal"
	"minefield/web/words"
)

// randomSeed is short enough to read aloud, and below the seeds of the dailies.
func randomSeed() uint32 { return rand.Uint32N(100_000_000) }

// Deal finds the board that was chosen. If there is none, the error is a [*Mistake].
func (c Choice) Deal() (game.Board, error) {
	board, err := c.search()
	if err != nil && c.Flexible {
		c.Kind = nearestPreset(c.Kind)
		return c.search()
	}
	return board, err
}

func nearestPreset(kind game.Kind) game.Kind {
	name := "classic"
	if cells := kind.Rows() * kind.Cols(); cells < 50 {
		name = "small"
	} else if cells > 180 {
		name = "large"
	}
	preset, _ := game.Preset(name)
	return preset
}

func (c Choice) search() (game.Board, error) {
	if c.Seeded {
		return c.Kind.Board(c.Seed), nil
	}
	search, notFound := deal.Crossable, "mistake.no_route_found"
	if c.NoGuess {
		search, notFound = deal.NoGuess, "mistake.none_fair_found"
	}
	board, err := search(c.Kind, randomSeed())
	switch {
	case errors.Is(err, deal.ErrTooFewMoves):
		err = &Mistake{"max_moves", words.New("mistake.too_few_moves", "Least", deal.LeastMoves(c.Kind))}
	case errors.Is(err, deal.ErrNotFound):
		err = &Mistake{"percent", words.New(notFound)}
	}
	return board, err
}
