package handlers

import (
	"cmp"
	"fmt"
	"io"

	"minefield/game"
)

// state is a game in the json and text formats. Scripts depend on its names.
type state struct {
	Board       string      `json:"board"`
	GameWindow  [][]int     `json:"game_window"`
	MyPosition  [2]int      `json:"my_position"`
	NearbyMines int         `json:"nearby_mines"`
	MovesUsed   int         `json:"moves_used"`
	MaxMoves    int         `json:"max_moves"`
	Route       game.Route  `json:"route"`
	Status      game.Status `json:"status"`
	Flags       [][2]int    `json:"flags"`
	Par         *int        `json:"par"`
	HintsUsed   int         `json:"hints_used"`
	Notice      string      `json:"notice,omitempty"`

	// Only once the game has ended.
	Mines             [][]int     `json:"mines,omitempty"`
	MineProbabilities [][]float64 `json:"mine_probabilities,omitempty"`
	result            string

	problemJSON
}

const noRouteNotice = "This board has no route to the goal."

func newState(f *facts, g game.Game) *state {
	board, w := f.field.Board(), g.Window()
	s := &state{
		Board: board.String(), GameWindow: w.Matrix(), MyPosition: pair(w.Position()), NearbyMines: w.NearbyMines(),
		MovesUsed: w.MovesUsed(), MaxMoves: board.Kind().MaxMoves(), Route: g.Route(), Status: g.Status(), Flags: [][2]int{},
	}
	if f.shortest == 0 {
		s.Notice = noRouteNotice
	}
	if g.Over() {
		mines := f.field.Mines()
		s.Mines = matrix(board.Kind(), func(c game.Cell) int {
			if mines.Has(c) {
				return 1
			}
			return 0
		})
		s.MineProbabilities = board.MineProbabilities()
		s.result = headline(g) + " " + reason(g)
	}
	return s
}

func (v *visit) state() *state {
	s := newState(v.facts, v.turn.Game)
	s.Flags = pairs(v.turn.Flags)
	s.Notice, s.problemJSON = cmp.Or(v.notice, s.Notice), v.refusal.json()
	return s
}

func pair(c game.Cell) [2]int { return [2]int{c.Row, c.Col} }

func pairs(cells game.CellSet) [][2]int {
	all := [][2]int{}
	for c := range cells.All() {
		all = append(all, pair(c))
	}
	return all
}

func matrix[T any](kind game.Kind, value func(game.Cell) T) [][]T {
	rows := make([][]T, kind.Rows())
	for c := range kind.Cells() {
		rows[c.Row-1] = append(rows[c.Row-1], value(c))
	}
	return rows
}

// print writes the state as MATLAB's command window would.
func (s *state) print(w io.Writer) {
	printMatrix(w, "game_window", "%6d", s.GameWindow)
	fmt.Fprintf(w, "moves_used = %d\n\nnearby_mines = %d\n\n", s.MovesUsed, s.NearbyMines)
	if s.Status != game.Playing {
		printMatrix(w, "mines", "%6d", s.Mines)
		printMatrix(w, "mine_probabilities", "%10.4f", s.MineProbabilities)
	}
	for _, line := range []string{s.result, s.Notice} {
		if line != "" {
			fmt.Fprintln(w, line)
		}
	}
	s.problemJSON.print(w)
}

func printMatrix[T any](w io.Writer, name, verb string, rows [][]T) {
	fmt.Fprintf(w, "%s =\n\n", name)
	for _, row := range rows {
		for _, value := range row {
			fmt.Fprintf(w, verb, value)
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w)
}
