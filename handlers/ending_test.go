package handlers_test

import "testing"

func TestEveryEndingExplainsItself(t *testing.T) {
	parOf42 := newVisitor(t).get("/b/42/review?format=json&par=1&route=" + winning).state().Route
	for _, c := range []struct{ board, route, says string }{
		{"5", "RDRDLDRRULRR", "Move 12 hit a mine. That cell's risk was 63%, and row 2, column 4 was proved safe."},
		{"42", "DDDDDDRDDRRRLLLUL", "The numbers proved that cell was a mine"},
		{"8", "RDLD", "and there was no proved-safe way on."},
		{"42", winning, "You crossed in 18 moves, with 2 guesses. A route like this gets through 33% of the time. Move 8 was a gamble."},
		{"42", "RL" + parOf42, "36 moves, 2 over par, with no guesses. Move 2 was a detour."},
		{"42", outOfMoves, "You ran out of moves. The game was lost on move 24, after 12 detours."},
	} {
		v := newVisitor(t)
		v.walk(c.board, c.route)
		v.get("/").wantText("#explanation", c.says).wantCount("#explanation [data-verdict]", len(c.route))
	}
}
