package lesson

import (
	"minefield/game"
	"minefield/game/judge"
	"minefield/game/solver"
)

// Missed returns the number of the lesson that teaches what a lost game's key move needed.
func Missed(board *judge.Board, r *judge.Report) int {
	if r.Key == 0 {
		return SpendingMoves
	}
	step, w := r.Steps[r.Key-1], board.After(r.Route[:r.Key-1]).Window()
	switch {
	case step.Verdict == solver.Blunder:
		return toProve(w, w.Position().Step(step.Dir))
	case step.Verdict == solver.Gamble:
		return toProve(w, step.Par.Target)
	case step.Guess() && board.Level == "":
		return BetterGuess
	}
	return SpendingMoves // On a board with a level, only a lack of moves forces a guess.
}

// toProve returns the number of the lesson that teaches the hardest step of a cell's proof.
func toProve(w *game.Window, cell game.Cell) int {
	if w.Free(cell) {
		return Zeros
	}
	number := FullNumber
	for _, step := range solver.Prove(w, cell) {
		switch step.Rule {
		case solver.Deep:
			return Supposing
		case solver.Pair:
			number = TwoNumbers
		}
	}
	return number
}
