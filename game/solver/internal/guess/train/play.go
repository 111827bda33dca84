package main

import (
	"math/rand/v2"
	"slices"

	"minefield/game"
	"minefield/game/solver"
	"minefield/game/solver/internal/grid"
	"minefield/game/solver/internal/guess"
)

// The seeds below this are kept for measuring the model.
const firstSeed = 20_000

// Most boards are classic. The others keep the model sound on custom ones.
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

// practise adds to slope what 64 boards with no par have to teach.
func practise(m, slope *guess.Model, random *rand.Rand) {
	for boards := 0; boards < 64; {
		f := kinds[random.IntN(len(kinds))].Board(firstSeed + random.Uint32N(1<<31)).Field()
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
			addModel(slope, &choices[i], won[i]-(won[0]+won[1]+won[2]+won[3])/4)
		}
	}
}

// play plays once, and adds to slope the change that would favour its choices.
func play(m, slope *guess.Model, f game.Field, random *rand.Rand) (won bool) {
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
		for _, dir := range d.AppendPath(nil, sample(m, slope, options, random).Spot) {
			g, _ = g.Move(dir) // an option fits in the moves left
		}
	}
	return false
}

// mapOf gives the map that a hint would have in this position.
func mapOf(w *game.Window, odds [][]float64) *grid.Map {
	m := &grid.Map{Kind: w.Kind(), Counts: w.Visited()}
	for c := range m.Kind.Cells() {
		s := grid.At(c)
		switch m.Risk[s] = odds[c.Row-1][c.Col-1]; {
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
