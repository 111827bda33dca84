package newgame

import (
	"errors"
	"math/rand/v2"

	"minefield/game"
	"minefield/game/deal"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/player"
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

// sparse reports whether a search failed for too few mines, and not too many.
func sparse(kind game.Kind) bool { return kind.Percent() < 10 }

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
	var board game.Board
	var err error
	notFound := words.New("mistake.no_route_found")
	switch {
	case c.Level != "" && c.Level != player.AnyLevel:
		board, err = deal.AtLevel(c.Kind, c.Level, randomSeed())
		notFound = words.New("mistake.none_at_level", "Level", narrate.Level(c.Level), "Sparse", sparse(c.Kind))
	case c.Level == "" && c.NoGuess:
		board, err = deal.NoGuess(c.Kind, randomSeed())
		notFound = words.New("mistake.none_fair_found")
	default:
		board, err = deal.Crossable(c.Kind, randomSeed())
	}
	switch {
	case errors.Is(err, deal.ErrTooFewMoves):
		err = &Mistake{"max_moves", words.New("mistake.too_few_moves", "Least", deal.LeastMoves(c.Kind))}
	case errors.Is(err, deal.ErrNotFound):
		err = &Mistake{"percent", notFound}
	}
	return board, err
}
