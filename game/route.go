package game

import (
	"fmt"
	"iter"
	"strings"
)

// A Dir is the direction of a move. Its value is its letter in a [Route].
type Dir byte

// The four directions.
const (
	Up    Dir = 'U'
	Down  Dir = 'D'
	Left  Dir = 'L'
	Right Dir = 'R'
)

// Dirs lists the four directions.
func Dirs() [4]Dir { return [4]Dir{Up, Down, Left, Right} }

// ParseDir reads a direction's name or its first letter, in any case.
func ParseDir(s string) (Dir, error) {
	word := strings.ToLower(strings.TrimSpace(s))
	for _, d := range Dirs() {
		if name := d.String(); word == name || word == name[:1] {
			return d, nil
		}
	}
	return 0, fmt.Errorf("%.20q is not a direction: use up, down, left or right", s)
}

// String is "up", "down", "left" or "right".
func (d Dir) String() string {
	switch d {
	case Up:
		return "up"
	case Down:
		return "down"
	case Left:
		return "left"
	case Right:
		return "right"
	}
	return "nowhere"
}

// A Route is the moves of a game, in the letters U, D, L and R.
type Route string

// A RouteError reports the first invalid step in the text given to [ParseRoute].
type RouteError struct {
	Step    int
	Letter  rune
	TooMany bool // The route is too long; the letter itself may be valid.
}

func (e *RouteError) Error() string {
	if e.TooMany {
		return fmt.Sprintf("step %d is too many: a route has at most %d moves", e.Step, maxMoves)
	}
	return fmt.Sprintf("step %d is %q: a route has only the letters U, D, L and R", e.Step, e.Letter)
}

// ParseRoute reads a route in any case, or returns a [*RouteError]. It checks
// only the letters and the length; [Field.Replay] checks the moves against a board.
func ParseRoute(s string) (Route, error) {
	letters := strings.ToUpper(strings.TrimSpace(s))
	for i, letter := range letters {
		if i == maxMoves || !strings.ContainsRune("UDLR", letter) {
			return "", &RouteError{Step: i + 1, Letter: letter, TooMany: i == maxMoves}
		}
	}
	return Route(letters), nil
}

// Steps yields each move's direction and the cell that it leads to.
func (r Route) Steps() iter.Seq2[Dir, Cell] {
	return func(yield func(Dir, Cell) bool) {
		at := Start()
		for i := range len(r) {
			at = at.Step(Dir(r[i]))
			if !yield(Dir(r[i]), at) {
				return
			}
		}
	}
}
