// Package game holds the rules of Minefield: board ids, where the mines fall,
// moves, and the window through which a player sees the field.
//
// A [BoardID] names a [Field], and a [Route] walked on a field is a [Game].
// All of them are immutable values, so a move returns a new game.
package game

import (
	"errors"
	"fmt"
)

// Status says whether a game is over, and how it ended.
type Status string

// The statuses of a game.
const (
	Playing    Status = "playing"
	Won        Status = "won"
	HitMine    Status = "hit_mine"
	OutOfMoves Status = "out_of_moves"
)

// These errors report a refused move, which does not count against the move limit.
var (
	ErrEdge = errors.New("that move leads off the edge of the field")
	ErrOver = errors.New("the game is already over")
)

// A Game is a field and the moves made on it so far.
type Game struct {
	field   Field
	route   Route
	at      Cell
	visited CellSet
	known   CellSet
}

// Start begins a game on the field.
func (f Field) Start() Game {
	g := Game{field: f, at: Start()}
	g.visited.Add(g.at)
	return g
}

// Replay walks a route from the start. If a step is refused, it returns the
// game up to there and an error that names the step.
func (f Field) Replay(route Route) (Game, error) {
	g := f.Start()
	for i := range len(route) {
		if err := g.step(Dir(route[i])); err != nil {
			return g, fmt.Errorf("step %d is not legal: %w", i+1, err)
		}
		g.route = route[:i+1]
	}
	return g, nil
}

// Knowing returns the game as it is for a player who has found some of its mines in an
// earlier attempt. That changes only what its [Window] shows.
func (g Game) Knowing(mines CellSet) Game {
	g.known = mines
	return g
}

// Move returns the game after one more move. If the move is refused, it
// returns the game as it was, with [ErrEdge] or [ErrOver].
func (g Game) Move(d Dir) (Game, error) {
	if err := g.step(d); err != nil {
		return g, err
	}
	g.route += Route(rune(d))
	return g, nil
}

// step moves the player but does not extend g.route, so that Replay can slice its input instead.
func (g *Game) step(d Dir) error {
	to := g.at.Step(d)
	switch {
	case g.status() != Playing:
		return ErrOver
	case to == g.at:
		return fmt.Errorf("%q is not a direction", rune(d))
	case !g.field.board.kind.Contains(to):
		return ErrEdge
	}
	g.at = to
	g.visited.Add(to)
	return nil
}

func (g *Game) status() Status {
	switch kind := g.field.board.kind; {
	case g.field.mines.Has(g.at):
		return HitMine
	case g.at == kind.Goal():
		return Won
	case len(g.route) == kind.MaxMoves():
		return OutOfMoves
	}
	return Playing
}

// Status says how the game stands.
func (g Game) Status() Status { return g.status() }

// Over reports whether the game has been won or lost.
func (g Game) Over() bool { return g.status() != Playing }

// Shortest is the length of the shortest route from here that misses every mine.
// It reports false if none fits in the moves left, or if the game is lost. It
// depends on the mines, so showing it during a game would leak them.
func (g Game) Shortest() (moves int, ok bool) {
	if g.Over() {
		return 0, g.status() == Won
	}
	return g.field.shortestFrom(g.at, g.field.board.kind.MaxMoves()-len(g.route))
}

// Field is the field that the game is played on.
func (g Game) Field() Field { return g.field }

// Route is the moves made so far.
func (g Game) Route() Route { return g.route }

// Position is the cell that the player stands on.
func (g Game) Position() Cell { return g.at }

// NearbyMines counts the mines in the eight cells around the player.
func (g Game) NearbyMines() int { return g.field.mines.Around(g.at) }
