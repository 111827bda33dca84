package result

import (
	"cmp"
	"slices"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/boards"
)

// A Report is a result as a coach sees it. Its moves count from 1, and 0 is none.
type Report struct {
	*Result
	Ways    []solver.Way // before each move
	LostOn  int          // the move after which no mine-free route fitted
	Moments []int        // the moves to learn from, in order
	Key     int          // the one that mattered most
}

// Report looks for the moments that mattered.
func (r *Result) Report() *Report {
	g := r.After(r.Moves)
	p := &Report{Result: r, Ways: r.board.Ways(r.Route)}
	// It rests on the mines, so it is told only of a game that is plainly lost.
	if g.Over() || Spare(g, g.Window()) < 0 {
		p.LostOn = LostOn(r.board, r.Route)
	}
	for i, step := range r.Steps {
		fatal := r.Status == game.HitMine && i+1 == r.Moves
		if step.Verdict == solver.Blunder || step.Verdict == solver.Gamble || p.Ways[i].Detour || i+1 == p.LostOn || fatal {
			p.Moments = append(p.Moments, i+1)
		}
	}
	p.Key = p.keyMoment()
	return p
}

// keyMoment is what lost the game, or else the riskiest gamble, or else the first detour.
func (p *Report) keyMoment() int {
	switch {
	case p.LostOn > 0:
		return p.LostOn
	case p.Status == game.HitMine:
		return p.Moves
	case len(p.Moments) == 0:
		return 0
	}
	return slices.MaxFunc(p.Moments, func(a, b int) int { return cmp.Compare(p.Steps[a-1].Risk, p.Steps[b-1].Risk) })
}

// Detours counts those in the first so many moves.
func (p *Report) Detours(moves int) (n int) {
	for _, way := range p.Ways[:moves] {
		n += oneIf(way.Detour)
	}
	return n
}

// Better is the proved-safe cell that a move should have headed for, if any.
func (p *Report) Better(move int) game.Cell {
	if way := p.Ways[move-1]; way.Detour {
		return way.Target
	}
	return p.Steps[move-1].Instead
}

// LostOn is the first move, short of a mine, after which no mine-free route fitted
// in the moves left. There is none on a board that never had a route.
func LostOn(board *boards.Board, route game.Route) int {
	g := board.Field.Start()
	for dir := range route.Steps() {
		g, _ = g.Move(dir)
		if _, fits := g.Shortest(); !fits && board.Shortest > 0 && g.Status() != game.HitMine {
			return len(g.Route())
		}
	}
	return 0
}

// Spare is the moves that a live game can still waste, by what the counts prove.
// The mines only spare the solver its work, so the answer gives none of them away.
func Spare(g game.Game, w *game.Window) int {
	straight := g.Position().Distance(w.Kind().Goal())
	if shortest, _ := g.Shortest(); shortest == straight || w.GoalOutOfReach() {
		return w.MovesLeft() - straight
	}
	return solver.Spare(w)
}
