package api

import (
	"fmt"
	"io"

	"minefield/game"
	"minefield/web/view"
)

// Table is a group's results, the best first.
type Table struct {
	Board       string `json:"board"`
	URL         string `json:"url"`
	Results     []row  `json:"results"`
	Damaged     int    `json:"damaged"`
	OtherBoards int    `json:"other_boards"`
}

type row struct {
	Rank      *int        `json:"rank"`
	Name      string      `json:"name"`
	Status    game.Status `json:"status"`
	Moves     int         `json:"moves"`
	Guesses   int         `json:"guesses"`
	Hints     int         `json:"hints"`
	Attempt   int         `json:"attempt"`
	Stars     *int        `json:"stars"`
	ReviewURL string      `json:"review_url,omitempty"`
}

// NewTable is a ranked table.
func NewTable(t *view.Table, urls view.URLs) *Table {
	id := t.Board.ID
	out := &Table{id.String(), urls.Absolute(urls.Table(id, t.Results...)), make([]row, len(t.Rows)), t.Additions.Damaged, t.Additions.OtherBoards}
	for i, r := range t.Rows {
		out.Results[i] = row{nullIfZero(r.Rank), r.Challenge.Name, r.Status, r.Moves, r.Guesses, r.Hints, r.Challenge.Number, nil, ""}
		if !r.Replay {
			out.Results[i].Stars = stars(r.Score)
		}
		if t.Ended {
			out.Results[i].ReviewURL = urls.Review(id, r.Challenge.Route)
		}
	}
	return out
}

// Print writes a line for each result. The name is quoted, so it stays text. A new
// column goes last, since programs may count on the places of the others.
func (t *Table) Print(w io.Writer) {
	fmt.Fprintln(w, "rank\tstatus\tmoves\tguesses\thints\tattempt\tname\tstars")
	for _, r := range t.Results {
		fmt.Fprintf(w, "%s\t%s\t%d\t%d\t%d\t%d\t%q\t%s\n", orEmpty(r.Rank), r.Status, r.Moves, r.Guesses, r.Hints, r.Attempt, r.Name, orEmpty(r.Stars))
	}
}
