package judge_test

import (
	"math/rand/v2"
	"testing"

	"minefield/game"
	"minefield/game/judge"
)

// followHints plays on by hints, with a chance of a random move at each step.
func followHints(b *judge.Board, g game.Game, random *rand.Rand, straying float64) game.Game {
	for !g.Over() {
		hint, err := b.Hint(g)
		if err != nil || random.Float64() < straying {
			hint.Dir = game.Dirs()[random.IntN(4)]
		}
		g, _ = g.Move(hint.Dir)
	}
	return g
}

func TestNoHintLeadsOntoAMineThatWasHit(t *testing.T) {
	random, losses := rand.New(rand.NewPCG(3, 2)), 0
	for seed := range uint32(300) {
		b := judge.NewBoard(game.Classic().BoardID(seed))
		lost := followHints(b, b.Field.Start(), random, 0.1)
		if lost.Status() != game.HitMine {
			continue
		}
		losses++
		var hit game.CellSet
		hit.Add(lost.Position())
		mines := b.Field.Mines()
		for g := b.After(lost.Route()[:len(lost.Route())-1]).Knowing(hit); !g.Over(); {
			hint, err := b.Hint(g)
			if err != nil {
				break
			}
			if hit.Has(hint.Target) || hint.Odds[lost.Position().Row-1][lost.Position().Col-1] != 1 || hint.Risk == 0 && mines.Has(hint.Target) {
				t.Fatalf("board %d after %s: %+v", seed, g.Route(), hint)
			}
			if last := len(hint.Proof) - 1; hint.Risk == 0 && !g.Window().Free(hint.Target) && (last < 0 || !hint.Proof[last].Safe.Has(hint.Target)) {
				t.Fatalf("board %d after %s: the proof is %+v", seed, g.Route(), hint.Proof)
			}
			g, _ = g.Move(hint.Dir)
		}
	}
	if losses < 50 {
		t.Errorf("only %d games were lost", losses)
	}
}

func TestBadLuckMeansThatNoGuessWasMuchRiskierThanTheHint(t *testing.T) {
	random, unlucky, lapses := rand.New(rand.NewPCG(3, 2)), 0, 0
	for seed := range uint32(600) {
		b := judge.NewBoard(game.Classic().BoardID(seed))
		g := b.Field.Start()
		for hint, err := b.Hint(g); err == nil && hint.Risk == 0 && !g.Over(); hint, err = b.Hint(g) {
			g, _ = g.Move(hint.Dir)
		}
		g, _ = g.Move(game.Dirs()[random.IntN(4)]) // This is where the first guess was due.
		r := b.Judge(judge.Attempt{Route: followHints(b, g, random, 0).Route()})
		if r.Lapse.Move != 0 {
			lapses++
			if hint, _ := b.Hint(b.After(r.Route[:r.Key-1])); r.Unlucky || hint.Dir != r.Lapse.Dir || hint.Target != r.Lapse.Target {
				t.Errorf("board %d, %s: %+v, but the hint is %v", seed, r.Route, r.Lapse, hint.Dir)
			}
		}
		if !r.Unlucky {
			continue
		}
		unlucky++
		for i, step := range r.Steps {
			if hint, err := b.Hint(b.After(r.Route[:i])); err == nil && step.Risk > hint.Risk+0.1001 {
				t.Errorf("board %d, %s: move %d risked %v, and the hint %v", seed, r.Route, i+1, step.Risk, hint.Risk)
			}
		}
	}
	if unlucky < 10 || lapses < 3 {
		t.Errorf("only %d losses were unlucky, and %d had a lapse", unlucky, lapses)
	}
}
