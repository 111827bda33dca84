package main

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"minefield/game/solver/internal/guess"
)

// A few rounds of learning do not show in wins, so this checks its calculus.
func TestTheSlopeIsThatOfTheChoicesLogChance(t *testing.T) {
	m, random, options := train(0), rand.New(rand.NewPCG(1, 0)), make([]guess.Option, 3)
	for i := range options {
		for j := range options[i].Features {
			options[i].Features[j] = random.NormFloat64() / 20
		}
	}
	var slope guess.Model
	chosen := sample(m, &slope, options, random)
	logChance := func() float64 {
		total := 0.0
		for _, o := range options {
			cost, _ := m.Cost(&o.Features)
			total += math.Exp(-cost)
		}
		cost, _ := m.Cost(&chosen.Features)
		return -cost - math.Log(total)
	}
	const nudge = 1e-7
	slopes := weightsOf(&slope)
	for i, w := range weightsOf(m) {
		before := logChance()
		*w += nudge
		if want := (logChance() - before) / nudge; math.Abs(*slopes[i]-want) > 1e-5 {
			t.Errorf("weight %d has slope %v, want %v", i, *slopes[i], want)
		}
	}
}

func TestTrainingMovesTheWeightsAndSavesThem(t *testing.T) {
	path, want := filepath.Join(t.TempDir(), "weights.json"), train(2)
	if *want == *train(0) {
		t.Error("no weight moved")
	}
	if err := save(path, want); err != nil {
		t.Fatal(err)
	}
	var got guess.Model
	if data, err := os.ReadFile(path); err != nil || json.Unmarshal(data, &got) != nil || got != *want {
		t.Errorf("the file holds %s, %v", data, err)
	}
}
