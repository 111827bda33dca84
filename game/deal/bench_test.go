package deal_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

type dealer func(game.Kind, uint32) (game.BoardID, error)

// eachLevel runs a benchmark at each level, after the first board with a par as the baseline.
func eachLevel(b *testing.B, name string, run func(*testing.B, dealer)) {
	b.Run(name+"/any-par", func(b *testing.B) { run(b, firstWithAPar) })
	for _, level := range levels {
		b.Run(name+"/"+string(level), func(b *testing.B) {
			run(b, func(kind game.Kind, seed uint32) (game.BoardID, error) {
				return deal.AtLevel(b.Context(), kind, level, seed)
			})
		})
	}
}

func timeDeals(b *testing.B, kind game.Kind, deal dealer) {
	var times []time.Duration
	var dealt, seeds float64
	for b.Loop() {
		seed, start := uint32(len(times))*apart, time.Now()
		board, err := deal(kind, seed)
		times = append(times, time.Since(start))
		if err == nil {
			dealt, seeds = dealt+1, seeds+float64(board.Seed()-seed+1)
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1e3, "p99-ms")
	b.ReportMetric(100-100*dealt/float64(len(times)), "%failed")
	b.ReportMetric(seeds/max(dealt, 1), "seeds/deal")
}

func BenchmarkLevelPresets(b *testing.B) {
	for _, name := range presets {
		kind, _ := game.Preset(name)
		eachLevel(b, name, func(b *testing.B, deal dealer) { timeDeals(b, kind, deal) })
	}
}

// At 15% and the scaled move limit, fair boards are rare on a large field or a narrow one.
func BenchmarkLevelSizes(b *testing.B) {
	for _, id := range []string{"20x20-15-84", "19x20-15-82", "5x20-15-51"} {
		kind := kindOf(b, "0-"+id)
		eachLevel(b, id, func(b *testing.B, deal dealer) { timeDeals(b, kind, deal) })
	}
}

// Each of these kinds uses up the bound at some level.
func BenchmarkLevelCustom(b *testing.B) {
	for _, id := range []string{"20x20-30-200", "20x20-10-48", "10x10-15-23", "5x5-1-10"} {
		kind := kindOf(b, "0-"+id)
		eachLevel(b, id, func(b *testing.B, deal dealer) { timeDeals(b, kind, deal) })
	}
}

func BenchmarkFairness(b *testing.B) {
	const walkers = 10
	for _, name := range presets {
		kind, _ := game.Preset(name)
		eachLevel(b, name, func(b *testing.B, deal dealer) {
			ties := rand.New(rand.NewChaCha8([32]byte{}))
			var boards, mines, wins int
			for ; b.Loop(); boards++ {
				board, err := deal(kind, uint32(boards)*apart)
				if err != nil {
					b.Fatal(err)
				}
				field := board.Field()
				mines += new(field.Mines()).Len()
				for range walkers {
					if flawlessWalkerWins(b, field, ties) {
						wins++
					}
				}
			}
			b.ReportMetric(100*float64(wins)/float64(boards*walkers), "%crossed")
			b.ReportMetric(float64(mines)/float64(boards), "mines")
		})
	}
}

// BenchmarkDailyFairness walks every picked daily, with ties that the generator never
// drew. The baseline is the boards that the first rule would give to the same dates.
func BenchmarkDailyFairness(b *testing.B) {
	b.Run("first-rule", func(b *testing.B) { walkDailies(b, deal.FirstRule, 20) })
	b.Run("list", func(b *testing.B) {
		overall, worst := walkDailies(b, deal.Daily, 300)
		if overall < 99.9 || worst < 98 {
			b.Errorf("%.3f%% crossed, and %.1f%% on the worst day, want 99.9%% and 98%%", overall, worst)
		}
	})
}

// walkDailies reports the percentage of walkers who cross on the mean day, and on the worst.
func walkDailies(b *testing.B, rule func(deal.Day) (game.BoardID, error), perDepth int) (overall, worst float64) {
	var days []float64
	for b.Loop() {
		ties := rand.New(rand.NewChaCha8([32]byte{4}))
		days = nil
		for date := deal.Changeover; date <= deal.LastListed(); date++ {
			lost, walks := lostWalks(boardOn(b, rule, date).Field(), perDepth, ties)
			days = append(days, 100-100*float64(lost)/float64(walks))
		}
	}
	for _, crossed := range days {
		overall += crossed / float64(len(days))
	}
	worst = slices.Min(days)
	b.ReportMetric(100-overall, "%lost") // A percentage near 100 would be printed with too few digits.
	b.ReportMetric(100-worst, "%lost-worst-day")
	return overall, worst
}

// The baseline is the search that a date would need without the list.
func BenchmarkDailyLookup(b *testing.B) {
	date := dayOf(2026, time.December, 25)
	board := boardOn(b, deal.Daily, date)
	for _, c := range []struct {
		name   string
		lookUp func()
	}{
		{"first-rule", func() { _, _ = deal.FirstRule(date) }},
		{"Daily", func() { _, _ = deal.Daily(date) }},
		{"DateOf", func() { deal.DateOf(board) }},
		{"DateOf-ordinary", func() { deal.DateOf(game.Classic().BoardID(42)) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.lookUp()
			}
		})
	}
}

func firstWithAPar(kind game.Kind, seed uint32) (game.BoardID, error) {
	for i := range uint32(2500) {
		if _, ok := solver.Par(kind.BoardID(seed + i).Field()); ok {
			return kind.BoardID(seed + i), nil
		}
	}
	return game.BoardID{}, deal.ErrNotFound
}
