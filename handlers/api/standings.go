package api

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"minefield/game/judge"
	"minefield/web/view"
)

// Standings are the players of several boards, the best first.
type Standings struct {
	Boards  []string   `json:"boards"`
	Damaged int        `json:"damaged"`
	Players []standing `json:"players"`

	grid *judge.Standings
}

type standing struct {
	Rank    int    `json:"rank"`
	Name    string `json:"name"`
	Stars   int    `json:"stars"`
	Crossed int    `json:"crossed"`
	OverPar int    `json:"over_par"`
}

// NewStandings is the data of the Standings page.
func NewStandings(v *view.Standings) *Standings {
	s := &Standings{Boards: []string{}, Damaged: v.Damaged, Players: []standing{}, grid: v.Grid}
	for _, board := range v.Grid.Boards {
		s.Boards = append(s.Boards, board.ID.String())
	}
	for _, p := range v.Grid.Players {
		s.Players = append(s.Players, standing{p.Rank, p.Name, p.Stars, p.Crossed, p.OverPar})
	}
	return s
}

// Print writes a line for each player. The name is last and quoted, so it stays text.
func (s *Standings) Print(w io.Writer) {
	fmt.Fprintln(w, "rank\tstars\tcrossed\tover_par\tname")
	for _, p := range s.Players {
		fmt.Fprintf(w, "%d\t%d\t%d\t%d\t%q\n", p.Rank, p.Stars, p.Crossed, p.OverPar, p.Name)
	}
}

// WriteCSV writes a row for each player, with the stars and moves on each board.
// A loss has 0 stars and no moves, and a board that was not played has neither.
func (s *Standings) WriteCSV(w io.Writer) error {
	header := []string{"rank", "name", "stars", "crossed", "over_par"}
	for _, board := range s.grid.Boards {
		label := board.ID.String()
		if board.Date != 0 {
			label = board.Date.String()
		}
		header = append(header, label+" stars", label+" moves")
	}
	rows := [][]string{header}
	for _, p := range s.grid.Players {
		row := []string{strconv.Itoa(p.Rank), asCellText(p.Name), strconv.Itoa(p.Stars), strconv.Itoa(p.Crossed), strconv.Itoa(p.OverPar)}
		for _, score := range p.Scores {
			switch {
			case score == nil:
				row = append(row, "", "")
			case score.Won():
				row = append(row, strconv.Itoa(score.Stars), strconv.Itoa(score.Moves))
			default:
				row = append(row, "0", "")
			}
		}
		rows = append(rows, row)
	}
	fmt.Fprint(w, "\uFEFF") // Excel reads UTF-8 only after a byte-order mark.
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(rows)
}

// A spreadsheet takes a cell that starts like this for a formula, a number or a date.
// In many countries it also starts a new cell at a semicolon.
var notText = regexp.MustCompile(`(^|;)([ "]*[=+\-@＝＋－＠\pN])`)

// asCellText puts an apostrophe wherever a spreadsheet would stop reading a name as text.
func asCellText(name string) string { return notText.ReplaceAllString(name, "$1'$2") }
