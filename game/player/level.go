package player

import (
	"cmp"
	"slices"

	"minefield/game/solver"
)

// Level is what New game deals.
func (p *Player) Level() solver.Level { return cmp.Or(p.Chosen, solver.Easy) }

// RememberLevel keeps the level of a deal for later ones, and reports whether that is a
// change. A player who has never chosen a level keeps the default until they name one.
func (p *Player) RememberLevel(level solver.Level, named bool) (changed bool) {
	if level == p.Chosen || !named && p.Chosen == "" {
		return false
	}
	p.Chosen = level
	return true
}

// StepUp is the level to offer after a clean win at another. It is empty if the
// player has already chosen, or won at, that level or a harder one.
func (p *Player) StepUp(won solver.Level) solver.Level {
	next := slices.Index(solver.Levels[:], won) + 1
	if next == 0 || next == len(solver.Levels) {
		return ""
	}
	byLevel := p.Record.Totals().ByLevel
	for i := next; i < len(solver.Levels); i++ {
		if p.Chosen == solver.Levels[i] || byLevel[i].Won > 0 {
			return ""
		}
	}
	return solver.Levels[next]
}
