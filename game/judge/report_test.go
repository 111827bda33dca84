package judge_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/solver"
)

func board(t testing.TB, id string) *judge.Board {
	t.Helper()
	b, err := game.ParseBoardID(id)
	if err != nil {
		t.Fatal(err)
	}
	return judge.NewBoard(b)
}

func judged(b *judge.Board, route game.Route) *judge.Report {
	return b.Judge(judge.Attempt{Route: route, Number: 1})
}

// dealt returns classic boards, at each level in turn.
func dealt(t testing.TB, count uint32) (boards []*judge.Board) {
	t.Helper()
	for i := range count {
		id, err := deal.AtLevel(t.Context(), game.Classic(), deal.Levels[i%3], i*100_003)
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, judge.NewBoard(id))
	}
	return boards
}

func TestEachStarNeedsTheOneBefore(t *testing.T) {
	par := board42.ParRoute
	for _, c := range []struct {
		attempt    judge.Attempt
		stars, key int
	}{
		{judge.Attempt{Route: "DDRDRR"}, 0, 6},
		{judge.Attempt{Route: "DDDDDDRDDRRRRRRDRR"}, 1, 8},
		{judge.Attempt{Route: par, Hints: 1}, 1, 0},
		{judge.Attempt{Route: "RL" + par}, 2, 2},
	} {
		if r := board42.Judge(c.attempt); !r.Rated || r.Stars != c.stars || r.Key != c.key {
			t.Errorf("%+v: %d stars and key move %d, want %d and %d", c.attempt, r.Stars, r.Key, c.stars, c.key)
		}
	}
	if judged(board42, "DD").Rated || judged(board(t, "1"), dither).Rated {
		t.Error("a live game, or one on a board with no level, was rated")
	}
}

const dither = "RLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRLRL"

func TestFlawlessWalkersEarnThreeStarsWheneverTheyCross(t *testing.T) {
	ties, overPar, rescued := rand.New(rand.NewPCG(1, 2)), 0, 0
	for _, b := range dealt(t, 90) {
		for _, depth := range slices.Repeat(b.Level.Depths(), 5) {
			route, crossed := solver.FlawlessWalk(b.Field, depth, ties)
			if !crossed {
				continue
			}
			r := judged(b, route)
			if r.Stars != 3 || r.FirstDetour() != 0 {
				t.Errorf("%v at depth %s: %s has %d stars, and a detour at %d", b.ID, depth, route, r.Stars, r.FirstDetour())
			}
			if r.Moves > b.Par {
				overPar++
			}
			// A wasted pair of moves costs nothing if the walk is still within par.
			if wasteful := judged(b, route[:1]+opposite(route[0])+route); r.Moves+2 <= b.Par {
				rescued++
				if wasteful.Stars != 3 {
					t.Errorf("%v: %s is within par, but has %d stars", b.ID, wasteful.Route, wasteful.Stars)
				}
			}
		}
	}
	if overPar < 100 || rescued < 20 {
		t.Errorf("only %d walks were over par, and %d well under it", overPar, rescued)
	}
}

func opposite(firstMove byte) game.Route { return map[byte]game.Route{'R': "L", 'D': "U"}[firstMove] }

func TestTheKeyMoveOfAThreeStarGameIsItsFirstHardestStep(t *testing.T) {
	r := judged(board(t, "3"), "RDRDDRLLULDRRDRRRDRDRDRDRD")
	if r.Stars != 3 || r.Key != 5 || r.Steps[4].Effort != solver.PairEffort {
		t.Errorf("%d stars, and key move %d", r.Stars, r.Key)
	}
}

// wander plays as a careless person does: often well, often aimlessly, and sometimes onto a mine.
func wander(b *judge.Board, random *rand.Rand) game.Game {
	g := b.Field.Start()
	for !g.Over() {
		dir := game.Dir("DRUL"[random.IntN(4)])
		if hint, err := b.Hint(g); err == nil && random.IntN(2) == 0 {
			dir = hint.Dir
		}
		if next, err := g.Move(dir); err == nil && (next.Status() != game.HitMine || random.IntN(4) == 0) {
			g = next
		}
	}
	return g
}

func hintsWin(b *judge.Board, from game.Route) bool {
	g := b.After(from)
	for !g.Over() {
		hint, err := b.Hint(g)
		if err != nil {
			return false
		}
		g, _ = g.Move(hint.Dir)
	}
	return g.Status() == game.Won
}

func TestHintsWinFromTheKeyMoveOfALoss(t *testing.T) {
	for id, route := range map[string]game.Route{"44042158": "RRDUDLLRLRDUDLRURUDRDRULDRRUDR", "62125412": "RDRDLULURDRDDLLRRRRDULUDRUDDRURDLLDDLRUU"} {
		b := board(t, id)
		if r := judged(b, route); r.Key == 0 || !r.Steps[r.Key-1].HasBetter() || !hintsWin(b, route[:r.Key-1]) {
			t.Errorf("board %s: hints do not win from move %d", id, r.Key)
		}
	}
	random, losses, saved := rand.New(rand.NewPCG(3, 4)), 0, 0
	for _, b := range slices.Repeat(dealt(t, 60), 6) {
		r := judged(b, wander(b, random).Route())
		if r.Won() {
			continue
		}
		losses++
		if r.Key > 0 && hintsWin(b, r.Route[:r.Key-1]) {
			saved++
		} else if r.CouldHaveWon {
			t.Errorf("%v, %s: move %d is said to have been a chance", b.ID, r.Route, r.Key)
		}
	}
	t.Logf("hints won from the key move of %d losses in %d", saved, losses)
	if losses < 200 || saved*100 < losses*97 {
		t.Error("that is under 97%, or too few losses")
	}
}

func TestTheBetterWayIsTheHintsAndFits(t *testing.T) {
	random, offered := rand.New(rand.NewPCG(5, 6)), 0
	for _, b := range dealt(t, 45) {
		r := judged(b, wander(b, random).Route())
		for _, move := range r.MovesThat(judge.Step.HasBetter) {
			offered++
			step, w := r.Steps[move-1], b.After(r.Route[:move-1]).Window()
			if hint, err := b.Hint(b.After(r.Route[:move-1])); err != nil || hint.Dir != step.Par.Dir || hint.Risk > 0 {
				t.Errorf("%v, %s: at move %d the review says %v, and the hint %v, %v", b.ID, r.Route, move, step.Par.Dir, hint.Dir, err)
			}
			if best, taken := solver.DetourRoutes(w, step.Dir); step.Par.Detour && (best == "" || len(best) > w.MovesLeft() || len(taken) <= len(best)) {
				t.Errorf("%v, %s: at move %d the ways are %s and %s", b.ID, r.Route, move, best, taken)
			}
		}
	}
	if offered < 200 {
		t.Errorf("only %d better ways were offered", offered)
	}
}

func TestAHintCallsItsStepWhatTheReviewWill(t *testing.T) {
	met := map[solver.Verdict]int{}
	kind := board(t, "874-7x7-25-40").ID.Kind()
	for seed := range uint32(300) {
		b := judge.NewBoard(kind.BoardID(800 + seed))
		var hints []solver.Hint
		g := b.Field.Start()
		for !g.Over() {
			hint, err := b.Hint(g)
			if err != nil {
				break
			}
			hints = append(hints, hint)
			g, _ = g.Move(hint.Dir)
		}
		steps := judged(b, g.Route()).Steps
		for i, hint := range hints {
			if hint.Detour != steps[i].Par.Detour && b.Level == "" {
				t.Errorf("%v, %s: only one of the hint and the review calls move %d a detour", b.ID, g.Route(), i+1)
			}
			// The step onto the target is the next one that is not back along the trail.
			n := slices.IndexFunc(steps[i:], func(s judge.Step) bool { return s.Effort != solver.BackEffort })
			if n < 0 || b.After(g.Route()[:i+n+1]).Position() != hint.Target {
				continue
			}
			met[hint.Verdict]++
			if got := steps[i+n].Verdict; got != hint.Verdict {
				t.Errorf("%v, %s: before move %d the hint says %s, and the review %s", b.ID, g.Route(), i+1, hint.Verdict, got)
			}
		}
	}
	if met[solver.Gamble] < 10 || met[solver.Forced] < 10 {
		t.Errorf("too few guesses were met: %v", met)
	}
}

// BenchmarkJudge times whole reports on wandering classic games, beside their verdicts alone.
func BenchmarkJudge(b *testing.B) {
	random, boards := rand.New(rand.NewPCG(7, 8)), slices.Repeat(dealt(b, 150), 4)
	games := make([]game.Game, len(boards))
	for i := range games {
		games[i] = wander(boards[i], random)
	}
	for name, work := range map[string]func(i int){
		"verdicts": func(i int) { solver.Review(games[i]) },
		"report":   func(i int) { judged(boards[i], games[i].Route()) },
	} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				work(len(times) % len(games))
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1e3, "p99-ms")
		})
	}
}
