package main

import (
	"math/rand/v2"
	"slices"

	"minefield/game"
	"minefield/game/solver"
	"minefield/game/solver/internal/grid"
	"minefield/game/solver/internal/guess"
)

// Seeds below firstSeed are held out for evaluating the model.
const firstSeed = 20_000

// Most training boards are classic. The rest help the model generalise to other kinds.
var kinds = append(slices.Repeat([]game.Kind{game.Classic()}, 26),
	kind(5, 5, 15, 20), kind(10, 10, 22, 40), kind(16, 16, 15, 72),
	kind(10, 10, 20, 150), kind(6, 14, 26, 60), kind(20, 20, 18, 200))

func kind(rows, cols, percent, moves int) game.Kind {
	k, err := game.NewKind(rows, cols, percent, moves)
	if err != nil {
		panic(err)
	}
	return k
}

// practise plays 64 boards that have no par, and adds their policy gradient to gradient.
func practise(m, gradient *guess.Model, random *rand.Rand) {
	for boards := 0; boards < 64; {
		f := kinds[random.IntN(len(kinds))].BoardID(firstSeed + random.Uint32N(1<<31)).Field()
		if _, hasPar := solver.Par(f); hasPar {
			continue
		}
		boards++
		var choices [4]guess.Model
		var won [4]float64
		for i := range choices {
			if play(m, &choices[i], f, random) {
				won[i] = 1
			}
		}
		for i := range choices {
			addModel(gradient, &choices[i], won[i]-(won[0]+won[1]+won[2]+won[3])/4)
		}
	}
}

// play plays one game, and accumulates the gradient that makes its choices more likely.
func play(m, gradient *guess.Model, f game.Field, random *rand.Rand) (won bool) {
	for g := f.Start(); !g.Over(); {
		w := g.Window()
		odds, err := solver.Odds(w)
		if err != nil {
			return false
		}
		d := grid.NewDistances(mapOf(w, odds))
		d.Measure(w.Position())
		if _, ok := d.SureWin(w.MovesLeft()); ok {
			return true
		}
		options := guess.Options(d, w.MovesLeft())
		if len(options) == 0 {
			return false
		}
		for _, dir := range d.AppendPath(nil, sample(m, gradient, options, random).Spot) {
			g, _ = g.Move(dir) // Options returns only cells that are within the moves left.
		}
	}
	return false
}

// mapOf rebuilds the map that the solver uses for a hint in this position.
func mapOf(w *game.Window, odds [][]float64) *grid.Map {
	m := &grid.Map{Kind: w.Kind(), Counts: w.Visited()}
	for c := range m.Kind.Cells() {
		s := grid.At(c)
		m.Risk[s] = odds[c.Row-1][c.Col-1]
		switch {
		case m.Counts.Has(c):
			m.Status[s] = grid.Visited
		case m.Risk[s] == 0:
			m.Status[s] = grid.Safe
		case m.Risk[s] == 1:
			m.Status[s] = grid.Mined
			m.Mines++
		default:
			m.Status[s] = grid.Unknown
		}
	}
	return m
}
