// Journey chooses the boards of the journey, and prints them as the lines of the list
// in game/deal/journey.go. Every run prints the same. From the root:
//
//	go run ./game/deal/internal/journey
package main

import (
	"cmp"
	"fmt"
	"log"
	"slices"

	"minefield/game/deal"
	"minefield/game/solver"
)

// A pool holds the candidates for one slot.
type pool struct {
	level      solver.Level
	candidates []*candidate
}

func main() {
	var pools []pool
	for _, chapter := range plan {
		for _, s := range chapter.slots {
			found, err := s.candidates(chapter.seeds)
			if err != nil {
				log.Fatal(err)
			}
			pools = append(pools, pool{s.level, found})
			log.Printf("board %d has %d candidates", len(pools), len(found))
		}
	}
	chosen, err := choose(pools)
	if err != nil {
		log.Fatal(err)
	}
	for i, c := range chosen {
		fmt.Printf("%q, // %d: %s, par %d, thought %d, %.0f%% free\n", c.board, i+1, pools[i].level, c.par, c.thought, 100*c.freeShare)
	}
}

// choose returns the cheapest sequence whose boards all pass the check by many walkers.
// That check is slow, so only boards that have been chosen are put to it.
func choose(pools []pool) ([]*candidate, error) {
	passed := map[*candidate]bool{}
	for {
		chosen, err := cheapest(pools)
		if err != nil {
			return nil, err
		}
		allPassed := true
		for i, c := range chosen {
			passed[c] = passed[c] || deal.AllCross(c.board.Field(), pools[i].level, checkingWalkers, checkingStream)
			if !passed[c] {
				pools[i].candidates = slices.DeleteFunc(pools[i].candidates, func(other *candidate) bool { return other == c })
				allPassed = false
			}
		}
		if allPassed {
			return chosen, nil
		}
	}
}

// A sequence has a candidate for each of the slots so far.
type sequence struct {
	chosen []*candidate
	cost   float64
}

// cheapest finds a sequence of low cost by dynamic programming. Taking the best
// board for each slot in turn could leave none that may follow it.
func cheapest(pools []pool) ([]*candidate, error) {
	best := []sequence{{}} // It has the cheapest sequence that ends at each candidate, in order of cost.
	for i, p := range pools {
		var longer []sequence
		for _, c := range p.candidates {
			j := slices.IndexFunc(best, func(s sequence) bool { return s.mayTake(c) })
			if j >= 0 {
				longer = append(longer, sequence{append(slices.Clone(best[j].chosen), c), best[j].cost + c.cost})
			}
		}
		if len(longer) == 0 {
			return nil, fmt.Errorf("no candidate for board %d can follow the boards before it: try more seeds", i+1)
		}
		slices.SortStableFunc(longer, func(a, b sequence) int { return cmp.Compare(a.cost, b.cost) })
		best = longer
	}
	return best[0].chosen, nil
}

// mayTake reports whether c may come next.
func (s sequence) mayTake(c *candidate) bool {
	index := len(s.chosen)
	if index == 0 {
		return true
	}
	before := s.chosen[index-1]
	switch {
	case c.course == before.course:
		return false
	case slices.ContainsFunc(s.chosen[max(index-2, 0):], func(other *candidate) bool { return other.opening == c.opening }):
		return false // A few openings rank best, and would otherwise start most boards.
	case slices.ContainsFunc(s.chosen, func(other *candidate) bool { return other.board.Seed() == c.board.Seed() }):
		return false // One seed can lay much the same mines on two sizes.
	case index%deal.ChapterLength == 0: // A new idea starts a little easier.
		return c.thought < before.thought && 4*c.thought >= 3*before.thought
	case index < deal.ChapterLength && (c.freeShare > before.freeShare || c.freeShare < 0.4):
		return false // The first chapter's free share falls to a half, and not much further.
	}
	return c.thought > before.thought
}
