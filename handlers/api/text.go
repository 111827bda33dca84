package api

import (
	"fmt"
	"io"

	"minefield/game"
)

// Print writes the state as MATLAB's command window would.
func (s *State) Print(w io.Writer) {
	printWindow(w, s.window)
	if s.Hint != nil {
		printMatrix(w, "odds", "%10.4f", s.Hint.Odds)
		printLines(w, s.Hint.Reason)
	}
	if s.ending != nil {
		printMatrix(w, "mines", "%6d", s.Mines)
		printMatrix(w, "mine_probabilities", "%10.4f", s.MineProbabilities)
		printLines(w, s.result.String())
	}
	printLines(w, s.Challenge, s.Notice)
	s.Problem.Print(w)
}

// Print writes the problem as one line, if there is one.
func (p Problem) Print(w io.Writer) {
	if p.Code != "" {
		fmt.Fprintf(w, "Error (%s): %s\n", p.Code, p.Error)
	}
}

func printLines(w io.Writer, lines ...string) {
	for _, line := range lines {
		if line != "" {
			fmt.Fprintln(w, line)
		}
	}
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
