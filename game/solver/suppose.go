package solver

import (
	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// shortSupposition is the most counts that a dealt board asks a person to hold in mind at once.
const shortSupposition = 4

// A Supposition takes a cell as a mine, or as safe, and applies [Single] until some
// count cannot have its mines. That proves the opposite of the cell.
type Supposition struct {
	Cell game.Cell
	Mine bool
	// Links are the single deductions that would follow, in order.
	Links []Deduction
	// Broken is the count that is left with too many mines, or with too little room for them.
	Broken game.Cell
}

// counts lists the counts that the supposition reads, in order.
func (s *Supposition) counts() (all []game.Cell) {
	for _, link := range s.Links {
		all = append(all, link.Counts...)
	}
	return append(all, s.Broken)
}

func (s *Supposition) isLong() bool { return len(s.Links) >= shortSupposition }

func statusOf(mine bool) grid.Status {
	if mine {
		return grid.Mined
	}
	return grid.Safe
}

// A supposer follows suppositions through a set of counts.
type supposer struct {
	counts game.CellSet
	number func(game.Cell) int // It gives the number that a count shows.
}

// findAll returns a supposition, with no spare link, for each cell that one can prove.
func (s supposer) findAll(known *statuses) (found []*Supposition) {
	var cells game.CellSet
	for count := range s.counts.All() {
		for _, step := range grid.Around {
			if spot := grid.At(count) + step; known[spot] == grid.Unknown {
				cells.Add(spot.Cell())
			}
		}
	}
	for cell := range cells.All() {
		for _, mine := range []bool{true, false} {
			if first := s.follow(*known, cell, mine); first != nil {
				needed := fewest(first.counts(), func(counts []game.Cell) bool { return s.only(counts).follow(*known, cell, mine) != nil })
				found = append(found, s.only(needed).follow(*known, cell, mine))
			}
		}
	}
	return found
}

func (s supposer) only(counts []game.Cell) supposer {
	s.counts = game.CellSet{}
	for _, c := range counts {
		s.counts.Add(c)
	}
	return s
}

// follow returns nil if the supposition breaks no count. It goes breadth first, so that
// the shortest chain is met first.
func (s supposer) follow(known statuses, cell game.Cell, mine bool) *Supposition {
	found := Supposition{Cell: cell, Mine: mine}
	known[grid.At(cell)] = statusOf(mine)
	waiting := s.appendTouching(nil, &known, grid.At(cell))
	for checked, next := 0, 0; next < len(waiting); next++ {
		for ; checked < len(waiting); checked++ {
			if unknowns, need := s.read(&known, waiting[checked]); need < 0 || need > unknowns {
				found.Broken = waiting[checked]
				return &found
			}
		}
		count := waiting[next]
		unknowns, need := s.read(&known, count)
		if unknowns == 0 || need != 0 && need != unknowns {
			continue
		}
		link, spots := Deduction{Rule: Single, Counts: []game.Cell{count}}, around(count, &known, grid.Unknown)
		if need == 0 {
			link.Safe = cellsAt(spots)
		} else {
			link.Mines = cellsAt(spots)
		}
		for _, spot := range spots {
			known[spot] = statusOf(need > 0)
			waiting = s.appendTouching(waiting, &known, spot)
		}
		found.Links = append(found.Links, link)
	}
	return nil
}

func (s supposer) appendTouching(counts []game.Cell, known *statuses, spot grid.Spot) []game.Cell {
	for _, step := range grid.Around {
		if count := (spot + step).Cell(); known[spot+step] == grid.Visited && s.counts.Has(count) {
			counts = append(counts, count)
		}
	}
	return counts
}

// read returns how many unknown cells a count has, and how many of them are mines.
func (s supposer) read(known *statuses, count game.Cell) (unknowns, need int) {
	need = s.number(count)
	for _, step := range grid.Around {
		switch known[grid.At(count)+step] {
		case grid.Unknown:
			unknowns++
		case grid.Mined:
			need--
		}
	}
	return unknowns, need
}
