package player

import (
	"iter"
	"slices"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
)

// Every crossing of a classic board takes an even number of moves, from 18 to 40.
const fewestPossible, winLengths = 18, 12

// Stats counts first attempts that have ended.
type Stats struct {
	WinCount
	Clean       int             // These wins had no guess and no hint.
	ClassicWins [winLengths]int // See [Stats.ByMoves].
	FewestClean int             // It is the moves of the best clean classic win, or 0.
	ByLevel     [3]WinCount     // They are in the order of [deal.Levels].
	Progress    []WinGroup      // These are recent clean wins on boards with a par, the oldest first.
	// Stars counts the games that earned one, two and three. CountsStars is false in
	// stats from a release that had none.
	Stars       [judge.MaxStars]int
	CountsStars bool
}

// A WinCount is how many games were played, and how many of them were won.
type WinCount struct{ Played, Won int }

func (c *WinCount) add(won bool) {
	c.Played++
	if won {
		c.Won++
	}
}

// count adds a first attempt that has ended or been given up.
func (s *Stats) count(board *judge.Board, attempt judge.Attempt, today deal.Day) {
	score := board.Outcome(attempt)
	if score.Won() { // Only a win needs the solver.
		score = board.Judge(attempt).Score
	}
	s.add(score.Won())
	if i := slices.Index(deal.Levels, board.Level); i >= 0 {
		s.ByLevel[i].add(score.Won())
	}
	if score.Stars > 0 {
		s.Stars[score.Stars-1]++
	}
	classic := board.ID.Kind() == game.Classic()
	if classic && score.Won() {
		s.ClassicWins[(score.Moves-fewestPossible)/2]++
	}
	if !score.Clean() {
		return
	}
	s.Clean++
	if classic && (s.FewestClean == 0 || score.Moves < s.FewestClean) {
		s.FewestClean = score.Moves
	}
	if board.Par > 0 {
		s.addWin(WinGroup{today, 1, score.Moves, board.Par})
	}
}

// CountOldStars gives stars, once, to the saved wins that were counted before there were any.
func (p *Player) CountOldStars(boardOf func(game.Board) *judge.Board) {
	if p.Stats.CountsStars {
		return
	}
	p.Stats.CountsStars = true
	for _, play := range p.Plays {
		first := play.Counted()
		if g, _ := play.BoardID.Field().Replay(first.Route); g.Status() != game.Won || first.Replay() || play.Replaced {
			continue
		}
		if stars := boardOf(play.BoardID).Judge(first).Stars; stars > 0 {
			p.Stats.Stars[stars-1]++
		}
	}
}

// TotalStars adds up the stars of all first attempts.
func (s *Stats) TotalStars() int { return s.Stars[0] + 2*s.Stars[1] + 3*s.Stars[2] }

// WithNoLevel is the rest of the totals: boards that may need luck, and games that
// were counted with no note of their level.
func (s *Stats) WithNoLevel() WinCount {
	rest := s.WinCount
	for _, level := range s.ByLevel {
		rest.Played, rest.Won = rest.Played-level.Played, rest.Won-level.Won
	}
	return rest
}

// ByMoves yields each length that a classic win can have, and how many had it.
func (s *Stats) ByMoves() iter.Seq2[int, int] {
	return func(yield func(moves, wins int) bool) {
		for i, wins := range s.ClassicWins {
			if !yield(fewestPossible+2*i, wins) {
				return
			}
		}
	}
}

// FewestMoves is the length of the best classic win, or 0 before there is one.
func (s *Stats) FewestMoves() int {
	for moves, wins := range s.ByMoves() {
		if wins > 0 {
			return moves
		}
	}
	return 0
}
