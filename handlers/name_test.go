package handlers_test

import (
	"strings"
	"testing"
)

func TestTheFirstShareAsksForANameOnce(t *testing.T) {
	for _, c := range []struct{ answer, challenger string }{{"name=Ana", "Ana"}, {"name=Ana&skip=1", "A friend"}, {"name=", "A friend"}} {
		v := newVisitor(t)
		v.walk("42", winning)
		v.get("/b/42").wantCount("#sheet #ask-name", 1)
		v.get("/b/42/share").wantCount("#ask-name", 1).wantCount("main [name=name]", 1)
		link := v.post("/name?format=fragment", "board=42&"+c.answer).wantCount("#ask-name", 0).text("#summary a")
		newVisitor(t).havingWon().get(link).wantText("#message", c.challenger+" challenges you.")

		v.walk("1", outOfMoves)
		v.get("/b/1").wantCount("#sheet", 1).wantCount("#ask-name", 0)
		v.get("/b/1/share").wantCount("#ask-name", 0).wantCount("main [name=name]", 1)
	}
}

func TestSkipInAnOlderTabKeepsTheName(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", winning)
	older := v.get("/b/42")
	v.post("/name", "name=Ana")
	v.press(older, "Skip").wantCount("[name=name][value=Ana]", 1)
}

func TestARefusedNameIsKeptInItsBoxAndAskedForAgain(t *testing.T) {
	v, long := newVisitor(t), strings.Repeat("x", 25)
	v.walk("42", winning)
	v.post("/name?format=fragment", "board=42&name="+long).wantStatus(400).wantText("#problem", "too long")
	v.post("/name", "board=42&name="+long).wantCount("main [name=name]", 1).wantCount("main [value="+long+"]", 1)
	v.get("/b/42").wantCount("#ask-name", 1)
}

func TestNamingYourselfInATableKeepsTheFormat(t *testing.T) {
	table := newVisitor(t).post("/name?format=json", "board=42&in_table=1&name=Ana")
	equal(t, "the board", table.state().Board, "42")
}
