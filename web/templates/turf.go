package templates

import (
	"context"
	"fmt"
	"strings"

	"minefield/game"
)

const maxSide = 20

// places begin each cell's label.
var places = func() (all [maxSide + 1][maxSide + 1]string) {
	for row := range all {
		for col := range all[row] {
			all[row][col] = fmt.Sprintf("Row %d, column %d: ", row, col)
		}
	}
	return all
}()

// A turfRow is a row of bare cells, drawn once. Most cells on any board are
// bare, so a move copies runs of them and draws only the rest.
type turfRow struct {
	html string
	ends [maxSide + 1]int // where each column's cell ends in html
}

var turf = func() (rows [maxSide + 1]turfRow) {
	for row := range rows {
		var html strings.Builder
		for col := 1; col <= maxSide; col++ {
			_ = bareCell(places[row][col]).Render(context.Background(), &html) // a Builder cannot fail
			rows[row].ends[col] = html.Len()
		}
		rows[row].html = html.String()
	}
	return rows
}()

// bareRun returns the bare cells from c to the right, and the first column after them.
func (f *Field) bareRun(c game.Cell) (html string, next int) {
	row, first := &turf[c.Row], c.Col
	for c.Col <= f.Window.Kind().Cols() && f.bare(c) {
		c.Col++
	}
	return row.html[row.ends[first-1]:row.ends[c.Col-1]], c.Col
}

func (f *Field) bare(c game.Cell) bool {
	if _, visited := f.Window.Count(c); visited || f.Flags.Has(c) || f.Mines.Has(c) {
		return false
	}
	_, hasOdds := f.Odds[c]
	return !hasOdds && c != f.Target && !c.Touches(f.Window.Position()) && !f.Window.Kind().InClearCorner(c)
}
