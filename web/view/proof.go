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
		return words.New("proof.look_pair", "A", count(s, 0, false), "B", count(s, 1, false))
	}
	return words.New("proof.look_deep", "Count", len(s.Counts))
}

// deduction tells one step, in the numbers that the player sees.
func deduction(s judge.ProofStep) words.Message {
	switch {
	case s.Supposed.Phase != 0:
		return supposition(s)
	case s.Rule == solver.Single:
		return single(s)
	case s.Rule == solver.Pair:
		return pair(s)
	}
	return words.New("proof.deep", "Counts", len(s.Counts), "Mines", s.Mines.Len(), "Safe", s.Safe.Len())
}

func supposition(s judge.ProofStep) words.Message {
	switch phase, mines := s.Supposed.Phase, s.Supposed.NewMines.Len(); {
	case phase == judge.Supposes:
		return words.New("suppose.start", "Mine", mines > 0)
	case phase == judge.Follows && mines > 0:
		return words.New("suppose.no_room", "Seen", s.Seen[0], "Count", mines)
	case phase == judge.Follows:
		return words.New("suppose.full", "Count", s.Seen[0])
	case phase == judge.Breaks && s.Needs[0] < 0:
		return words.New("suppose.too_many", "Seen", s.Seen[0])
	case phase == judge.Breaks:
		return words.New("suppose.too_few", "Count", s.Seen[0])
	}
	return words.New("suppose.wrong", "Mine", s.Mines.Len() > 0)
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
	a, b, mines, safe := count(s, 0, true), count(s, 1, true), s.Mines.Len(), s.Safe.Len()
	if mines == 0 {
		return words.New("proof.pair_safe", "A", a, "B", count(s, 1, false), "Count", s.Needs[0], "Safe", safe)
	}
	sentences := words.Join(words.New("proof.pair_limit", "B", b, "Count", s.Needs[1]), words.New("proof.pair_mines", "A", a, "Count", mines))
	if safe > 0 {
		sentences = words.Join(sentences, words.New("proof.pair_rest", "Count", safe))
	}
	return sentences
}

// count names one count of a pair, by its side if the other has the same number.
func count(s judge.ProofStep, i int, startsSentence bool) words.Message {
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
	return words.New(id, "Seen", s.Seen[i], "Start", startsSentence)
}

// countPlaces says where a step's counts are, for those who cannot see their rings.
func countPlaces(s judge.ProofStep) (all words.Message) {
	for i, c := range s.Counts {
		all = words.Join(all, words.New("proof.count_at", "Seen", s.Seen[i], "Cell", c))
	}
	return all
}

// findings says which cells a step proves or supposes.
func findings(s judge.ProofStep) words.Message {
	return words.Join(cells(s.Shared, "proof.shared_at"), cells(s.Mines, "proof.mines_at"), cells(s.Safe, "proof.safe_at"),
		cells(s.Supposed.NewMines, "suppose.mines_at"), cells(s.Supposed.NewSafe, "suppose.safe_at"))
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

// wholeProof tells every step of a proof at once, for programs.
func wholeProof(proof judge.Proof) (all words.Message) {
	for _, step := range proof {
		all = words.Join(all, countPlaces(step), deduction(step), findings(step))
	}
	return all
}
