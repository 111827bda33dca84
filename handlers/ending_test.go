package handlers_test

import "testing"

func TestEveryEndingExplainsItself(t *testing.T) {
	parOf42 := newVisitor(t).get("/b/42/review?format=json&par=1&route=" + winning).state().Route
	for _, c := range []struct{ board, route, says string }{
		{"5", "RDRDLDRRULRR", "The last move hit a mine. There was a safe way on."},
		{"42", "DDDDDDRDDRRRLLLUL", "The last move hit a mine. There was a safe way on."},
		{"8", "RDLD", "Nothing showed a better way, so it was bad luck."},
		{"42", winning, "Move 8 was a guess"},
		{"42", "RL" + parOf42, "Move 2 was a detour"},
		{"42", outOfMoves, "You ran out of moves. You could still have won from move 8."},
	} {
		v := newVisitor(t)
		v.walk(c.board, c.route)
		v.current().wantText("#result", c.says)
	}
	newVisitor(t).get("/b/42/review?route="+winning).wantText("#luck", "A route like this gets through 33% of the time.")
}
