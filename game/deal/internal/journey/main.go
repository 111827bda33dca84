// Journey chooses the boards of the journey, and prints them as the lines of the list
// in game/deal/journey.go. Every run prints the same. From the root:
//
//	go run ./game/deal/internal/journey
//
// The plan sets each board's size, level, thought and share of free cells. Among the fair
// boards that suit it, the search prefers those nearest the planned thought, with the
// shortest runs of free moves. No people have playtested the result.
//
// With -keep 48 it keeps the first 48 boards as they are, and searches only for the rest.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"slices"

	"minefield/game/deal"
	"minefield/game/solver"
)

// A pool holds the candidates for one slot.
type pool []*candidate

func main() {
	keep := flag.Int("keep", 0, "how many of the listed `boards` to keep")
	flag.Parse()
	var pools []pool
	for _, chapter := range plan {
		for _, s := range chapter.slots {
			if len(pools) < min(*keep, len(deal.Journey)) {
				field := deal.Journey[len(pools)].Field()
				par, _ := solver.Par(field)
				pools = append(pools, pool{s.measure(field, par)})
				continue
			}
			found, err := s.candidates(chapter.seeds)
			if err != nil {
				log.Fatal(err)
			}
			pools = append(pools, found)
			log.Printf("board %d has %d candidates", len(pools), len(found))
		}
	}
	favourRarePatterns(slices.Concat(pools...))
	chosen, err := choose(pools)
	if err != nil {
		log.Fatal(err)
	}
	for i, c := range chosen {
		fmt.Printf("%q, // %d: %s, par %d, thought %d, %d deep, %.0f%% free\n", c.board, i+1, c.level, c.par, c.thought, c.deepSteps, 100*c.freeShare)
	}
}

// favourRarePatterns leaves the common patterns for the last boards, which have few candidates.
func favourRarePatterns(all pool) {
	const costOfSharing = 0.1
	all = slices.DeleteFunc(all, func(c *candidate) bool { return c.level != expert })
	for _, c := range all {
		for _, other := range all {
			if c.sharesAPattern(other) {
				c.cost += costOfSharing
			}
		}
	}
}

// choose returns the cheapest sequence whose boards all pass the check by many walkers.
// That check is slow, so only boards that are chosen, and not yet listed, are put to it.
func choose(pools []pool) ([]*candidate, error) {
	passed := map[*candidate]bool{}
	for {
		chosen, err := cheapest(pools)
		if err != nil {
			return nil, err
		}
		allPassed := true
		for i, c := range chosen {
			passed[c] = passed[c] || deal.JourneyNumber(c.board) != 0 || deal.AllCross(c.board.Field(), c.level, checkingWalkers, checkingStream)
			if !passed[c] {
				pools[i] = slices.DeleteFunc(pools[i], func(other *candidate) bool { return other == c })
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
	best := []sequence{{}} // It has the cheapest sequences that end at each candidate, in order of cost.
	for i, p := range pools {
		var longer []sequence
		for _, c := range p {
			room := 1
			if c.level == expert { // Any earlier pattern can bar a board, so the cheapest way here is not enough.
				room = 5000
			}
			for _, s := range best {
				if room > 0 && s.mayTake(c) {
					longer, room = append(longer, sequence{append(slices.Clone(s.chosen), c), s.cost + c.cost}), room-1
				}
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
	case c.level == expert && c.deepSteps != deepSteps[index%deal.ChapterLength], slices.ContainsFunc(s.chosen, c.sharesAPattern):
		return false
	case index%deal.ChapterLength == 0: // A new idea starts a little easier.
		return c.thought < before.thought && 4*c.thought >= 3*before.thought
	case index < deal.ChapterLength && (c.freeShare > before.freeShare || c.freeShare < 0.4):
		return false // The first chapter's free share falls to a half, and not much further.
	}
	return c.thought > before.thought
}

func (c *candidate) sharesAPattern(other *candidate) bool {
	return c.level == expert && other.level == expert && slices.ContainsFunc(c.patterns, func(p string) bool { return slices.Contains(other.patterns, p) })
}
