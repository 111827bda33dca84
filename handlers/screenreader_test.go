package handlers_test

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"minefield/game"
)

// This player reads only the cells' labels, and steps only next to a zero or
// into the goal's corner.
func TestAGameCanBeWonFromAccessibleTextAlone(t *testing.T) {
	v := newVisitor(t).havingWon()
	label := regexp.MustCompile(`^Row (\d+), column (\d+): (you are here, )?(0 mines|always clear|the goal)?`)
	page := v.get("/b/1-5x5-15-20")
	for moves := 1; page.find("#headline").Length() == 0; moves++ {
		if moves > 20 {
			t.Fatal("the game has outlasted its moves")
		}
		var at game.Cell
		var zeros, corner game.CellSet
		for _, cell := range page.find("[role=cell]").EachIter() {
			m := label.FindStringSubmatch(cell.AttrOr("aria-label", ""))
			row, _ := strconv.Atoi(m[1])
			col, _ := strconv.Atoi(m[2])
			c := game.Cell{Row: row, Col: col}
			if m[3] != "" {
				at = c
			}
			if m[4] == "0 mines" {
				zeros.Add(c)
			} else if m[4] != "" {
				corner.Add(c)
			}
		}
		page.wantText("[role=status]", fmt.Sprintf("Row %d, column %d", at.Row, at.Col), fmt.Sprint(21-moves, " moves left"))
		dir := game.Down
		if to := at.Step(dir); to.Row > 5 || zeros.Around(to) == 0 && !corner.Has(to) {
			dir = game.Right
		}
		page = v.press(page, "Move "+dir.String())
	}
	page.wantText("[role=status]", "You won!")
}
