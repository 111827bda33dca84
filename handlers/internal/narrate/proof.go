package narrate

import (
	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/proof"
	"minefield/web/words"
)

// Glance points at the counts of a step, and leaves the rest to the player.
func Glance(s proof.Step) words.Message {
	switch s.Rule {
	case solver.Single:
		return words.New("proof.look_single", "Seen", s.Seen[0])
	case solver.Pair:
		return words.New("proof.look_pair", "A", count(s, 0), "B", count(s, 1))
	}
	return words.New("proof.look_deep", "Count", len(s.Counts))
}

// Deduction tells one step, in the numbers that the player sees.
func Deduction(s proof.Step) words.Message {
	switch s.Rule {
	case solver.Single:
		return single(s)
	case solver.Pair:
		return pair(s)
	}
	return words.New("proof.deep", "Counts", len(s.Counts), "Mines", s.Mines.Len(), "Safe", s.Safe.Len())
}

func single(s proof.Step) words.Message {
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

func pair(s proof.Step) words.Message {
	id := "proof.pair_both"
	if s.Safe.Len() == 0 {
		id = "proof.pair_mines"
	} else if s.Mines.Len() == 0 {
		id = "proof.pair_safe"
	}
	return words.New(id, "A", count(s, 0), "B", count(s, 1), "NeedA", need(s, 0), "NeedB", need(s, 1),
		"Found", s.Seen[1]-s.Needs[1], "Mines", s.Mines.Len(), "Safe", s.Safe.Len())
}

func need(s proof.Step, i int) words.Message {
	return words.New("proof.need", "Count", s.Needs[i], "More", s.Needs[i] < s.Seen[i])
}

// count names one count of a pair, by its side if the other has the same number.
func count(s proof.Step, i int) words.Message {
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

// Counts says where a step's counts are, for those who cannot see their rings.
func Counts(s proof.Step) (all words.Message) {
	for i, c := range s.Counts {
		all = words.Join(all, words.New("proof.count_at", "Seen", s.Seen[i], "Cell", c))
	}
	return all
}

// Findings says which cells a step proves.
func Findings(s proof.Step) words.Message {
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
