package handlers_test

import (
	"fmt"
	"strings"
	"testing"
)

type hinted struct {
	Par       *int
	Level     *string
	HintsUsed int `json:"hints_used"`
	Hint      *struct {
		Dir, Reason string
		Target      [2]int
		Risk        float64
		Clues       [][2]int
		Odds        [][]float64
		Proof       []struct {
			Rule                string
			Counts, Mines, Safe [][2]int
		}
	}
}

func TestThePageShowsPar(t *testing.T) {
	v := newVisitor(t)
	v.get("/b/42").wantText("#counts", "par 34").wantText("#about", "no guess needed").wantCount(".meter .par", 1)
	equal(t, "par", *decode[hinted](v.get("/b/42?format=json")).Par, 34)
	v.get("/b/1").wantText("#about", "may need a guess").wantCount(".meter .par", 0)
	equal(t, "par", decode[hinted](v.get("/b/1?format=json")).Par, nil)
}

func TestNoGuessIsOneClickAwayAndNewGameKeepsIt(t *testing.T) {
	v := newVisitor(t)
	page := v.press(v.get("/b/1-16x16-15-72"), "Deal a no-guess board")
	for range 5 {
		page.wantText("#about", "-16x16-15-72 · no guess needed")
		v.walk(strings.TrimPrefix(page.url.Path, "/b/"), strings.Repeat("RL", 36))
		page = v.press(v.get("/"), "Next game")
	}
	equal(t, "a seed overrides it", v.post("/new", "no_guess=1&seed=1").url.Path, "/b/1")
}

func TestANoGuessSearchThatFailsSaysWhatToChange(t *testing.T) {
	v := newVisitor(t)
	v.post("/new", "no_guess=1&max_moves=20").wantStatus(400).wantText("#error", "raise the move limit to 23").wantCount("[value=medium][checked]", 1)
	v.post("/new", "no_guess=1&rows=20&cols=20&percent=30&max_moves=48").wantStatus(400).wantText("#error", "Try fewer mines")
}

func TestAHintExplainsAndIsCountedOnce(t *testing.T) {
	v := newVisitor(t)
	v.walk("5-5x5-15-20", "DDR")
	v.post("/hint?format=json", "")
	got := decode[hinted](v.post("/hint?format=json", "").wantStatus(200))
	equal(t, "hints used", got.HintsUsed, 1)
	equal(t, "hint", fmt.Sprint(got.Hint.Dir, got.Hint.Target, got.Hint.Risk, got.Hint.Clues), "right[3 3] 0 [[3 1] [3 2]]")
	equal(t, "the odds below", fmt.Sprint(got.Hint.Odds[3][:3]), "[0.5 0.5 0]")

	page := v.press(v.get("/"), "Hint").wantText("#message", "Go right.")
	page.wantCount("[data-is~=clue]", 2).wantCount("[data-is~=target]", 1).wantText("#status", "the 1 at row 3, column 1.")
	v.press(page, "Move right").wantCount("[data-is~=clue]", 0)
	equal(t, "hints used", decode[hinted](v.post("/hint?format=json", "")).HintsUsed, 2)
	equal(t, "hints after a retry", decode[hinted](v.post("/retry?format=json", "")).HintsUsed, 0)
}

func TestFollowingHintsWinsAtPar(t *testing.T) {
	v := newVisitor(t)
	for range 34 {
		v.walk("42", decode[hinted](v.post("/hint?format=json", "board=42")).Hint.Dir[:1])
	}
	v.get("/").wantText("#explanation", "34 moves, exactly par, with no guesses").wantCount(`[aria-label="34 safe; 34 hints"]`, 1)
	v.post("/hint?format=json", "").wantRefusal(409, "game_over")
}

func TestAHintSaysWhenAGuessIsNeededOrAllIsLost(t *testing.T) {
	v := newVisitor(t)
	v.walk("8", "RDL")
	v.post("/hint", "").wantText("#message", "A guess is needed", "risk of a mine")

	v.walk("7-5x5-0-8", "RL")
	equal(t, "hints used", decode[hinted](v.post("/hint?format=json", "").wantStatus(409)).HintsUsed, 0)
	v.post("/hint", "").wantText("#message", "can no longer be won", "Try again")
	v.post("/hint?format=json", "board=598").wantRefusal(409, "unwinnable")
}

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
