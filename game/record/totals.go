package record

import (
	"iter"
	"slices"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/solver"
)

// Every crossing of a classic board takes an even number of moves, from 18 to 40.
const fewestPossible, winLengths = 18, 12

// MaxCount is where a count stops, so that it is always stored in three bytes.
const MaxCount = 1<<21 - 1

// Totals count first attempts.
type Totals struct {
	WinCount
	Clean       int                          // These wins had no guess and no hint.
	ClassicWins [winLengths]int              // See [Totals.ByMoves].
	ByLevel     [len(solver.Levels)]WinCount // They are in the order of [solver.Levels].
	Stars       [judge.MaxStars]int          // These wins earned one, two and three stars.
	FewestClean int                          // It is the moves of the best clean classic win, or 0.
}

// A WinCount is how many games were played, and how many of them were won.
type WinCount struct{ Played, Won int }

// totalsOf returns the totals of one result.
func totalsOf(result Result) Totals {
	t := Totals{WinCount: WinCount{Played: 1}}
	classic := result.Board.ID.Kind() == game.Classic()
	if result.Won() {
		t.Won = 1
	}
	if i := slices.Index(solver.Levels[:], result.Board.Level); i >= 0 {
		t.ByLevel[i] = t.WinCount
	}
	if result.Stars > 0 {
		t.Stars[result.Stars-1] = 1
	}
	if result.Won() && classic {
		t.ClassicWins[(result.Moves-fewestPossible)/2] = 1
	}
	if result.Clean() {
		t.Clean = 1
	}
	if result.Clean() && classic {
		t.FewestClean = result.Moves
	}
	return t
}

// Counts lists every count, in the order in which they are stored. Only add to the end.
func (t *Totals) Counts() []*int {
	counts := append(make([]*int, 0, 32), &t.Played, &t.Won, &t.Clean)
	for i := range t.ClassicWins {
		counts = append(counts, &t.ClassicWins[i])
	}
	for i := range t.Stars {
		counts = append(counts, &t.Stars[i])
	}
	for i := range t.ByLevel {
		counts = append(counts, &t.ByLevel[i].Played, &t.ByLevel[i].Won)
	}
	return counts
}

// combine applies a function to each pair of counts, and keeps the lower FewestClean.
func (t *Totals) combine(other Totals, pair func(ours, theirs int) int) {
	theirs := other.Counts()
	for i, ours := range t.Counts() {
		*ours = min(pair(*ours, *theirs[i]), MaxCount)
	}
	if t.FewestClean == 0 || other.FewestClean != 0 && other.FewestClean < t.FewestClean {
		t.FewestClean = other.FewestClean
	}
}

// add adds the totals of other games.
func (t *Totals) add(other Totals) {
	t.combine(other, func(ours, theirs int) int { return ours + theirs })
}

// merge joins totals that count some of the same games, so each count is the larger of
// the two. The parts can then add up to more than Played or Won, so those are
// raised to match.
func (t *Totals) merge(other Totals) {
	t.combine(other, func(ours, theirs int) int { return max(ours, theirs) })
	levels := t.withALevel()
	t.Won = min(max(t.Won, t.Clean, levels.Won, sumOf(t.Stars[:]), sumOf(t.ClassicWins[:])), MaxCount)
	t.Played = min(max(t.Played, t.Won, levels.Played), MaxCount)
}

func sumOf(counts []int) (sum int) {
	for _, n := range counts {
		sum += n
	}
	return sum
}

func (t *Totals) withALevel() (all WinCount) {
	for _, level := range t.ByLevel {
		all.Played, all.Won = all.Played+level.Played, all.Won+level.Won
	}
	return all
}

// WithNoLevel is the rest of the games, such as those on boards that may need luck.
func (t *Totals) WithNoLevel() WinCount {
	levels := t.withALevel()
	played := t.Played - levels.Played
	return WinCount{played, min(t.Won-levels.Won, played)}
}

// TotalStars adds up the stars of all the wins.
func (t *Totals) TotalStars() int { return t.Stars[0] + 2*t.Stars[1] + 3*t.Stars[2] }

// ByMoves yields each length that a classic win can have, and how many had it.
func (t *Totals) ByMoves() iter.Seq2[int, int] {
	return func(yield func(moves, wins int) bool) {
		for i, wins := range t.ClassicWins {
			if !yield(fewestPossible+2*i, wins) {
				return
			}
		}
	}
}

// FewestMoves is the length of the best classic win, or 0 before there is one.
func (t *Totals) FewestMoves() int {
	for moves, wins := range t.ByMoves() {
		if wins > 0 {
			return moves
		}
	}
	return 0
}
