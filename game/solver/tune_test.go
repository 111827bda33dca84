package solver

import (
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"minefield/game"
)

var tuneRounds = flag.Int("tune", 0, "rewrite judge.json after this many rounds of play")

// TestTune makes judge.json by policy gradient. It plays each board several
// times with some chance in its choices, and moves the weights towards the
// choices of the games that were won.
func TestTune(t *testing.T) {
	if *tuneRounds == 0 {
		t.Skip("this rewrites judge.json, and runs only with -tune")
	}
	kinds := slices.Repeat([]game.Kind{game.Classic()}, 26)
	for _, id := range []string{"0-5x5-15-20", "0-10x10-22-40", "0-16x16-15-72", "0-10x10-20-150", "0-6x14-26-60", "0-20x20-18-200"} {
		kinds = append(kinds, play(t, id, "").Field().Board().Kind())
	}
	j := &judge{Direct: traits{0: 6, 1: 2, 3: 8, 5: 4, 7: 2.5}}
	random := rand.New(rand.NewPCG(0, 0))
	for _, w := range j.weights()[len(j.Direct):] {
		*w = 0.25 * random.NormFloat64()
	}
	weights := j.weights()
	mean, square := make([]float64, len(weights)), make([]float64, len(weights))
	for round := 1; round <= *tuneRounds; round++ {
		var halves [2]judge
		var playing sync.WaitGroup
		for i := range halves {
			playing.Go(func() { j.practise(&halves[i], kinds, rand.New(rand.NewPCG(uint64(round), uint64(i)))) })
		}
		playing.Wait()
		halves[0].add(&halves[1], 1)
		rate := 0.02 * (1.01 - float64(round)/float64(*tuneRounds))
		for i, slope := range halves[0].weights() { // Adam
			mean[i], square[i] = 0.9*mean[i]+0.1**slope, 0.99*square[i]+0.01**slope**slope
			*weights[i] += rate * mean[i] / (math.Sqrt(square[i]/(1-math.Pow(0.99, float64(round)))) + 1e-8)
		}
	}
	for _, w := range weights {
		*w = math.Round(*w*100) / 100
	}
	data, _ := json.Marshal(j)
	if err := os.WriteFile("judge.json", []byte(strings.ReplaceAll(string(data), `{"In"`, "\n"+`{"In"`)+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

// practise adds to slope what 64 boards with no par have to teach.
func (j *judge) practise(slope *judge, kinds []game.Kind, random *rand.Rand) {
	for boards := 0; boards < 64; {
		f := kinds[random.IntN(len(kinds))].Board(20_000 + random.Uint32N(1<<31)).Field()
		if _, hasPar := Par(f); hasPar {
			continue
		}
		boards++
		var choices [4]judge
		var won [4]float64
		for i := range choices {
			won[i] = oneIf(j.try(f, &choices[i], random))
		}
		for i := range choices {
			slope.add(&choices[i], won[i]-(won[0]+won[1]+won[2]+won[3])/4)
		}
	}
}

// try plays once, and adds to slope the change that would favour its choices.
func (j *judge) try(f game.Field, slope *judge, random *rand.Rand) (won bool) {
	kind, mines := f.Board().Kind(), f.Mines()
	sw := newSweeper(kind)
	defer sw.done()
	v, left := newSurvey(newKnowledge(kind, sw)), kind.MaxMoves()
	for at := game.Start(); !mines.Has(at); {
		v.k.see(at, mines.Around(at))
		v.k.settle()
		v.measure(at)
		if _, ok := v.sureWay(left); ok {
			return true
		}
		options := v.options(left)
		if len(options) == 0 {
			break
		}
		to := j.sample(options, slope, random)
		at, left = to.cell(), left-int(v.walks[to]-1)
	}
	return false
}

func (j *judge) sample(options []option, slope *judge, random *rand.Rand) spot {
	costs, fired := make([]float64, len(options)), make([][judgeUnits]float64, len(options))
	for i := range options {
		costs[i], fired[i] = j.cost(&options[i].traits)
	}
	least, total, chosen := slices.Min(costs), 0.0, 0
	for i, cost := range costs {
		if total += math.Exp(least - cost); random.Float64()*total < math.Exp(least-cost) {
			chosen = i
		}
	}
	for i := range options {
		push := math.Exp(least-costs[i])/total - oneIf(i == chosen)
		if math.Abs(push) < 1e-3 {
			continue
		}
		slope.Direct.add(&options[i].traits, push)
		for u, strength := range fired[i] {
			if strength > 0 {
				slope.Units[u].Out += push * strength
				slope.Units[u].Bias += push * j.Units[u].Out
				slope.Units[u].In.add(&options[i].traits, push*j.Units[u].Out)
			}
		}
	}
	return options[chosen].spot
}

func (t *traits) add(other *traits, times float64) {
	for i := range t {
		t[i] += times * other[i]
	}
}

func (j *judge) add(other *judge, times float64) {
	j.Direct.add(&other.Direct, times)
	for u := range j.Units {
		j.Units[u].In.add(&other.Units[u].In, times)
		j.Units[u].Bias += times * other.Units[u].Bias
		j.Units[u].Out += times * other.Units[u].Out
	}
}

func (j *judge) weights() (all []*float64) {
	for i := range j.Direct {
		all = append(all, &j.Direct[i])
	}
	for u := range j.Units {
		for i := range j.Units[u].In {
			all = append(all, &j.Units[u].In[i])
		}
		all = append(all, &j.Units[u].Bias, &j.Units[u].Out)
	}
	return all
}
