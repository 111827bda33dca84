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

// Reason explains an ending by its key moment.
func Reason(r *result.Report, par int) words.Message {
	switch {
	case r.Won():
		return crossing(r, par)
	case r.Status == game.OutOfMoves && r.LostOn == 0:
		return words.Join(words.New("ending.out_of_moves"), words.New("board.no_route"))
	case r.Status == game.OutOfMoves:
		return words.Join(words.New("ending.out_of_moves"), lostOn(r))
	case r.LostOn == 0:
		return words.Join(words.New("ending.hit_mine", "Move", r.Moves), choice(r, r.Moves))
	case r.Detours(r.LostOn) > 0 && r.Ways[r.Moves-1].Dir != 0 && r.Better(r.Moves) == game.Cell{}:
		return words.Join(words.New("ending.hit_mine_spent", "Move", r.Moves), lostOn(r))
	}
	return words.Join(words.New("ending.hit_mine", "Move", r.Moves), lostOn(r))
}

func lostOn(r *result.Report) words.Message {
	if detours := r.Detours(r.LostOn); detours > 0 {
		return words.New("ending.lost_by_detours", "Move", r.LostOn, "Count", detours)
	}
	return words.New("ending.lost_on", "Move", r.LostOn)
}

// crossing names luck as luck: only a route with no guess is set against par.
func crossing(r *result.Report, par int) words.Message {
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

var scores = map[game.Status]string{
	game.Won: "score.won", game.HitMine: "score.hit_mine", game.OutOfMoves: "score.out_of_moves", game.Playing: "score.given_up",
}

// Score tells a result, and gives away no part of the route.
func Score(s result.Score, par int) words.Message {
	return words.New(scores[s.Status], "Count", s.Moves, "Par", words.New("amount.par", "Par", par),
		"Guesses", guesses(s), "Hints", Hints(s), "Replay", s.Replay)
}

var rows = map[game.Status]string{game.Won: "table.won", game.HitMine: "table.hit_mine", game.OutOfMoves: "table.out_of_moves"}

// Row is a score in few words, for a table.
func Row(s result.Score) words.Message {
	return withAids(words.New(rows[s.Status], "Moves", s.Moves), s)
}

// withAids adds whatever helped.
func withAids(outcome words.Message, s result.Score) words.Message {
	items := []words.Message{outcome}
	if s.Won() && s.Guesses > 0 {
		items = append(items, guesses(s))
	}
	if s.Hints > 0 {
		items = append(items, Hints(s))
	}
	if s.Replay {
		items = append(items, words.New("share.replay"))
	}
	return words.List(items...)
}

func guesses(s result.Score) words.Message { return words.New("amount.guesses", "Count", s.Guesses) }

// Hints is how many hints a score took.
func Hints(s result.Score) words.Message { return words.New("amount.hints", "Count", s.Hints) }
