package record

import "minefield/game/deal"

// Journey has the best outcome of any attempt at each of the journey's boards, in
// order. It stops at the last board that has been tried.
type Journey []Outcome

// At is the outcome of a board, counting from 1. Any other number is [Unplayed].
func (j Journey) At(number int) Outcome {
	if number < 1 || number > len(j) {
		return Unplayed
	}
	return j[number-1]
}

// Improve gives a board the better of its outcome and another.
func (j *Journey) Improve(number int, outcome Outcome) {
	if !outcome.Played() {
		return
	}
	for len(*j) < number {
		*j = append(*j, Unplayed)
	}
	(*j)[number-1] = better(j.At(number), outcome)
}

// Next is the number of the first board that has not been crossed, or 0 if all have.
func (j Journey) Next() int {
	for i := range deal.Journey {
		if j.At(i+1).Stars() == 0 {
			return i + 1
		}
	}
	return 0
}

// Lessons has bit 0 set once any lesson is begun, and bit n once lesson n is finished.
type Lessons int

// Begin notes that the player has taken the offer to learn.
func (l *Lessons) Begin() { *l |= 1 }

// Finish ticks a lesson, counting from 1.
func (l *Lessons) Finish(number int) { *l |= 1 << number }

// Begun reports whether any lesson has been begun.
func (l Lessons) Begun() bool { return l != 0 }

// Finished reports whether a lesson is ticked.
func (l Lessons) Finished(number int) bool { return l&(1<<number) != 0 }
