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
	v := newVisitor(t)
	label := regexp.MustCompile(`^Row (\d+), column (\d+): (you are here, )?(0 mines|always clear|the goal)?`)
	page := v.get("/b/1-5x5-15-20")
	for moves := 1; page.find("#headline").Length() == 0; moves++ {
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

func TestTheManifestStartsAtTheRoot(t *testing.T) {
	v := newVisitor(t)
	manifest := decode[struct {
		Start string `json:"start_url"`
		Icons []struct{ Src, Type string }
	}](v.get(v.get("/help").find("[rel=manifest]").AttrOr("href", "")))
	equal(t, "start", manifest.Start, "/")
	equal(t, "icons", len(manifest.Icons), 2)
	for _, icon := range manifest.Icons {
		equal(t, icon.Src, v.get(icon.Src).wantStatus(200).header.Get("Content-Type"), icon.Type)
	}
}

func TestHelpDrawsItsDeduction(t *testing.T) {
	page := newVisitor(t).get("/help").wantText("main", "Stepping back is normal")
	for _, label := range []string{
		"Row 3, column 1: 1 mine nearby", "Row 3, column 2: you are here, 1 mine nearby",
		"Row 4, column 1: unvisited, 50% risk", "Row 4, column 2: unvisited, 50% risk", "Row 3, column 3: unvisited, proved safe",
	} {
		page.wantCount(fmt.Sprintf("[role=cell][aria-label^=%q]", label), 1)
	}
}
