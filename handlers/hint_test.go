package handlers_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAHintPointsAndThenProves(t *testing.T) {
	v := newVisitor(t)
	v.walk("50017", "RDRDLL")
	page := v.press(v.press(v.get("/"), "Hint"), "Hint").wantText("#message", "There is a safe way on. Look at the 4 and the 1 together.")
	page.wantCount("[data-is~=clue]", 2).wantCount("[data-is~=target], [data-is~=proved-safe], [data-is~=proved-mine]", 0)

	page = v.press(page, "Show me").wantText("#message", "The 1 allows only one mine in the striped cells. The 4 needs 3 more, so the red cells are mines")
	page.wantCount("[data-is~=proved-mine]", 3).wantCount("[data-is~=shared]", 2).wantCount("[data-is~=odds]", 0)
	page.wantText("#status", "Ringed: the 4 at row 3, column 3.", "Mines: row 4 column 2, row 4 column 3, row 4 column 4.")

	page = v.press(page, "1 of 2 ›").wantText("#message", "This 1 already has its mine, so the ticked cell is safe. Go down.")
	page.wantCount("[data-is~=found-mine]", 3).wantCount(`[data-is~=target][aria-label^="Row 4, column 1"]`, 1)
	v.press(page, "Hint").wantText("#more", "1 of 2")

	got := decode[hinted](v.get("/b/50017?format=json"))
	equal(t, "hints used", got.HintsUsed, 1)
	equal(t, "the proof", fmt.Sprint(got.Hint.Proof), "[{pair [[3 3] [2 3]] [[4 2] [4 3] [4 4]] [[1 3] [1 4]]} {single [[3 1]] [] [[4 1]]}]")
	equal(t, "the text ends", strings.HasSuffix(v.get("/b/50017?format=text").body, "Safe: row 4 column 1. The cell to head for is at row 4, column 1. Go down.\n"), true)
}

func TestAHintBeginsAfterWhatTheFlagsShow(t *testing.T) {
	v := newVisitor(t)
	v.walk("50017", "RDRDLL")
	for _, cell := range []string{"4,2", "4,3", "4,4"} {
		v.post("/flag", "cell="+cell)
	}
	page := v.post("/hint", "").wantText("#message", "Look at the ringed 1.")
	v.press(page, "Show me").wantText("#message", "already has its mine").wantCount("#more", 0)
}

func TestAHintOntoAFlagSaysThatItIsWrong(t *testing.T) {
	v := newVisitor(t)
	v.walk("5-5x5-15-20", "DDR")
	v.post("/flag", "cell=3,3")
	page := v.post("/hint", "").wantText("#message", "Your crossed-out flag is wrong.").wantText("#status", "Crossed out: row 3, column 3.")
	v.press(page, "Show me").wantText("#message", "The left 1", "Clear your flag there, and go right.")
}

func TestOddsAppearOnlyWithAGuessAndAreNeverCertain(t *testing.T) {
	v := newVisitor(t)
	v.walk("8", "RDL")
	page := v.post("/hint", "").wantText("#message", "Each % is the risk of a mine").wantCount("#more", 0)
	equal(t, "the odds", page.text("[data-is~=odds]"), "50 50 50 50")
	page.wantCount("[data-is~=found-safe]", 1)
	equal(t, "steps in its proof", strings.Contains(v.get("/b/8?format=json").body, `"proof":[]`), true)
}

func TestEachRuleHasItsSentence(t *testing.T) {
	for _, c := range []struct{ board, route, says string }{
		{"42", "DD", "The ringed 0 has no mine around it"},
		{"7", "RD", "That is enough for the lower 1 too."},
		{"27510006", "RDRULLD", "The 2 needs one more, so the red cell is a mine."},
		{"70", "DDRUU", "The 4 needs 3 more, so the red cells are mines."},
		{"26", "DDDRUU", "But that is too many mines for this 1."},
		{"876", "RDRDRDLRDLLDUUDDDR", "Try every way to give the"},
		{"42", "", "always clear. The cell to head for is at row 1, column 2. Go"},
		{"7-5x5-0-8", "DD", "no mines. The cell to head for is at row 3, column 2. Go"},
	} {
		v := newVisitor(t)
		v.walk(c.board, c.route)
		if reason := decode[hinted](v.post("/hint?format=json", "board="+c.board)).Hint.Reason; !strings.Contains(reason, c.says) {
			t.Errorf("board %s after %s: %q, want %q", c.board, c.route, reason, c.says)
		}
	}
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
	v.current().wantText("#result", "34 moves", "No wasted move").wantText("#status", "with no guesses and 34 hints")
	v.post("/hint?format=json", "").wantRefusal(409, "game_over")
}

func TestAHintSaysWhenAGuessIsNeededOrAllIsLost(t *testing.T) {
	v := newVisitor(t)
	v.walk("8", "RDL")
	v.post("/hint", "").wantText("#message", "You have to guess", "risk of a mine")

	v.walk("7-5x5-0-8", "RL")
	equal(t, "hints used", decode[hinted](v.post("/hint?format=json", "").wantStatus(409)).HintsUsed, 0)
	v.post("/hint", "").wantText("#message", "can no longer be won", "Carry on")
	v.post("/hint?format=json", "board=598").wantRefusal(409, "unwinnable")
}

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

func TestAHintCrossesOutTheNoteAndNeverTheMineUnderIt(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", "RDRDRUDRUULLLDDRDLRD")
	v.post("/mark", "cell=5,4")
	for range 4 { // The proof has three pages, after a first glance.
		v.post("/hint", "").wantCount(`[data-is~=wrong] [href$=tick]`, 1).wantCount(`[data-is~=wrong] [href$=mine]`, 0)
	}
}

func TestAHintNamesAnyNoteThatTheCountsDisprove(t *testing.T) {
	for _, c := range []struct{ action, cell, says, place string }{
		{"/mark", "5,4", "Your crossed-out safe mark is on a mine.", "Crossed out: row 5, column 4."},
		{"/flag", "9,9", "Your crossed-out flag is wrong.", "Crossed out: row 9, column 9."},
	} {
		v := newVisitor(t)
		v.walk("42", "RDRDRUDRUULLLDDRDLRD")
		v.post(c.action, "cell="+c.cell)
		v.post("/hint", "").wantText("#status", c.says, c.place).wantCount("[data-is~=wrong]", 1)
		equal(t, "the reason says so", strings.Contains(decode[hinted](v.get("/b/42?format=json")).Hint.Reason, c.says+" "+c.place), true)
	}
}
