package handlers

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"minefield/game"
	"minefield/game/solver"
	"minefield/web/templates"
)

// An outcome is a game with every step judged.
type outcome struct {
	game.Game
	steps []solver.Step
	par   int // 0 if the board has none
}

func (f *facts) outcomeOf(g game.Game) *outcome { return &outcome{g, solver.Review(g), len(f.par)} }

// guesses counts the steps that were not proved safe.
func (o *outcome) guesses() int {
	n := 0
	for _, step := range o.steps {
		if step.Verdict != solver.Safe {
			n++
		}
	}
	return n
}

func (o *outcome) headline() string {
	if o.Status() == game.Won {
		return "You won!"
	}
	return "You lost."
}

// reason explains an ending.
func (o *outcome) reason() string {
	moves := len(o.steps)
	switch o.Status() {
	case game.HitMine:
		return fmt.Sprintf("Move %d hit a mine. %s", moves, o.explainStep(moves))
	case game.OutOfMoves:
		return fmt.Sprintf("You ran out of moves. The goal slipped out of reach on move %d.", o.lastChance())
	}
	return fmt.Sprintf("You crossed in %d moves%s, with %s.", moves, o.againstPar(), noneOr(o.guesses(), "guess", "guesses"))
}

func (o *outcome) againstPar() string {
	switch over := len(o.steps) - o.par; {
	case o.par == 0:
		return " on a board with no par"
	case over > 0:
		return fmt.Sprintf(", %d over par", over)
	case over < 0:
		return fmt.Sprintf(", %d under par", -over)
	}
	return ", exactly par"
}

// lastChance is the move that left the goal too far off even on an empty field.
func (o *outcome) lastChance() int {
	kind, move := o.Field().Board().Kind(), 0
	for _, at := range o.Route().Steps() {
		if move++; at.Distance(kind.Goal()) > kind.MaxMoves()-move {
			break
		}
	}
	return move
}

// explainStep tells the risk of move n, a guess, and the safe step there was instead.
func (o *outcome) explainStep(n int) string {
	step := o.steps[n-1]
	risk := "That cell's risk was " + templates.Percent(step.Risk)
	switch step.Verdict {
	case solver.NoOdds:
		return "The position was too tangled for exact odds."
	case solver.Blunder:
		risk = "The counts proved that cell was a mine (100%)"
	}
	if step.Instead == (game.Cell{}) {
		return risk + ", and there was no proved-safe way on."
	}
	return risk + ", and " + describe(step.Instead, o.after(n-1).Position()) + " was proved safe."
}

// after is the game as it stood after n moves.
func (o *outcome) after(n int) game.Game {
	g, _ := o.Field().Replay(o.Route()[:n]) // part of a legal route
	return g
}

// drawEnding reveals the mines and, on a fatal step, the choice as it stood.
func (o *outcome) drawEnding(f *templates.Field) {
	f.Mines = o.Field().Mines()
	if o.Status() != game.HitMine {
		return
	}
	before := o.after(len(o.steps) - 1).Window()
	odds, _ := solver.Odds(before) // with none, the cells show none
	f.Odds, f.Target = oddsByTrail(before, odds), o.steps[len(o.steps)-1].Instead
	maps.DeleteFunc(f.Odds, func(c game.Cell, risk float64) bool {
		return (risk == 0 || risk == 1) && c != f.Target && c != o.Position()
	})
}

func (o *outcome) verdicts() []string {
	all := make([]string, len(o.steps))
	for i, step := range o.steps {
		all[i] = verdictName(step)
	}
	return all
}

func verdictName(step solver.Step) string { return cmp.Or(string(step.Verdict), "unrated") }

// tally sums the verdicts up: "11 safe, 1 gamble".
func (o *outcome) tally() string {
	counts := map[string]int{}
	for _, verdict := range o.verdicts() {
		counts[verdict]++
	}
	var parts []string
	for _, name := range [][2]string{{"safe", "safe"}, {"forced", "forced"}, {"gamble", "gambles"}, {"blunder", "blunders"}, {"unrated", "unrated"}} {
		if n := counts[name[0]]; n > 0 {
			parts = append(parts, templates.Count(n, name[0], name[1]))
		}
	}
	return strings.Join(parts, ", ")
}

// describe names a cell from where the player stood.
func describe(c, from game.Cell) string {
	switch c {
	case from.Step(game.Up):
		return "the cell above you"
	case from.Step(game.Down):
		return "the cell below you"
	case from.Step(game.Left):
		return "the cell to your left"
	case from.Step(game.Right):
		return "the cell to your right"
	}
	return c.String()
}

func noneOr(n int, one, many string) string {
	if n == 0 {
		return "no " + many
	}
	return templates.Count(n, one, many)
}
