package view

import (
	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/web/words"
)

// A Rival is the result that a challenge sets to beat. It holds nothing of the route.
type Rival struct {
	judge.Score
	Name string
	// Unbeatable means that no route is shorter and no star is missing, so the result can only be matched.
	Unbeatable bool
}

// newRival returns nil for the zero Challenge.
func newRival(board *judge.Board, c judge.Challenge) *Rival {
	if c.Route == "" {
		return nil
	}
	r := &Rival{Score: board.Outcome(c.Attempt), Name: c.Name}
	if r.Won() { // Only a win needs the solver, to count its stars.
		r.Score = board.Judge(c.Attempt).Score
	}
	r.Unbeatable = r.Moves == board.Shortest && (!r.Rated || r.Stars == judge.MaxStars)
	return r
}

// Challenge is the sentence that says which score to beat, if there is one.
func (r *Rival) Challenge() words.Message {
	id := "challenge.beat"
	switch {
	case r == nil:
		return words.Message{}
	case r.Status == game.HitMine:
		id = "challenge.hit_mine"
	case r.Status == game.OutOfMoves:
		id = "challenge.out_of_moves"
	case r.Unbeatable:
		id = "challenge.match"
	}
	return words.New(id, "Moves", r.Moves, "Stars", starsOf(r.Score), "Hints", hints(r.Score), "Replay", r.Replay, "Name", r.Name)
}

// Dare is [Rival.Challenge] for someone who knows nothing yet of stars or hints.
func (r *Rival) Dare() words.Message {
	if r.Won() {
		return words.New("challenge.dare_crossed", "Name", r.Name, "Moves", r.Moves)
	}
	return words.New("challenge.dare_failed", "Name", r.Name)
}

// A Duel is how a challenge came out, by the player's first attempt.
type Duel struct {
	Winner       words.Message
	Ours, Theirs judge.Score
	Lost         bool
}

func newDuel(turn *player.Turn) Duel {
	ours, theirs := turn.Board.Judge(turn.Counted()).Score, turn.Board.Judge(turn.Rival.Attempt).Score
	order, _ := judge.Duel(ours, theirs)
	d := Duel{winner(ours, theirs, turn.Rival.Name), ours, theirs, order > 0}
	if turn.Replay() && !ours.Replay {
		d.Winner = words.Join(words.New("challenge.first_counts"), d.Winner)
	}
	return d
}

var duelMessages = map[judge.Margin]struct{ won, lost string }{
	judge.ByCrossing: {"duel.won", "duel.lost"},
	judge.ByStars:    {"duel.won_on_stars", "duel.lost_on_stars"},
	judge.ByNoHint:   {"duel.won_unaided", "duel.lost_unaided"},
	judge.ByMoves:    {"duel.won_on_moves", "duel.lost_on_moves"},
	judge.ByGuesses:  {"duel.won_on_guesses", "duel.lost_on_guesses"},
	judge.ByHints:    {"duel.won_on_hints", "duel.lost_on_hints"},
}

func winner(ours, theirs judge.Score, name string) words.Message {
	switch order, by := judge.Duel(ours, theirs); {
	case order < 0:
		return words.New(duelMessages[by].won)
	case order > 0:
		return words.New(duelMessages[by].lost, "Name", name)
	case by == judge.ByReplay:
		return words.New("duel.replay")
	case ours.Won():
		return words.New("duel.draw")
	}
	return words.New("duel.both_lost")
}

// ShowsStars reports whether a score has stars to set beside others. A replay's would mean nothing.
func ShowsStars(s judge.Score) bool { return s.Rated && s.Won() && !s.Replay }

// starsOf counts a score's stars in words, if it shows any.
func starsOf(s judge.Score) words.Message {
	if !ShowsStars(s) {
		return words.Message{}
	}
	return words.New("amount.stars", "Count", s.Stars)
}
