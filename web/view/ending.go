package view

import (
	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/solver"
	"minefield/web/words"
)

// An Ending is what only an ended game may show.
type Ending struct {
	*judge.Report
	Mines    game.CellSet
	Headline words.Message
	// Reason explains a loss, or the luck in a win. Praise tells of the hardest steps of a win.
	Reason, Praise words.Message
	// Awards are the three stars of a win on a board with a level.
	Awards []Award
	// Shared is what the player can send to a friend. After a replay it is the first attempt.
	Shared *Shared
	// Duel is zero if there is no challenge.
	Duel Duel
	// StepUp is the level on offer after a clean win, if any.
	StepUp solver.Level
	// Journey is nil unless the board is one of the journey's.
	Journey *JourneyEnding
}

// An Award is one star, with what earned it or what cost it.
type Award struct {
	Earned bool
	Reason words.Message
	// Move is the move that cost it, if one did.
	Move int
}

// addEnding is the part of an ending that needs no player.
func (g *Game) addEnding(board *judge.Board, r *judge.Report) {
	e := &Ending{Report: r, Mines: board.Field.Mines(), Shared: &Shared{Challenge: judge.Challenge{Attempt: g.Attempt}, Summary: summary(board.Profile, r)}}
	e.Headline, e.Reason = words.New("ending.lost"), lossReason(r, board.Profile)
	if r.Won() {
		e.Headline, e.Reason, e.Praise = words.New("ending.won"), winReason(r, board.Par), praise(r)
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
		e.Journey = newJourneyEnding(turn)
	case g.Board.Date != 0 && g.Daily.TodayWaits:
		// The ending has room for one offer, and another day's daily leads on to today's.
	case e.Clean() && !e.Replay:
		e.StepUp = turn.Player.StepUp(g.Board.Level)
	}
	if g.Rival != nil {
		e.Duel = newDuel(turn)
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
	switch {
	case all[2].Earned:
	case all[1].Earned:
		all[2].Reason, all[2].Move = words.New("star.detoured", "Move", r.FirstDetour()), r.FirstDetour()
	default:
		all[2].Reason = words.New("star.needs_second")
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
	return words.Join(e.Headline, crossed, e.Reason, e.Praise)
}

// Tally sums up the verdicts and the hints.
func (e *Ending) Tally() words.Message {
	return words.New("ending.tally", "Verdicts", verdictTally(e.Report), "Hints", hints(e.Score))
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

// keyOfALoss says what the key move was, and how much putting it right would promise.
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

// winReason names luck as luck, whether it was good or bad.
func winReason(r *judge.Report, par int) words.Message {
	switch chance, ok := r.Survival(); {
	case r.Guesses > 0 && ok:
		return words.New("ending.survival", "Count", r.Guesses, "Chance", chance)
	case r.Stars == judge.MaxStars && r.Moves > par:
		return words.New("ending.unlucky_over_par", "Count", r.Moves-par)
	}
	return words.Message{}
}

func praise(r *judge.Report) words.Message {
	if hard := len(r.MovesThat(needsTwo)); hard > 0 && r.Hints == 0 {
		return words.New("ending.two_numbers", "Count", hard)
	}
	return words.Message{}
}

func needsTwo(s judge.Step) bool { return s.Effort.AtLeast(solver.PairEffort) }

func guesses(s judge.Score) words.Message { return words.New("amount.guesses", "Count", s.Guesses) }

func hints(s judge.Score) words.Message { return words.New("amount.hints", "Count", s.Hints) }
