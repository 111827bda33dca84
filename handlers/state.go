package handlers

import (
	"cmp"
	"fmt"
	"io"

	"minefield/game"
	"minefield/handlers/internal/player"
	"minefield/web/templates"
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
	Hint        *hintJSON   `json:"hint,omitempty"`
	Date        string      `json:"date,omitempty"`
	Challenge   string      `json:"challenge,omitempty"`
	Notice      string      `json:"notice,omitempty"`

	// Only once the game has ended.
	Mines             [][]int     `json:"mines,omitempty"`
	MineProbabilities [][]float64 `json:"mine_probabilities,omitempty"`
	ReviewURL         string      `json:"review_url,omitempty"`
	ChallengeURL      string      `json:"challenge_url,omitempty"`
	result            string

	window *game.Window
	problemJSON
}

const noRouteNotice = "This board has no route to the goal."

func newState(f *facts, g game.Game) *state {
	board, w := f.field.Board(), g.Window()
	s := &state{
		Board: board.String(), GameWindow: w.Matrix(), MyPosition: pair(w.Position()), NearbyMines: w.NearbyMines(),
		MovesUsed: w.MovesUsed(), MaxMoves: board.Kind().MaxMoves(), Route: g.Route(), Status: g.Status(), Flags: [][2]int{},
		window: w,
	}
	if f.par != "" {
		s.Par = new(len(f.par))
	}
	if f.day != 0 {
		s.Date = f.day.String()
	}
	if f.shortest == 0 {
		s.Notice = noRouteNotice
	}
	return s
}

// end adds what only an ended game may show.
func (s *state) end(o *outcome, urls templates.URLs, sender player.Rival) {
	board, mines := o.Field().Board(), o.Field().Mines()
	s.Mines = make([][]int, board.Kind().Rows())
	for row := range s.Mines {
		s.Mines[row] = make([]int, board.Kind().Cols())
	}
	for c := range mines.All() {
		s.Mines[c.Row-1][c.Col-1] = 1
	}
	s.MineProbabilities = board.MineProbabilities()
	s.ReviewURL = urls.Review(board, o.Route())
	s.ChallengeURL = challengeLink(urls, board, sender)
	s.result = o.headline() + " " + o.reason()
}

func (v *visit) state() *state {
	s := newState(v.facts, v.turn.Game)
	s.Flags, s.HintsUsed, s.Challenge = pairs(v.turn.Flags), v.turn.Hints, v.challenge()
	s.Notice, s.problemJSON = cmp.Or(v.notice, s.Notice), v.refusal.json()
	if v.turn.Game.Over() {
		o := v.facts.outcomeOf(v.turn.Game)
		s.end(o, v.urls, v.turn.AsRival())
		if duel := v.duel(o); duel != nil {
			s.Challenge += " " + duel.Winner
		}
	} else if h := v.standingHint(); h != nil {
		s.Hint = newHintJSON(h, s.window)
	}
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

// print writes the state as MATLAB's command window would.
func (s *state) print(w io.Writer) {
	printWindow(w, s.window)
	if s.Hint != nil {
		printMatrix(w, "odds", "%10.4f", s.Hint.Odds)
		fmt.Fprintln(w, s.Hint.Reason)
	}
	if s.Status != game.Playing {
		printMatrix(w, "mines", "%6d", s.Mines)
		printMatrix(w, "mine_probabilities", "%10.4f", s.MineProbabilities)
	}
	for _, line := range []string{s.result, s.Challenge, s.Notice} {
		if line != "" {
			fmt.Fprintln(w, line)
		}
	}
	s.problemJSON.print(w)
}

func printWindow(w io.Writer, window *game.Window) {
	printMatrix(w, "game_window", "%6d", window.Matrix())
	fmt.Fprintf(w, "moves_used = %d\n\nnearby_mines = %d\n\n", window.MovesUsed(), window.NearbyMines())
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
