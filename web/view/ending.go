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
	Headline, Reason words.Message
	// Shared is what the player can send to a friend. After a replay it is the first attempt.
	Shared *Shared
	// Duel is zero if there is no challenge.
	Duel Duel
	// StepUp is the level on offer after a clean win, if any.
	StepUp solver.Level
}

// addEnding reveals the mines, and the safe cell that a fatal step passed up.
func (g *Game) addEnding(board *judge.Board) {
	r := board.Judge(g.Attempt)
	g.Ending = &Ending{Report: r, Headline: words.New("ending.lost"), Reason: reason(r, board.Par)}
	g.Ending.Shared = &Shared{judge.Challenge{Attempt: g.Attempt}, summary(board.Profile, r)}
	if r.Won() {
		g.Ending.Headline = words.New("ending.won")
	}
	g.Field.Mines = board.Field.Mines()
	if r.Status == game.HitMine && r.Key == r.Moves {
		g.Field.Target = r.Steps[r.Key-1].Better()
	}
}

// compareEnding adds the parts of an ending that depend on the player.
func (g *Game) compareEnding(turn *player.Turn) {
	e := g.Ending
	e.Shared = newShared(turn)
	if e.Clean() && !e.Replay {
		e.StepUp = turn.Player.StepUp(g.Board.Level)
	}
	if g.Rival != nil {
		e.Duel, g.Field.RivalRoute = newDuel(turn), turn.Rival.Route
	}
}

// Tally sums up the verdicts and the hints.
func (e *Ending) Tally() words.Message {
	return words.New("ending.tally", "Verdicts", verdictTally(e.Report), "Hints", hints(e.Score))
}

// reason explains an ending by its key moment.
func reason(r *judge.Report, par int) words.Message {
	switch last := r.Steps[r.Moves-1]; {
	case r.Won():
		return crossing(r, par)
	case r.Status == game.OutOfMoves && r.LostOn == 0:
		return words.Join(words.New("ending.out_of_moves"), words.New("board.no_route"))
	case r.Status == game.OutOfMoves:
		return words.Join(words.New("ending.out_of_moves"), lostOn(r))
	case r.LostOn == 0:
		return words.Join(words.New("ending.hit_mine", "Move", r.Moves), choice(r, r.Moves))
	case r.Detours(r.LostOn) > 0 && last.Par.Dir != 0 && last.Better() == game.Cell{}:
		return words.Join(words.New("ending.hit_mine_spent", "Move", r.Moves), lostOn(r))
	}
	return words.Join(words.New("ending.hit_mine", "Move", r.Moves), lostOn(r))
}

func lostOn(r *judge.Report) words.Message {
	if detours := r.Detours(r.LostOn); detours > 0 {
		return words.New("ending.lost_by_detours", "Move", r.LostOn, "Count", detours)
	}
	return words.New("ending.lost_on", "Move", r.LostOn)
}

// crossing compares a win with par only if it had no guess, so that luck is not praised.
func crossing(r *judge.Report, par int) words.Message {
	id, by := "ending.at_par", r.Moves-par
	switch {
	case r.Guesses > 0:
		id = "ending.guessed"
	case par == 0:
		id = "ending.no_par"
	case by > 0:
		id = "ending.over_par"
	case by < 0:
		id = "ending.under_par"
	}
	crossed := words.New(id, "Moves", r.Moves, "By", max(by, -by), "Guesses", guesses(r.Score))
	var luck, key words.Message
	if chance, ok := r.Survival(); ok && r.Guesses > 0 {
		luck = words.New("ending.survival", "Chance", chance)
	}
	if r.Key > 0 && r.Steps[r.Key-1].Risk > 0 {
		key = words.New("ending.gamble", "Move", r.Key)
	} else if r.Key > 0 && by > 0 {
		key = words.New("ending.detours", "Move", r.Key, "Count", r.Detours(r.Moves))
	}
	return words.Join(crossed, luck, key)
}

func guesses(s judge.Score) words.Message { return words.New("amount.guesses", "Count", s.Guesses) }

func hints(s judge.Score) words.Message { return words.New("amount.hints", "Count", s.Hints) }
