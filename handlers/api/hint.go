package api

import (
	"minefield/game/solver"
	"minefield/web/view"
)

type hint struct {
	Dir    string      `json:"dir"`
	Target [2]int      `json:"target"`
	Risk   float64     `json:"risk"`
	Clues  [][2]int    `json:"clues"`
	Odds   [][]float64 `json:"odds"`
	Reason string      `json:"reason"`
	Proof  []deduction `json:"proof"`
}

type deduction struct {
	Rule   solver.Rule `json:"rule"`
	Counts [][2]int    `json:"counts"`
	Mines  [][2]int    `json:"mines"`
	Safe   [][2]int    `json:"safe"`
}

func newHint(h *view.Hint) *hint {
	proof := make([]deduction, len(h.Proof))
	for i, d := range h.Proof {
		proof[i] = deduction{Rule: d.Rule, Mines: pairs(d.Mines), Safe: pairs(d.Safe)}
		for _, c := range d.Counts {
			proof[i].Counts = append(proof[i].Counts, pair(c))
		}
	}
	return &hint{h.Dir.String(), pair(h.Target), h.Risk, pairs(h.Clues), h.Odds, h.Whole.String(), proof}
}
