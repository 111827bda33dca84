package view

import (
	"minefield/game"
	"minefield/game/judge"
	"minefield/game/lesson"
	"minefield/game/player"
	"minefield/game/solver"
	"minefield/web/words"
)

// An Ending is what only an ended game may show.
type Ending struct {
	*judge.Report
	Mines    game.CellSet
	Headline words.Message
	// Reason explains a loss.
	Reason words.Message
	// Best is the move that was the best deduction of a win with no hint, or 0.
	Best int
	// Awards are the three stars of a win on a board with a level.
	Awards []Award
	// Shared is what the player can send to a friend. After a replay it is the first attempt.
	Shared *Shared
	// Duel is zero if there is no challenge.
	Duel Duel
	// StepUp is the level on offer after a clean win, if any.
	StepUp solver.Level
	// Lesson is the one that a newcomer's loss called for, or that opens the next chapter. It may be nil.
	Lesson *LessonLink
	// NextStop is the number of the journey's board to play next, or 0.
	NextStop int
	// Milestone marks a win in a chapter, or a journey, that is now complete.
	Milestone words.Message
}

// An Award is one star, with what earned it or what cost it.
type Award struct {
	Earned bool
	Reason words.Message
	// Move is the move that cost it, if one did.
	Move int
}

// addEnding fills in the parts of an ending that do not depend on the player.
func (g *Game) addEnding(board *judge.Board, r *judge.Report) {
	e := &Ending{Report: r, Mines: board.Field.Mines(), Shared: &Shared{Challenge: judge.Challenge{Attempt: g.Attempt}, Summary: summary(board.Profile, r)}}
	e.Headline, e.Reason = words.New("ending.lost"), lossReason(r, board.Profile)
	if r.Won() {
		e.Headline, e.Reason = words.New("ending.won"), words.Message{}
	}
	if r.Won() && r.Hints == 0 {
		e.Best = r.BestDeduction()
	}
	g.Ending = e
}

// addPlayersEnding draws the ending for the player whose game it was. After a loss
// the other mines stay hidden until asked for, so that the puzzle can go on.
func (g *Game) addPlayersEnding(turn *player.Turn) {
	g.addEnding(turn.Board, turn.Report(turn.Board))
	e := g.Ending
	e.Shared = newShared(turn)
	if e.Won() && e.Rated {
		e.Awards = awards(e.Report, turn.Resumed)
	}
	switch {
	case g.Board.Journey != 0:
		e.addJourney(turn)
	case e.Clean() && !e.Replay && (g.Board.Date == 0 || !g.Daily.TodayWaits): // Another day's daily leads on to today's.
		e.StepUp = turn.Player.StepUp(g.Board.Level)
	}
	if g.Newcomer && !e.Won() && !g.NoRoute() {
		e.Lesson = &LessonLinks(turn.Player)[lesson.Missed(turn.Board, e.Report)-1]
	}
	if g.Rival != nil {
		e.Duel = newDuel(turn)
	}
	if e.Won() && e.Duel.Lost {
		e.Headline = words.New("ending.only_crossed")
	}
	switch {
	case e.Won() || g.ShowMines:
		g.Field.Mines, g.Field.RivalRoute = e.Mines, turn.Rival.Route
	case e.Status == game.HitMine:
		g.Field.Mines.Add(turn.Game.Position())
	}
}

func awards(r *judge.Report, resumed bool) []Award {
	all := []Award{{Reason: words.New("star.crossed")}, {Reason: words.New("star.unaided")}, {Reason: words.New("star.no_waste")}}
	for i := range r.Stars {
		all[i].Earned = true
	}
	switch guess := r.RiskiestGuess(); {
	case all[1].Earned:
	case resumed:
		all[1].Reason = words.New("star.resumed")
	case guess > 0:
		all[1].Reason, all[1].Move = words.New("star.guessed", "Move", guess), guess
	default:
		all[1].Reason = words.New("star.hinted", "Count", r.Hints)
	}
	if all[1].Earned && !all[2].Earned {
		all[2].Reason, all[2].Move = words.New("star.detoured", "Move", r.FirstDetour()), r.FirstDetour()
	}
	return all
}

// Sentences is the ending in words alone, for screen readers and programs.
func (e *Ending) Sentences(par int) words.Message {
	if !e.Won() {
		return words.Join(e.Headline, e.Reason)
	}
	crossed := words.New("ending.crossed", "Count", e.Moves, "Par", words.New("amount.par", "Par", par), "Guesses", guesses(e.Score), "Hints", hints(e.Score))
	if e.Rated {
		crossed = words.Join(crossed, words.New("star.earned", "Count", e.Stars))
	}
	return words.Join(e.Headline, crossed, Luck(e.Report))
}

func lossReason(r *judge.Report, board judge.Profile) words.Message {
	cause := words.New("ending.out_of_moves")
	if r.Status == game.HitMine {
		cause = words.New("ending.hit_mine")
	}
	switch {
	case board.Shortest == 0:
		return words.Join(cause, words.New("board.no_route"))
	case r.Unlucky:
		return words.Join(cause, words.New("ending.bad_luck"))
	case r.Key == 0:
		return cause
	}
	return words.Join(cause, keyOfALoss(r))
}

// keyOfALoss says what the key move was, and whether a better move would have won.
func keyOfALoss(r *judge.Report) words.Message {
	switch step := r.Steps[r.Key-1]; {
	case r.CouldHaveWon && r.Key == r.Moves:
		return words.New("ending.safe_way")
	case r.CouldHaveWon:
		return words.New("ending.last_chance", "Move", r.Key)
	case step.HasBetter():
		return words.New("ending.better_way", "Move", r.Key)
	case step.Verdict == solver.Blunder:
		return words.New("review.blunder")
	case r.Lapse.Wasted:
		return words.New("ending.wasted", "Move", r.Key)
	case r.Lapse.Move != 0:
		return words.New("ending.poor_guess", "Move", r.Key, "Risk", r.Lapse.Taken, "Better", r.Lapse.Risk)
	}
	return words.Message{}
}

// Luck says how often a route that won with guesses would get through. It is empty for any other.
func Luck(r *judge.Report) words.Message {
	if chance, ok := r.Survival(); ok && r.Won() && r.Guesses > 0 {
		return words.New("ending.survival", "Count", r.Guesses, "Chance", chance)
	}
	return words.Message{}
}

// BestDeduction names the win's best deduction.
func (e *Ending) BestDeduction() words.Message {
	return words.New("ending.best", "Move", e.Best, "Together", needsTwo(e.Steps[e.Best-1]))
}

func needsTwo(s judge.Step) bool { return s.Effort.AtLeast(solver.PairEffort) }

func guesses(s judge.Score) words.Message { return words.New("amount.guesses", "Count", s.Guesses) }

func hints(s judge.Score) words.Message { return words.New("amount.hints", "Count", s.Hints) }
