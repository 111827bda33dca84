package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

const (
	// thoughtRange is how far from a slot's aim a candidate may be.
	thoughtRange = 5
	// A few walkers rank every candidate. Many more check the chosen ones, so that
	// even a dead end that few walkers meet is found.
	rankingWalkers, checkingWalkers = 12, 3000
	checkingStream                  = 2 // Dealing used random stream 0 and ranking used 1, so these walkers are fresh.
)

// A candidate is a fair board that meets a slot's rules, with the figures of its par route.
type candidate struct {
	board        game.BoardID
	level        solver.Level
	par, thought int
	freeShare    float64
	course       string
	opening      int
	deepSteps    int
	patterns     []string // See [deal.Patterns].
	// cost ranks the candidates for a slot, the lowest first.
	cost float64
}

// candidates returns the boards that suit the slot, each with its move limit fitted to its par.
func (s slot) candidates(seeds uint32) ([]*candidate, error) {
	// The mines do not depend on the limit, so the search can use an ample one.
	roomy, err := game.NewKind(s.rows, s.cols, s.percent, 3*(s.rows+s.cols))
	if err != nil {
		return nil, err
	}
	var found []*candidate
	for _, seed := range s.fairSeeds(roomy, seeds) {
		par, _ := solver.Par(roomy.BoardID(seed).Field())
		kind, err := game.NewKind(s.rows, s.cols, s.percent, len(par)+s.spare)
		if err != nil {
			return nil, err
		}
		field := kind.BoardID(seed).Field()
		c := s.measure(field, par)
		// The hints of an Expert board depend on its move limit.
		if c != nil && (s.level != expert || solver.Fair(field, expert)) && !slices.Contains(dull, c.board.String()) {
			found = append(found, c)
		}
	}
	return found, nil
}

// fairSeeds tries the seeds from 1 upward, so that ids are short.
func (s slot) fairSeeds(kind game.Kind, seeds uint32) (fair []uint32) {
	for seed := uint32(1); seed <= seeds; seed++ {
		field := kind.BoardID(seed).Field()
		_, hasRoute := field.Shortest()
		if hasRoute && deal.HasItsMines(field) && solver.Fair(field, s.level) {
			fair = append(fair, seed)
		}
	}
	return fair
}

// measure returns nil for a board that does not suit the slot.
func (s slot) measure(field game.Field, par game.Route) *candidate {
	efforts := effortsOf(field, par)
	c := &candidate{
		board: field.ID(), level: s.level, par: len(par), thought: thought(efforts),
		freeShare: deal.FreeShare(efforts), course: course(field.ID().Kind(), par), opening: opening(field),
	}
	offAim := math.Abs(float64(c.thought - s.thought))
	if offAim > thoughtRange || c.freeShare > float64(s.freePercent)/100 {
		return nil
	}
	// Few players take the par route, so the routes of other walkers must be as rich.
	// They use only the rules that the level needs, as a person would.
	ties := rand.New(rand.NewPCG(uint64(c.board.Seed()), 1))
	for range rankingWalkers {
		route, crossed := solver.FlawlessWalk(field, s.level.Depths()[0], ties)
		if !crossed {
			return nil
		}
		walked := effortsOf(field, route)
		c.cost += math.Abs(float64(thought(walked)-c.thought))/2 + idleness(walked)
	}
	c.deepSteps = len(slices.DeleteFunc(slices.Clone(efforts), func(e solver.Effort) bool { return e != solver.DeepEffort }))
	c.patterns = deal.Patterns(field, par)
	c.cost = c.cost/rankingWalkers + idleness(efforts) + offAim
	return c
}

func effortsOf(field game.Field, route game.Route) []solver.Effort {
	g, _ := field.Replay(route) // A walker's route is always legal.
	return solver.Efforts(g)
}

var points = map[solver.Effort]int{solver.SingleEffort: 1, solver.PairEffort: 3, solver.DeepEffort: 5}

// thought is the measure that rises through a chapter.
func thought(efforts []solver.Effort) (sum int) {
	for _, effort := range efforts {
		sum += points[effort]
	}
	return sum
}

// idleness is the longest run of steps that take no thought, plus a little for each step back.
func idleness(efforts []solver.Effort) float64 {
	run, longest, back := 0, 0, 0
	for _, effort := range efforts {
		run++
		if points[effort] > 0 {
			run = 0
		}
		if effort == solver.BackEffort {
			back++
		}
		longest = max(longest, run)
	}
	return float64(longest) + float64(back)/4
}

// course says whether a route runs mostly above the diagonal, below it or along it.
func course(kind game.Kind, route game.Route) string {
	const margin = 0.12
	offset := 0.0
	for _, c := range route.Steps() {
		offset += float64(c.Col-1)/float64(kind.Cols()-1) - float64(c.Row-1)/float64(kind.Rows()-1)
	}
	offset /= float64(len(route))
	switch {
	case offset > margin:
		return "above"
	case offset < -margin:
		return "below"
	}
	return "along"
}

// opening identifies the pattern of mines round the start's corner, which decides the
// first deductions. Mirror images count as one, since they are solved alike.
func opening(field game.Field) int {
	mines := field.Mines()
	pattern, mirrored := 0, 0
	for i, c := range []game.Cell{{Row: 1, Col: 3}, {Row: 2, Col: 3}, {Row: 3, Col: 3}, {Row: 3, Col: 2}, {Row: 3, Col: 1}} {
		if mines.Has(c) {
			pattern |= 1 << i
			mirrored |= 1 << (4 - i)
		}
	}
	return min(pattern, mirrored)
}
