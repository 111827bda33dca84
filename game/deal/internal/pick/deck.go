package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

// firstDeckSeed keeps ids short enough to read aloud, and apart from those that people type by hand.
const firstDeckSeed = 100_000

// A list is what the deck asks of one preset at one level.
type list struct {
	mostFree float64
	boards   int
	walkers  int // This many must cross at each depth.
}

// lists is keyed by the name of each list's file.
var lists = map[string]list{
	"classic-easy": {0.70, 1000, 100}, "classic-medium": {0.50, 1000, 100}, "classic-hard": {0.50, 1000, 100}, "classic-expert": {0.55, 500, 100},
	"dense-easy": {0.70, 300, 100}, "dense-medium": {0.50, 300, 100}, "dense-hard": {0.50, 300, 100}, "dense-expert": {0.55, 300, 100},
	"large-easy": {0.70, 300, 100}, "large-medium": {0.60, 300, 100}, "large-hard": {0.60, 300, 100},
	"large-expert": {0.65, 100, 500}, // A hundred walkers let too many of its dead ends through.
	"small-easy":   {0.75, 300, 100}, "small-medium": {0.67, 300, 100},
	"small-hard": {0.60, 140, 100}, // Seventeen million seeds gave only 145 such fields.
}

// writeList writes the seeds of one of the deck's lists as it finds them.
func writeList(out io.Writer, name string, l list) error {
	preset, level, _ := strings.Cut(name, "-")
	kind, _ := game.Preset(preset)
	// A small field has so few layouts that many seeds lay the same mines. Each is tried once.
	tried := map[game.CellSet]bool{}
	for seed, listed := uint32(firstDeckSeed), 0; listed < l.boards; seed++ {
		field := kind.BoardID(seed).Field()
		if tried[field.Mines()] {
			continue
		}
		if kind == game.Small() {
			tried[field.Mines()] = true
		}
		if !l.suits(field, solver.Level(level)) {
			continue
		}
		listed++
		if _, err := fmt.Fprintln(out, seed); err != nil {
			return err
		}
	}
	return nil
}

// suits makes the cheapest tests first.
func (l list) suits(field game.Field, level solver.Level) bool {
	if !deal.HasItsMines(field) || !solver.Fair(field, level) {
		return false
	}
	efforts := parEfforts(field)
	lastThird := efforts[len(efforts)-len(efforts)/3:]
	return deal.FreeShare(efforts) <= l.mostFree &&
		slices.ContainsFunc(lastThird, func(e solver.Effort) bool { return e.AtLeast(solver.SingleEffort) }) &&
		deal.AllCross(field, level, l.walkers, walkersStream)
}
