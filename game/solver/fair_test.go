package solver

import (
	"math/rand/v2"
	"testing"

	"minefield/game"
)

func TestAFairBoardNeedsOnlyTheRulesOfItsLevel(t *testing.T) {
	fields, ties := classicFields()[:5000], rand.New(rand.NewPCG(7, 7))
	for _, c := range []struct {
		level Level
		depth Rule
	}{{Easy, Single}, {Medium, Pair}, {Hard, Pair}} {
		walks, lost := 0, 0
		for _, f := range fields {
			if !Fair(f, c.level) {
				continue
			}
			if _, deep := allStalls(t, newExplorer(f)); deep > 0 || levelOf(f) != c.level {
				t.Errorf("board %v is fair at %s, but is %q with %d deep stalls", f.ID(), c.level, levelOf(f), deep)
			}
			for range 20 {
				walks++
				if !crosses(f, c.depth, ties, game.Classic().MaxMoves()) {
					lost++
				}
			}
		}
		if walks < 400 || lost*100 > 2*walks {
			t.Errorf("%s: fresh walkers lost %d games of %d", c.level, lost, walks)
		}
	}
}

func TestWalkersGetOnlyAsFarAsTheirRulesAndMoves(t *testing.T) {
	ties := rand.New(rand.NewPCG(1, 1))
	stalling, empty := play(t, "4-5x5-15-20", "").Field(), play(t, "1-5x5-0-20", "").Field()
	if crosses(stalling, Single, ties, 200) || !crosses(stalling, Pair, ties, 200) {
		t.Error("a medium board should stop single counts, and yield to pairs")
	}
	if crosses(empty, Single, ties, 7) || !crosses(empty, Single, ties, 8) {
		t.Error("an empty 5×5 field should take just 8 moves")
	}
}

func levelOf(f game.Field) Level {
	_, level := ParAndLevel(f)
	return level
}

func crosses(f game.Field, depth Rule, ties *rand.Rand, moves int) bool {
	route, crossed := FlawlessWalk(f, depth, ties)
	return crossed && len(route) <= moves
}
