package record

// An Outcome is how a daily or a journey board went. It fits in three bits, and its
// values are stored, so they must never change.
type Outcome uint8

// Every other outcome is a [Win].
const (
	Unplayed Outcome = iota
	Lost
)

// Win is the outcome of crossing a board. Only a daily can be on time.
func Win(stars int, onTime bool) Outcome {
	outcome := Outcome(2 * stars)
	if onTime {
		outcome++
	}
	return outcome
}

// Played reports whether the board was won or lost.
func (o Outcome) Played() bool { return o != Unplayed }

// Stars is 0 unless the board was won.
func (o Outcome) Stars() int { return int(o / 2) }

// OnTime reports whether this is a win that counts towards a streak.
func (o Outcome) OnTime() bool { return o > Lost && o%2 == 1 }

// Late reports whether this is a win that does not count towards a streak.
func (o Outcome) Late() bool { return o > Lost && !o.OnTime() }

// better has the stars of the better outcome, and is on time if either was.
func better(a, b Outcome) Outcome {
	if best := max(a, b); best.Stars() == 0 {
		return best
	}
	return Win(max(a.Stars(), b.Stars()), a.OnTime() || b.OnTime())
}
