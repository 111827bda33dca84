package deal_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/solver"
)

func nonePlayed(game.BoardID) bool { return false }

// mostFree is the greatest free share of each of the deck's lists, in the order of [solver.Levels].
var mostFree = map[string][]float64{
	"classic": {0.70, 0.50, 0.50, 0.55}, "dense": {0.70, 0.50, 0.50, 0.55}, "large": {0.70, 0.60, 0.60, 0.65}, "small": {0.75, 0.67, 0.60},
}

func TestASampleOfEachListMeetsEveryCondition(t *testing.T) {
	const sample, walkers = 12, 50
	for name, limits := range mostFree {
		for i, limit := range limits {
			kind, _ := game.Preset(name)
			level, seeds := solver.Levels[i], deal.Listed(kind, solver.Levels[i])
			t.Run(name+"-"+string(level), func(t *testing.T) {
				t.Parallel()
				random := rand.New(rand.NewPCG(2027, 1)) // The generator seeds its walkers from the board.
				lost, walks := 0, 0
				for _, n := range random.Perm(len(seeds))[:sample] {
					b := judge.NewBoard(kind.BoardID(seeds[n]))
					efforts := parEfforts(b)
					thinksLate := slices.ContainsFunc(efforts[len(efforts)*2/3:], func(e solver.Effort) bool { return e.AtLeast(solver.SingleEffort) })
					if b.Level != level || !solver.Fair(b.Field, level) || !deal.HasItsMines(b.Field) || !thinksLate || deal.FreeShare(efforts) > limit {
						t.Errorf("%v is %q, with efforts %v", b.ID, b.Level, efforts)
					}
					l, w := lostWalks(b.Field, walkers, random)
					lost, walks = lost+l, walks+w
				}
				if lost*100 > walks {
					t.Errorf("%d of %d fresh walkers were lost", lost, walks)
				}
			})
		}
	}
}

func TestNoListRepeatsAFieldOrHoldsADaily(t *testing.T) {
	for name, limits := range mostFree {
		kind, _ := game.Preset(name)
		for _, level := range solver.Levels[:len(limits)] {
			fields := map[game.CellSet]bool{}
			for _, seed := range deal.Listed(kind, level) {
				board := kind.BoardID(seed)
				if fields[board.Field().Mines()] || deal.DateOf(board) != 0 {
					t.Errorf("%v repeats a field, or is a daily", board)
				}
				fields[board.Field().Mines()] = true
			}
			if len(fields) < 50 {
				t.Errorf("%s %s has only %d boards", name, level, len(fields))
			}
		}
	}
}

func TestTheDeckDealsEveryBoardBeforeItRepeatsOne(t *testing.T) {
	order, seeds := deal.Order{Kind: game.Dense(), Level: solver.Hard}, deal.Listed(game.Dense(), solver.Hard)
	played := map[game.BoardID]bool{}
	for i := range len(seeds) + 1 {
		board, err := order.Deal(t.Context(), uint32(i), func(b game.BoardID) bool { return played[b] })
		if err != nil || !slices.Contains(seeds, board.Seed()) || played[board] != (i == len(seeds)) {
			t.Fatalf("deal %d is %v, %v", i+1, board, err)
		}
		played[board] = true
	}
}

func TestExpertIsRefusedWhereItHasNoRoom(t *testing.T) {
	for kind, want := range map[game.Kind]error{game.Small(): deal.ErrTooSmall, kindOf(t, "0-5x5-10-20"): deal.ErrNotFound} {
		order := deal.Order{Kind: kind, Level: solver.Expert}
		if _, err := order.Deal(t.Context(), 1, nonePlayed); !errors.Is(err, want) {
			t.Errorf("%v: %v, want %v", kind, err, want)
		}
		order.OrPreset = true
		if board, err := order.Deal(t.Context(), 1, nonePlayed); err != nil || board.Kind() != game.Classic() {
			t.Errorf("%v or a preset: %v, %v", kind, board, err)
		}
	}
}

// BenchmarkDeck walks every listed board with fresh walkers, and times a deal. The baseline for
// both is in BenchmarkFairness and BenchmarkLevelPresets, which search as a custom size does.
func BenchmarkDeck(b *testing.B) {
	for _, name := range presets {
		kind, _ := game.Preset(name)
		for _, level := range solver.Levels[:len(mostFree[name])] {
			b.Run(name+"/"+string(level), func(b *testing.B) {
				order, seeds, shuffle := deal.Order{Kind: kind, Level: level}, deal.Listed(kind, level), uint32(0)
				for ; b.Loop(); shuffle++ {
					_, _ = order.Deal(b.Context(), shuffle, nonePlayed)
				}
				ties := rand.New(rand.NewChaCha8([32]byte{5}))
				lost, walks, free := 0, 0, 0.0
				for _, seed := range seeds {
					l, w := lostWalks(kind.BoardID(seed).Field(), 20, ties)
					lost, walks, free = lost+l, walks+w, free+deal.FreeShare(parEfforts(judge.NewBoard(kind.BoardID(seed))))
				}
				b.ReportMetric(100*float64(lost)/float64(walks), "%lost")
				b.ReportMetric(100*free/float64(len(seeds)), "%free")
				b.ReportMetric(float64(len(seeds)), "boards")
			})
		}
	}
}
