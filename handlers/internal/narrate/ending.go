package narrate

import (
	"minefield/game"
	"minefield/handlers/internal/result"
	"minefield/web/words"
)

// Headline is the banner of an ended game.
func Headline(score result.Score) words.Message {
	if score.Won() {
		return words.New("ending.won")
	}
	return words.New("ending.lost")
}

// Reason explains an ending.
func Reason(r *result.Result, par int) words.Message {
	id, by := "ending.at_par", r.Moves-par
	switch {
	case r.Status == game.HitMine:
		return words.Join(words.New("ending.hit_mine", "Move", r.Moves), risk(r, r.Moves))
	case r.Status == game.OutOfMoves:
		return words.New("ending.out_of_moves", "Move", r.OutOfReachOn())
	case par == 0:
		id = "ending.no_par"
	case by > 0:
		id = "ending.over_par"
	case by < 0:
		id = "ending.under_par"
	}
	return words.New(id, "Moves", r.Moves, "By", max(by, -by), "Guesses", guesses(r.Score))
}

var scores = map[game.Status]string{
	game.Won: "score.won", game.HitMine: "score.hit_mine", game.OutOfMoves: "score.out_of_moves", game.Playing: "score.given_up",
}

// Score tells a result, and gives away no part of the route.
func Score(s result.Score, par int) words.Message {
	return words.New(scores[s.Status], "Count", s.Moves, "Par", words.New("amount.par", "Par", par),
		"Guesses", guesses(s), "Hints", Hints(s), "Replay", s.Replay)
}

func guesses(s result.Score) words.Message { return words.New("amount.guesses", "Count", s.Guesses) }

// Hints is how many hints a score took.
func Hints(s result.Score) words.Message { return words.New("amount.hints", "Count", s.Hints) }
