package solver

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minefield/game"
)

// bruteOdds lists every layout of the cells next to the given counts.
func bruteOdds(w *game.Window, counts game.CellSet) map[game.Cell]float64 {
	kind, walked, odds := w.Kind(), w.Visited(), map[game.Cell]float64{}
	chance := float64(kind.Percent()) / 100
	var open, mines game.CellSet
	for c := range kind.Cells() {
		if !walked.Has(c) && !kind.InClearCorner(c) {
			odds[c] = chance
			if counts.Around(c) > 0 {
				open.Add(c)
			}
		}
	}
	cells, total, withMine := slices.Collect(open.All()), 0.0, map[game.Cell]float64{}
	var list func(i int, weight float64)
	list = func(i int, weight float64) {
		for c := range counts.All() {
			if count, _ := w.Count(c); mines.Around(c) > count || mines.Around(c)+open.Around(c) < count {
				return
			}
		}
		if i == len(cells) {
			total += weight
			for c := range mines.All() {
				withMine[c] += weight
			}
			return
		}
		open.Remove(cells[i])
		list(i+1, weight*(1-chance))
		mines.Add(cells[i])
		list(i+1, weight*chance)
		mines.Remove(cells[i])
		open.Add(cells[i])
	}
	list(0, 1)
	for _, c := range cells {
		odds[c] = withMine[c] / total
	}
	return odds
}

func distances(kind game.Kind, from game.Cell, through func(game.Cell) bool) map[game.Cell]int {
	found := map[game.Cell]int{from: 0}
	for queue := []game.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range game.Dirs() {
			c := queue[0].Step(dir)
			if _, seen := found[c]; !seen && kind.Contains(c) && through(queue[0]) {
				found[c], queue = found[queue[0]]+1, append(queue, c)
			}
		}
	}
	return found
}

// bruteCandidate follows the par walker's rule to the letter.
func bruteCandidate(w *game.Window) (best game.Cell, walk, sum int, ok bool) {
	walked := w.Visited()
	odds := bruteOdds(w, walked)
	walks := distances(w.Kind(), w.Position(), walked.Has)
	onward := distances(w.Kind(), w.Kind().Goal(), func(c game.Cell) bool { return odds[c] != 1 })
	var candidates []game.Cell
	for c := range w.Kind().Cells() {
		if _, reaches := onward[c]; reaches && walks[c] > 0 && !walked.Has(c) && odds[c] == 0 {
			candidates = append(candidates, c)
		}
	}
	if candidates == nil {
		return best, 0, 0, false
	}
	skew := func(c game.Cell) int { return max(c.Row-c.Col, c.Col-c.Row) }
	best = slices.MinFunc(candidates, func(a, b game.Cell) int {
		return cmp.Or(walks[a]+onward[a]-walks[b]-onward[b], skew(a)-skew(b), a.Row-b.Row, a.Col-b.Col)
	})
	return best, walks[best], walks[best] + onward[best], true
}

func smallField(t *rapid.T) game.Field {
	rows, cols := rapid.IntRange(5, 8).Draw(t, "rows"), rapid.IntRange(5, 8).Draw(t, "cols")
	percent := rapid.SampledFrom([]int{15, 30, 22, 25, 1, 0}).Draw(t, "percent")
	kind, err := game.NewKind(rows, cols, percent, 50-rapid.IntRange(0, 52-rows-cols).Draw(t, "fewer moves"))
	if err != nil {
		t.Fatal(err)
	}
	return kind.BoardID(rapid.Uint32().Draw(t, "seed")).Field()
}

func luckyGame(t *rapid.T) game.Game {
	return wander(smallField(t), rapid.Uint64().Draw(t, "walk"), rapid.IntRange(0, 49).Draw(t, "moves"), 3)
}

// check runs a property ten times as often as rapid would.
func check(t *testing.T, property func(*rapid.T)) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			property(t)
		}
	})
}

func TestOddsAgreeWithBruteForce(t *testing.T) {
	check(t, func(t *rapid.T) {
		g := luckyGame(t)
		w := g.Window()
		odds, err := Odds(w)
		if err != nil {
			t.Fatal(err)
		}
		want := bruteOdds(w, w.Visited())
		for c := range w.Kind().Cells() {
			if got := odds[c.Row-1][c.Col-1]; !sameRisk(got, want[c]) {
				t.Fatalf("board %v after %s, %v: %v, want %v", g.Field().ID(), g.Route(), c, got, want[c])
			}
		}
	})
}

func TestParAgreesWithBruteForce(t *testing.T) {
	check(t, func(t *rapid.T) {
		g := smallField(t).Start()
		route, ok := Par(g.Field())
		for !g.Over() {
			to, walk, _, found := bruteCandidate(g.Window())
			if !found {
				break
			}
			walked := g.Window().Visited()
			back := distances(g.Window().Kind(), to, func(c game.Cell) bool { return c == to || walked.Has(c) })
			for ; walk > 0; walk-- {
				for _, dir := range game.Dirs() {
					c := g.Position().Step(dir)
					if d, seen := back[c]; seen && d == walk-1 && (c == to || walked.Has(c)) {
						g, _ = g.Move(dir)
						break
					}
				}
			}
		}
		if won := g.Status() == game.Won; ok != won || ok && len(route) != len(g.Route()) {
			t.Fatalf("board %v: par %s, %t, but the rule walks %s (%s)", g.Field().ID(), route, ok, g.Route(), g.Status())
		}
	})
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	seen := map[Verdict]bool{}
	check(t, func(t *rapid.T) {
		before := luckyGame(t)
		dirs := game.Dirs()
		after, err := before.Move(rapid.SampledFrom(dirs[:]).Draw(t, "dir"))
		if err != nil {
			return
		}
		w, got := before.Window(), Review(after)[len(before.Route())]
		risk, want := bruteOdds(w, w.Visited())[after.Position()], Forced
		instead, _, sum, ok := bruteCandidate(w)
		switch fits := ok && sum <= w.MovesLeft(); {
		case risk == 0:
			want = Safe
		case risk == 1:
			want = Blunder
		case fits:
			want = Gamble
		}
		seen[want] = true
		if got.Verdict != want || !sameRisk(got.Risk, risk) || want == Gamble && ParChoices(after, "")[len(after.Route())-1].Target != instead {
			t.Fatalf("board %v, %s: %+v, want %s at %v", after.Field().ID(), after.Route(), got, want, risk)
		}
	})
	if len(seen) != 4 {
		t.Errorf("only these verdicts were tried: %v", seen)
	}
}
