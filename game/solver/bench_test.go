package solver

import (
	"cmp"
	"fmt"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// The model for guesses was trained on seeds from 20,000 up, and never on these.
func classicFields() []game.Field {
	fields := make([]game.Field, 10_000)
	for i := range fields {
		fields[i] = game.Classic().BoardID(uint32(i + 1)).Field()
	}
	return fields
}

// timeEach runs the work on the items in turn, and reports the 99th percentile.
func timeEach[T any](b *testing.B, items []T, work func(T)) {
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		work(items[len(times)%len(items)])
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1e3, "p99-ms")
}

// The baseline takes the par walker's step, or else the least risky one.
func baselineWins(f game.Field) bool {
	kind, mines := f.ID().Kind(), f.Mines()
	k := newKnowledge(kind, newSweeper(kind))
	d, left := grid.NewDistances(&k.Map), kind.MaxMoves()
	for at := game.Start(); at != kind.Goal(); {
		k.see(at, mines.Around(at))
		k.settle()
		d.Measure(at)
		fitting := slices.DeleteFunc(d.Edge, func(s grid.Spot) bool { return d.Via(s) > left })
		if len(fitting) == 0 {
			return false
		}
		to := slices.MinFunc(fitting, func(a, b grid.Spot) int { return cmp.Or(cmp.Compare(k.Risk[a], k.Risk[b]), rank(d, a)-rank(d, b)) })
		at, left = to.Cell(), left-d.Walk(to)
		if mines.Has(at) {
			return false
		}
	}
	return true
}

func BenchmarkWinRate(b *testing.B) {
	fields := classicFields()
	for b.Loop() {
		tally := map[string]float64{}
		for _, f := range fields {
			_, hasPar := Par(f)
			guessed := false
			won := followHints(f, hasPar, func(_ game.Game, h Hint) { guessed = guessed || h.Risk > 0 }).Status() == game.Won
			for name, counts := range map[string]bool{
				"won": won, "won-by-baseline": baselineWins(f), "with-par": hasPar, "with-par-won-unguessed": hasPar && won && !guessed,
			} {
				if counts {
					tally[name]++
				}
			}
		}
		for name, n := range tally {
			b.ReportMetric(n, name)
		}
	}
}

func BenchmarkClassic(b *testing.B) {
	fields := classicFields()
	type position struct {
		window *game.Window
		hasPar bool
	}
	var positions []position
	var walks []game.Game
	for i, f := range fields[:1000] {
		_, hasPar := Par(f)
		followHints(f, hasPar, func(g game.Game, _ Hint) { positions = append(positions, position{g.Window(), hasPar}) })
		g := wander(f, uint64(i), 39, 5)
		back := map[byte]game.Dir{'U': game.Down, 'D': game.Up, 'L': game.Right, 'R': game.Left}
		g, _ = g.Move(back[g.Route()[38]])
		walks = append(walks, g)
	}
	b.Run("baseline-laying-mines", func(b *testing.B) { timeEach(b, fields, func(f game.Field) { f.ID().Field() }) })
	b.Run("par", func(b *testing.B) { timeEach(b, fields, func(f game.Field) { Par(f) }) })
	b.Run("baseline-odds", func(b *testing.B) { timeEach(b, positions, func(p position) { _, _ = Odds(p.window) }) })
	b.Run("hint", func(b *testing.B) { timeEach(b, positions, func(p position) { _, _ = Advise(p.window, p.hasPar) }) })
	b.Run("review-40", func(b *testing.B) { timeEach(b, walks, func(g game.Game) { Review(g) }) })
}

func BenchmarkLargest(b *testing.B) {
	var walks []game.Game
	for seed := range uint32(300) {
		walks = append(walks, wander(largest(b, 25).BoardID(seed).Field(), uint64(seed), 199, 5))
	}
	b.Run("ordinary/hint", func(b *testing.B) { timeEach(b, walks, func(g game.Game) { _, _ = Advise(g.Window(), true) }) })
	b.Run("ordinary/review", func(b *testing.B) { timeEach(b, walks, func(g game.Game) { Review(g) }) })
	for _, family := range []string{"corridors", "comb", "spiral"} {
		t, _ := worst(largest(b, 30), family, 100)
		b.Run(family+"/odds", func(b *testing.B) {
			b.ReportAllocs()
			answered := 0.0
			for b.Loop() {
				if _, _, ok := t.solve(); ok {
					answered = 1
				}
			}
			b.ReportMetric(answered, "answered")
		})
		b.Run(family+"/review", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				review(newKnowledge(t.kind, newSweeper(t.kind)), t.mines, t.route)
			}
		})
	}
}

// BenchmarkProofLengths gives the percentage of proofs of each length, and of
// steps of each sort, over the new cells that hints lead to.
func BenchmarkProofLengths(b *testing.B) {
	for b.Loop() {
		lengths, sorts := map[string]float64{}, map[string]float64{}
		for _, f := range classicFields() {
			_, hasPar := Par(f)
			followHints(f, hasPar, func(g game.Game, hint Hint) {
				if len(hint.Proof) == 0 || g.Position().Step(hint.Dir) != hint.Target {
					return
				}
				lengths[fmt.Sprintf("%%length-%02d", len(hint.Proof))]++
				for _, step := range hint.Proof {
					sorts["%"+sortOf(step)]++
				}
			})
		}
		reportShares(b, lengths)
		reportShares(b, sorts)
	}
}

func sortOf(step Deduction) string {
	switch {
	case step.Rule != Pair:
		return string(step.Rule)
	case step.Safe.Len() == 0:
		return "pair-mines"
	case step.Mines.Len() == 0:
		return "pair-safe"
	}
	return "pair-both"
}

func reportShares(b *testing.B, tally map[string]float64) {
	total := 0.0
	for _, n := range tally {
		total += n
	}
	for name, n := range tally {
		b.ReportMetric(100*n/total, name)
	}
}

// BenchmarkTangledProofs asks about every cell beside the trail, after every
// move of the real tangles, and reports the costliest answer.
func BenchmarkTangledProofs(b *testing.B) {
	var windows []*game.Window
	for _, g := range realTangles(b) {
		windows = append(windows, liveWindows(g)...)
	}
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	for b.Loop() {
		var slowest time.Duration
		var largest uint64
		for _, w := range windows {
			walked := w.Visited()
			for c := range w.Kind().Cells() {
				if walked.Around(c) == 0 {
					continue
				}
				metrics.Read(allocated)
				start, before := time.Now(), allocated[0].Value.Uint64()
				Prove(w, c)
				slowest = max(slowest, time.Since(start))
				metrics.Read(allocated)
				largest = max(largest, allocated[0].Value.Uint64()-before)
			}
		}
		b.ReportMetric(slowest.Seconds()*1e3, "worst-ms")
		b.ReportMetric(float64(largest)/1e6, "worst-MB")
	}
}
