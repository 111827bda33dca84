package main

import (
	"slices"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

const (
	mostPar = 34
	// A board that stops one walker in fifty gets past this many about once in 400 times.
	// This is far more than a deal can afford, because a streak needs every day to be crossed.
	walkersPerDepth = 300
	walkersStream   = 1 // solver.Fair has already tried stream 0.
)

// A target is what some days of the week ask of a board and its par route.
type target struct {
	weekdays   []time.Weekday
	level      solver.Level
	leastPairs int
	mostFree   float64
}

// Within a level the stricter target comes first, so that it gets the rare boards.
// Easy needs no limit on pair steps, since a fair Easy board's par route has none.
var targets = []target{
	{[]time.Weekday{time.Tuesday}, solver.Easy, 0, 0.50},
	{[]time.Weekday{time.Monday}, solver.Easy, 0, 0.60},
	{[]time.Weekday{time.Wednesday, time.Thursday}, solver.Medium, 1, 0.50},
	{[]time.Weekday{time.Sunday}, solver.Hard, 4, 0.45},
	{[]time.Weekday{time.Friday, time.Saturday}, solver.Hard, 2, 0.50},
}

// pick returns a seed for each date from first to last, trying seeds upward from
// the one given. Laying mines is much of the cost, so all the dates share one search.
func pick(first, last deal.Day, seed uint32) []uint32 {
	waiting := make([][]deal.Day, len(targets)) // These are each target's dates with no board yet.
	for date := first; date <= last; date++ {
		i := slices.IndexFunc(targets, func(t target) bool { return slices.Contains(t.weekdays, date.Time().Weekday()) })
		waiting[i] = append(waiting[i], date)
	}
	seeds := make([]uint32, last-first+1)
	for left := len(seeds); left > 0; seed++ {
		i, ok := match(game.Classic().BoardID(seed).Field(), waiting)
		if ok {
			seeds[waiting[i][0]-first] = seed
			waiting[i] = waiting[i][1:]
			left--
		}
	}
	return seeds
}

// match returns the index of the first target that a field meets, among those
// with a date waiting. The cheapest tests come first.
func match(field game.Field, waiting [][]deal.Day) (int, bool) {
	if !deal.MinedForADaily(field) {
		return 0, false
	}
	var unfair solver.Level // Neighbouring targets share a level, which is judged only once.
	for i, t := range targets {
		if len(waiting[i]) == 0 || t.level == unfair {
			continue
		}
		if !solver.Fair(field, t.level) {
			unfair = t.level
		} else if t.suitsPar(field) {
			return i, deal.AllCross(field, t.level, walkersPerDepth, walkersStream)
		}
	}
	return 0, false
}

// suitsPar reports whether the par route of a fair field is short enough, and asks for enough thought.
func (t target) suitsPar(field game.Field) bool {
	efforts := parEfforts(field)
	pairs := 0
	for _, effort := range efforts {
		if effort == solver.PairEffort {
			pairs++
		}
	}
	return len(efforts) <= mostPar && pairs >= t.leastPairs && deal.FreeShare(efforts) <= t.mostFree
}

func parEfforts(field game.Field) []solver.Effort {
	par, _ := solver.Par(field)
	walked, _ := field.Replay(par) // A fair field has a par, and a par route is legal.
	return solver.Efforts(walked)
}
