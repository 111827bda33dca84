package solver

import (
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"testing"

	"minefield/game"
)

// followHints plays a board by hints alone, and calls each after every hint.
func followHints(f game.Field, hasPar bool, each func(game.Game, Hint)) game.Game {
	g := f.Start()
	for !g.Over() {
		hint, err := Advise(g.Window(), hasPar)
		if err != nil {
			break
		}
		each(g, hint)
		g, _ = g.Move(hint.Dir)
	}
	return g
}

func TestHintsWinEveryBoardWithAParAndMostOthers(t *testing.T) {
	const boards = 3000
	won := 0
	for seed := range uint32(boards) {
		f := game.Classic().BoardID(seed + 1).Field()
		par, hasPar := Par(f)
		g := followHints(f, hasPar, func(_ game.Game, hint Hint) {
			if hasPar && hint.Risk > 0 {
				t.Fatalf("board %v has a par, but the hint guesses", f.ID())
			}
		})
		if hasPar && (g.Status() != game.Won || len(g.Route()) != len(par)) {
			t.Errorf("board %v: hints gave %s in %d moves, want par %d", f.ID(), g.Status(), len(g.Route()), len(par))
		}
		if g.Status() == game.Won {
			won++
		}
	}
	// Untrained weights win 76.6% of these, so a lower bar could pass without the model.
	if won < boards*78/100 {
		t.Errorf("hints won %d of %d", won, boards)
	}
}

// hinted yields positions off the hints' own way, on boards dense enough to
// need long proofs and guesses, with the hint for each.
func hinted(t *testing.T, hasPar bool) iter.Seq2[game.Game, Hint] {
	return func(yield func(game.Game, Hint) bool) {
		for seed := range 5000 {
			g := wander(play(t, fmt.Sprint(seed, "-7x7-25-40"), "").Field(), uint64(seed), seed%25, 3)
			if hint, err := Advise(g.Window(), hasPar); err == nil && !yield(g, hint) {
				return
			}
		}
	}
}

func TestCluesAreTheCountsOfTheProofAndProveTheTarget(t *testing.T) {
	long := 0
	for g, hint := range hinted(t, true) {
		if hint.Risk > 0 {
			continue
		}
		w := g.Window()
		if bruteOdds(w, hint.Clues)[hint.Target] != 0 {
			t.Fatalf("board %v after %s: the clues do not prove %v", g.Field().ID(), g.Route(), hint.Target)
		}
		for c := range hint.Clues.All() {
			if !slices.ContainsFunc(hint.Proof, func(d Deduction) bool { return slices.Contains(d.Counts, c) }) {
				t.Fatalf("board %v after %s: the proof does not use the clue at %v", g.Field().ID(), g.Route(), c)
			}
		}
		if hint.Clues.Len() > 2 {
			long++
		}
	}
	if long < 50 {
		t.Errorf("only %d proofs had three clues or more", long)
	}
}

func TestTheCluesOfAGuessAreTheCountsThatTouchIt(t *testing.T) {
	guesses := 0
	for g, hint := range hinted(t, false) {
		if hint.Risk == 0 {
			continue
		}
		guesses++
		walked := g.Window().Visited()
		for c := range g.Window().Kind().Cells() {
			if want := walked.Has(c) && c.Touches(hint.Target); hint.Clues.Has(c) != want {
				t.Fatalf("board %v after %s: %v is a clue: %t, want %t", g.Field().ID(), g.Route(), c, !want, want)
			}
		}
	}
	if guesses < 100 {
		t.Errorf("only %d hints were guesses", guesses)
	}
}

// reviewAtTarget walks to the target and reviews the step onto it. The
// steps before it go back over the trail, and so are always safe.
func reviewAtTarget(t *testing.T, g game.Game, target game.Cell) Step {
	t.Helper()
	walked := g.Window().Visited()
	back := distances(g.Window().Kind(), target, func(c game.Cell) bool { return c == target || walked.Has(c) })
	for g.Position() != target {
		dirs := game.Dirs()
		i := slices.IndexFunc(dirs[:], func(dir game.Dir) bool {
			c := g.Position().Step(dir)
			return (c == target || walked.Has(c)) && back[c] < back[g.Position()]
		})
		var err error
		g, err = g.Move(dirs[i])
		if err != nil {
			t.Fatal(err)
		}
	}
	return Review(g)[len(g.Route())-1]
}

func TestAHintHasItsReviewsVerdictAndNeverGamblesWithAPar(t *testing.T) {
	for _, hasPar := range []bool{true, false} {
		seen := map[Verdict]int{}
		for g, hint := range hinted(t, hasPar) {
			step := reviewAtTarget(t, g, hint.Target)
			seen[step.Verdict]++
			// The walk to a gamble can spend the moves that the safe cell needed.
			spent := hint.Verdict == Gamble && step.Verdict == Forced && g.Position().Step(hint.Dir) != hint.Target
			if step.Verdict != hint.Verdict && !spent || !sameRisk(step.Risk, hint.Risk) {
				t.Fatalf("board %v after %s: the hint says %s at %v, and the review %+v", g.Field().ID(), g.Route(), hint.Verdict, hint.Risk, step)
			}
		}
		if seen[Safe] < 50 || seen[Forced] < 50 || seen[Blunder] > 0 || (seen[Gamble] == 0) != hasPar {
			t.Errorf("with par %t, the verdicts were %v", hasPar, seen)
		}
	}
}

func TestBoardsThatLookTheSameGetTheSameHint(t *testing.T) {
	hints, guesses := map[string]Hint{}, 0
	for seed := range uint32(1000) {
		followHints(play(t, fmt.Sprint(seed, "-5x5-25-20"), "").Field(), false, func(g game.Game, hint Hint) {
			// Keyed on the window itself, boards would differ by whatever it leaked.
			look := fmt.Sprint(g.Window().Matrix(), g.NearbyMines(), len(g.Route()))
			if other, seen := hints[look]; seen {
				if !reflect.DeepEqual(hint, other) {
					t.Fatalf("board %v after %s: %+v, but elsewhere %+v", g.Field().ID(), g.Route(), hint, other)
				}
				if hint.Risk > 0 {
					guesses++
				}
			}
			hints[look] = hint
		})
	}
	if guesses < 100 {
		t.Errorf("only %d guesses were made in positions that looked alike", guesses)
	}
}

func TestAGameThatCannotBeWonGetsNoHint(t *testing.T) {
	if _, err := Advise(play(t, "7-5x5-0-8", "RL").Window(), true); !errors.Is(err, ErrUnwinnable) {
		t.Errorf("error %v, want %v", err, ErrUnwinnable)
	}
}
