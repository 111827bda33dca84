package deal_test

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/lesson"
	"minefield/game/solver"
)

func TestTheJourneyOnlyGrows(t *testing.T) {
	const released = 48
	const want = "c77158b17314ba858aa1b2e60489876e3428c023859dc70b33bf305c9a838cbd"
	sum := sha256.New()
	for _, board := range deal.Journey[:released] {
		fmt.Fprintln(sum, board)
	}
	got := hex.EncodeToString(sum.Sum(nil))
	if got != want {
		t.Errorf("the first %d boards have checksum %s: players' stars would move to other boards", released, got)
	}
}

func TestOnlyJourneyBoardsHaveANumber(t *testing.T) {
	for i, board := range deal.Journey {
		if deal.JourneyNumber(board) != i+1 {
			t.Errorf("board %d, %v, has number %d", i+1, board, deal.JourneyNumber(board))
		}
		if deal.IsPreset(board.Kind()) {
			t.Errorf("%v is of a preset kind, so it might be dealt or be a daily", board)
		}
	}
	for _, l := range lesson.All {
		if deal.JourneyNumber(l.Board.ID) != 0 {
			t.Errorf("the board of lesson %q has a number", l.ID)
		}
	}
}

func parEfforts(b *judge.Board) []solver.Effort { return solver.Efforts(b.After(b.ParRoute)) }

func TestJourneyBoardsSuitTheirChapters(t *testing.T) {
	easy, medium, hard := solver.Easy, solver.Medium, solver.Hard
	chapters := []struct {
		levels []solver.Level
		// A side of 12 is the most that leaves cells of 24 px on a 320×568 phone.
		leastSide, mostSide   int
		leastSpare, mostSpare int
		freeShare             float64
		narrow                bool
	}{
		{[]solver.Level{easy}, 5, 7, 10, 12, 0.80, false},
		{[]solver.Level{easy}, 7, 9, 10, 12, 0.50, false},
		{[]solver.Level{medium}, 6, 8, 10, 12, 0.45, false},
		{[]solver.Level{medium, hard}, 7, 10, 2, 6, 0.45, false},
		{[]solver.Level{hard}, 5, 12, 10, 12, 0.40, true},
		{[]solver.Level{hard}, 8, 12, 10, 12, 0.30, false},
		{[]solver.Level{solver.Expert}, 8, 12, 10, 12, 0.40, false},
	}
	for i, board := range deal.Journey {
		want, b, kind := chapters[i/deal.ChapterLength], judge.NewBoard(board), board.Kind()
		short, long := min(kind.Rows(), kind.Cols()), max(kind.Rows(), kind.Cols())
		share, spare := deal.FreeShare(parEfforts(b)), kind.MaxMoves()-b.Par
		t.Logf("%2d %-20v %-6s par %d, %2d to spare, thought %2d, %.0f%% free", i+1, board, b.Level, b.Par, spare, thought(b), 100*share)
		if !slices.Contains(want.levels, b.Level) || share > want.freeShare {
			t.Errorf("%v is %q with a free share of %.2f, want %+v", board, b.Level, share, want)
		}
		if spare < want.leastSpare || spare > want.mostSpare {
			t.Errorf("%v has %d moves to spare, want %+v", board, spare, want)
		}
		if short < want.leastSide || long > want.mostSide || want.narrow && long < 2*short {
			t.Errorf("%v has the wrong size, want %+v", board, want)
		}
	}
}

func TestTheFreeShareFallsToAHalfInTheFirstChapter(t *testing.T) {
	var shares []float64
	for _, board := range deal.Journey[:deal.ChapterLength] {
		shares = append(shares, deal.FreeShare(parEfforts(judge.NewBoard(board))))
	}
	falling := slices.IsSortedFunc(shares, func(a, b float64) int { return cmp.Compare(b, a) })
	if !falling || shares[len(shares)-1] > 0.5 {
		t.Errorf("the free shares are %.2f", shares)
	}
}

// thought scores the steps of the par route: 1 for a single count, 3 for a pair and 5 for more.
func thought(b *judge.Board) (sum int) {
	points := map[solver.Effort]int{solver.SingleEffort: 1, solver.PairEffort: 3, solver.DeepEffort: 5}
	for _, effort := range parEfforts(b) {
		sum += points[effort]
	}
	return sum
}

func TestThoughtRisesThroughAChapterAndEasesAtTheNext(t *testing.T) {
	for i := 1; i < len(deal.Journey); i++ {
		before, now := thought(judge.NewBoard(deal.Journey[i-1])), thought(judge.NewBoard(deal.Journey[i]))
		ok := now > before
		if i%deal.ChapterLength == 0 {
			ok = now < before && 4*now >= 3*before
		}
		if !ok {
			t.Errorf("thought goes from %d to %d at board %d", before, now, i+1)
		}
	}
}

func TestTheExpertChapterRisesInDeepStepsAndRepeatsNoPattern(t *testing.T) {
	var deepSteps []int
	met := map[string]game.BoardID{}
	for _, board := range deal.Journey[6*deal.ChapterLength:][:deal.ChapterLength] {
		b := judge.NewBoard(board)
		deepSteps = append(deepSteps, len(slices.DeleteFunc(parEfforts(b), func(e solver.Effort) bool { return e != solver.DeepEffort })))
		patterns := deal.Patterns(b.Field, b.ParRoute)
		if len(patterns) == 0 || !solver.Fair(b.Field, solver.Expert) {
			t.Errorf("%v is not a fair Expert board", board)
		}
		for _, pattern := range patterns {
			if other, ok := met[pattern]; ok {
				t.Errorf("%v and %v both turn on %s", other, board, pattern)
			}
			met[pattern] = board
		}
	}
	if deepSteps[0] != 1 || !slices.IsSorted(deepSteps) || slices.Max(deepSteps) < 3 {
		t.Errorf("the boards have %v deep steps", deepSteps)
	}
}

func TestJourneyNeighboursDifferInShape(t *testing.T) {
	shape := func(b game.BoardID) int { return cmp.Compare(b.Kind().Rows(), b.Kind().Cols()) }
	for i := 1; i < len(deal.Journey); i++ {
		if shape(deal.Journey[i-1]) == shape(deal.Journey[i]) {
			t.Errorf("%v and %v are both square, both wide or both tall", deal.Journey[i-1], deal.Journey[i])
		}
	}
}

func TestSingleCountsCrossOnlyTheFirstTwoChapters(t *testing.T) {
	for i, board := range deal.Journey {
		crossed := singlesCross(board.Field())
		if crossed != (i < 2*deal.ChapterLength) {
			t.Errorf("single counts cross board %d, %v: %t", i+1, board, crossed)
		}
	}
}

// singlesCross visits every cell that single counts prove safe, with no move limit.
// It shares no code with the solver.
func singlesCross(field game.Field) bool {
	kind, mines := field.ID().Kind(), field.Mines()
	var visited, proved game.CellSet // A proved cell is known to be safe, or known to be a mine.
	visited.Add(game.Start())
	for before := 0; visited.Len()+proved.Len() > before; {
		before = visited.Len() + proved.Len()
		for c := range kind.Cells() {
			if kind.InClearCorner(c) {
				proved.Add(c)
			}
			for _, dir := range game.Dirs() {
				if proved.Has(c) && !mines.Has(c) && visited.Has(c.Step(dir)) {
					visited.Add(c)
				}
			}
			if visited.Has(c) {
				proveAround(field, c, &proved)
			}
		}
	}
	return visited.Has(kind.Goal())
}

// proveAround settles a count's unknown cells if they are all safe or all mines.
func proveAround(field game.Field, count game.Cell, proved *game.CellSet) {
	mines := field.Mines()
	var unknowns []game.Cell
	for c := range field.ID().Kind().Cells() {
		if c.Touches(count) && !proved.Has(c) {
			unknowns = append(unknowns, c)
		}
	}
	if slices.ContainsFunc(unknowns, func(c game.Cell) bool { return mines.Has(c) != mines.Has(unknowns[0]) }) {
		return
	}
	for _, c := range unknowns {
		proved.Add(c)
	}
}

func TestFlawlessWalkersEarnThreeStarsOnTheJourney(t *testing.T) {
	const walkers = 1000
	for _, board := range deal.Journey {
		t.Run(board.String(), func(t *testing.T) {
			b, judged := judge.NewBoard(board), map[game.Route]bool{}
			depths := b.Level.Depths()
			ties := rand.New(rand.NewPCG(2027, 48)) // The generator seeds its ties from the board.
			for i := range walkers {
				depth := depths[i%len(depths)]
				route, crossed := solver.FlawlessWalk(b.Field, depth, ties)
				if !crossed {
					t.Fatalf("a walker at depth %v is stuck after %s", depth, route)
				}
				if judged[route] {
					continue
				}
				judged[route] = true
				stars := b.Judge(judge.Attempt{Route: route, Number: 1}).Stars
				if stars != judge.MaxStars {
					t.Fatalf("a walker at depth %v earns %d stars for %s", depth, stars, route)
				}
			}
		})
	}
}
