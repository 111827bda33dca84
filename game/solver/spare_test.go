package solver

import (
	"testing"

	"pgregory.net/rapid"

	"minefield/game"
)

func TestSpareAgreesWithBruteForce(t *testing.T) {
	walled := 0
	check(t, func(t *rapid.T) {
		w := luckyGame(t).Window()
		odds := bruteOdds(w, w.Visited())
		moves, reaches := distances(w.Kind(), w.Position(), func(c game.Cell) bool { return odds[c] != 1 })[w.Kind().Goal()]
		if moves > w.Position().Distance(w.Kind().Goal()) {
			walled++
		}
		if got := Spare(w); reaches && got != w.MovesLeft()-moves || !reaches && got >= 0 {
			t.Fatalf("%d to spare, with %d left and %d needed", got, w.MovesLeft(), moves)
		}
	})
	if walled < 20 {
		t.Errorf("proved mines were in the way only %d times", walled)
	}
}
