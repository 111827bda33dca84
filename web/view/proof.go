package view

import (
	"minefield/game"
	"minefield/game/judge"
	"minefield/game/solver"
	"minefield/web/words"
)

// glance points at the counts of a step, and leaves the rest to the player.
func glance(s judge.ProofStep) words.Message {
	switch s.Rule {
	case solver.Single:
		return words.New("proof.look_single", "Seen", s.Seen[0])
	case solver.Pair:
		return words.New("proof.look_pair", "A", count(s, 0), "B", count(s, 1))
	}
	return words.New("proof.look_deep", "Count", len(s.Counts))
}

// deduction tells one step, in the numbers that the player sees.
func deduction(s judge.ProofStep) words.Message {
	switch s.Rule {
	case solver.Single:
		return single(s)
	case solver.Pair:
		return pair(s)
	}
	return words.New("proof.deep", "Counts", len(s.Counts), "Mines", s.Mines.Len(), "Safe", s.Safe.Len())
}

func single(s judge.ProofStep) words.Message {
	switch seen, need := s.Seen[0], s.Needs[0]; {
	case seen == 0:
		return words.New("proof.nought")
	case need == 0:
		return words.New("proof.full", "Count", seen, "Safe", s.Safe.Len())
	case need == seen:
		return words.New("proof.no_room", "Count", seen)
	default:
		return words.New("proof.no_room_left", "Seen", seen, "Count", need)
	}
}

func pair(s judge.ProofStep) words.Message {
	id := "proof.pair_both"
	if s.Safe.Len() == 0 {
		id = "proof.pair_mines"
	} else if s.Mines.Len() == 0 {
		id = "proof.pair_safe"
	}
	return words.New(id, "A", count(s, 0), "B", count(s, 1), "NeedA", need(s, 0), "NeedB", need(s, 1),
		"Found", s.Seen[1]-s.Needs[1], "Mines", s.Mines.Len(), "Safe", s.Safe.Len())
}

func need(s judge.ProofStep, i int) words.Message {
	return words.New("proof.need", "Count", s.Needs[i], "More", s.Needs[i] < s.Seen[i])
}

// count names one count of a pair, by its side if the other has the same number.
func count(s judge.ProofStep, i int) words.Message {
	id, this, other := "proof.count_lower", s.Counts[i], s.Counts[1-i]
	switch {
	case s.Seen[0] != s.Seen[1]:
		id = "proof.count"
	case this.Col < other.Col:
		id = "proof.count_left"
	case this.Col > other.Col:
		id = "proof.count_right"
	case this.Row < other.Row:
		id = "proof.count_upper"
	}
	return words.New(id, "Seen", s.Seen[i])
}

// countPlaces says where a step's counts are, for those who cannot see their rings.
func countPlaces(s judge.ProofStep) (all words.Message) {
	for i, c := range s.Counts {
		all = words.Join(all, words.New("proof.count_at", "Seen", s.Seen[i], "Cell", c))
	}
	return all
}

// findings says which cells a step proves.
func findings(s judge.ProofStep) words.Message {
	return words.Join(cells(s.Shared, "proof.shared_at"), cells(s.Mines, "proof.mines_at"), cells(s.Safe, "proof.safe_at"))
}

func cells(set game.CellSet, id string) words.Message {
	var places []words.Message
	for c := range set.All() {
		places = append(places, words.New("grammar.cell_in_list", "Row", c.Row, "Col", c.Col))
	}
	if places == nil {
		return words.Message{}
	}
	return words.New(id, "Count", len(places), "Cells", words.List(places...))
}

// spoken adds to a sentence what the page of a proof only draws.
func spoken(sentence words.Message, page *judge.ProofPage) words.Message {
	if page.Glance {
		return words.Join(sentence, countPlaces(page.ProofStep))
	}
	return words.Join(countPlaces(page.ProofStep), sentence, findings(page.ProofStep))
}
