package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"minefield/game/solver/internal/guess"
)

// train learns by policy gradient. It plays each board several times with random
// choices, and moves the weights towards the choices made in the games that were
// won. A gradient has one number for each weight, so it is stored as a Model too.
func train(rounds int) *guess.Model {
	m := &guess.Model{Direct: guess.Features{0: 6, 1: 2, 3: 8, 5: 4, 7: 2.5}}
	weights, random := weightsOf(m), rand.New(rand.NewPCG(0, 0))
	for _, w := range weights[len(m.Direct):] {
		*w = 0.25 * random.NormFloat64()
	}
	mean, square := make([]float64, len(weights)), make([]float64, len(weights))
	for round := 1; round <= rounds; round++ {
		var halves [2]guess.Model
		var playing sync.WaitGroup
		for i := range halves {
			playing.Go(func() { practise(m, &halves[i], rand.New(rand.NewPCG(uint64(round), uint64(i)))) })
		}
		playing.Wait()
		addModel(&halves[0], &halves[1], 1)
		rate := 0.02 * (1.01 - float64(round)/float64(rounds))
		for i, gradient := range weightsOf(&halves[0]) { // This is the Adam optimiser.
			mean[i], square[i] = 0.9*mean[i]+0.1**gradient, 0.99*square[i]+0.01**gradient**gradient
			*weights[i] += rate * mean[i] / (math.Sqrt(square[i]/(1-math.Pow(0.99, float64(round)))) + 1e-8)
		}
	}
	for _, w := range weights {
		*w = math.Round(*w*100) / 100
	}
	return m
}

// sample draws an option from a softmax that favours low costs, and adds the
// gradient of that choice's log-probability to gradient.
func sample(m, gradient *guess.Model, options []guess.Option, random *rand.Rand) *guess.Option {
	costs, fired := make([]float64, len(options)), make([][guess.Units]float64, len(options))
	for i := range options {
		costs[i], fired[i] = m.Cost(&options[i].Features)
	}
	least, total, chosen := slices.Min(costs), 0.0, 0
	for i, cost := range costs {
		total += math.Exp(least - cost)
		if random.Float64()*total < math.Exp(least-cost) {
			chosen = i
		}
	}
	for i := range options {
		push := math.Exp(least-costs[i]) / total
		if i == chosen {
			push--
		}
		if math.Abs(push) < 1e-3 {
			continue
		}
		addFeatures(&gradient.Direct, &options[i].Features, push)
		for u, strength := range fired[i] {
			if strength > 0 {
				gradient.Units[u].Out += push * strength
				gradient.Units[u].Bias += push * m.Units[u].Out
				addFeatures(&gradient.Units[u].In, &options[i].Features, push*m.Units[u].Out)
			}
		}
	}
	return &options[chosen]
}

func addFeatures(to, from *guess.Features, times float64) {
	for i := range to {
		to[i] += times * from[i]
	}
}

func addModel(to, from *guess.Model, times float64) {
	addFeatures(&to.Direct, &from.Direct, times)
	for u := range to.Units {
		addFeatures(&to.Units[u].In, &from.Units[u].In, times)
		to.Units[u].Bias += times * from.Units[u].Bias
		to.Units[u].Out += times * from.Units[u].Out
	}
}

func weightsOf(m *guess.Model) (all []*float64) {
	for i := range m.Direct {
		all = append(all, &m.Direct[i])
	}
	for u := range m.Units {
		for i := range m.Units[u].In {
			all = append(all, &m.Units[u].In[i])
		}
		all = append(all, &m.Units[u].Bias, &m.Units[u].Out)
	}
	return all
}
