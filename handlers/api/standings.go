package api

import (
	"fmt"
	"io"

	"minefield/game/judge"
	"minefield/web/view"
)

// Standings are the players of several boards, the best first.
type Standings struct {
	Boards  []string   `json:"boards"`
	Damaged int        `json:"damaged"`
	Players []standing `json:"players"`
	Period  *string    `json:"period"`
	LeftOut int        `json:"left_out"`
	// Separator stands between the cells of the CSV.
	Separator rune `json:"-"`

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
	s := &Standings{Boards: []string{}, Damaged: v.Damaged, Players: []standing{}, LeftOut: v.LeftOut(), Separator: ',', grid: v.Grid}
	if period := v.Period.String(); period != "" {
		s.Period = &period
	}
	for _, board := range v.Grid.Boards {
		s.Boards = append(s.Boards, board.ID.String())
	}
	for _, p := range v.Grid.Players {
		s.Players = append(s.Players, standing{p.Rank, view.StandingName(p), p.Stars, p.Crossed, p.OverPar})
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
