package player

import (
	"cmp"
	"slices"

	"minefield/game/solver"
)

// AnyLevel is the choice of the seed's own luck.
const AnyLevel solver.Level = "any"

// Levels are what a player can choose. The order is stored, so only add to the end.
var Levels = []solver.Level{solver.Easy, solver.Medium, solver.Hard, AnyLevel}

// Level is what New game deals.
func (p *Player) Level() solver.Level { return cmp.Or(p.Chosen, solver.Easy) }

// Choose remembers a level. With none, it goes by the older choice of no guess,
// which stands for Medium. It reports whether anything changed.
func (p *Player) Choose(level solver.Level, noGuess bool) bool {
	switch {
	case level != "":
	case noGuess == p.NoGuess():
		return false
	case noGuess:
		level = solver.Medium
	default:
		level = AnyLevel
	}
	level, p.Chosen = p.Chosen, level
	return level != p.Chosen
}

// NoGuess reports whether the player has chosen boards that need no guess.
func (p *Player) NoGuess() bool { return p.Chosen != "" && p.Chosen != AnyLevel }

// StepUp is the level to offer after a clean win at one, if New game would not
// deal it or a harder one anyway.
func (p *Player) StepUp(won solver.Level) solver.Level {
	next := map[solver.Level]solver.Level{solver.Easy: solver.Medium, solver.Medium: solver.Hard}[won]
	if p.NoGuess() && slices.Index(Levels, p.Chosen) >= slices.Index(Levels, next) {
		return ""
	}
	return next
}
