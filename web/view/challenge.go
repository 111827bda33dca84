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
	// Unbeatable means that no route is shorter, so the result can only be matched.
	Unbeatable bool
}

// newRival returns nil for the zero Challenge.
func newRival(board *judge.Board, c judge.Challenge) *Rival {
	if c.Route == "" {
		return nil
	}
	return &Rival{board.Outcome(c.Attempt), c.Name, len(c.Route) == board.Shortest}
}

// Challenge tells what there is to beat, if anything.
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
	return words.New(id, "Moves", r.Moves, "Hints", hints(r.Score), "Replay", r.Replay, "Name", r.Name)
}

// A Duel is how a challenge came out, by the player's first attempt.
type Duel struct{ Winner, Ours, Theirs words.Message }

func newDuel(turn *player.Turn) Duel {
	ours, theirs := turn.Board.Judge(turn.Counted()).Score, turn.Board.Judge(turn.Rival.Attempt).Score
	d := Duel{winner(ours, theirs, turn.Rival.Name), longScore(ours, turn.Board.Par), longScore(theirs, turn.Board.Par)}
	if turn.Replay() && !ours.Replay {
		d.Winner = words.Join(words.New("challenge.first_counts"), d.Winner)
	}
	return d
}

var duelMessages = map[judge.Margin]struct{ won, lost string }{
	judge.ByCrossing: {"duel.won", "duel.lost"},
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

var longScores = map[game.Status]string{
	game.Won: "score.won", game.HitMine: "score.hit_mine", game.OutOfMoves: "score.out_of_moves", game.Playing: "score.given_up",
}

func longScore(s judge.Score, par int) words.Message {
	return words.New(longScores[s.Status], "Count", s.Moves, "Par", words.New("amount.par", "Par", par),
		"Guesses", guesses(s), "Hints", hints(s), "Replay", s.Replay)
}
