package narrate

import (
	"minefield/game"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/snapshot"
	"minefield/web/words"
)

// Challenge tells what there is to beat, if anything.
func Challenge(rival *snapshot.Rival, shortest int) words.Message {
	id := "challenge.beat"
	switch {
	case rival == nil:
		return words.Message{}
	case rival.Status == game.HitMine:
		id = "challenge.hit_mine"
	case rival.Status == game.OutOfMoves:
		id = "challenge.out_of_moves"
	case rival.Moves == shortest:
		id = "challenge.match"
	}
	return words.New(id, "Moves", rival.Moves, "Hints", Hints(rival.Score), "Replay", rival.Replay, "Name", rival.Name)
}

var duels = map[result.Margin]struct{ won, lost string }{
	result.Crossing: {"duel.won", "duel.lost"},
	result.Unaided:  {"duel.won_unaided", "duel.lost_unaided"},
	result.Moves:    {"duel.won_on_moves", "duel.lost_on_moves"},
	result.Guesses:  {"duel.won_on_guesses", "duel.lost_on_guesses"},
	result.Hints:    {"duel.won_on_hints", "duel.lost_on_hints"},
}

// Winner says how a challenge came out.
func Winner(ours, theirs result.Score, name string) words.Message {
	switch order, by := result.Duel(ours, theirs); {
	case order < 0:
		return words.New(duels[by].won)
	case order > 0:
		return words.New(duels[by].lost, "Name", name)
	case by == result.Replay:
		return words.New("duel.replay")
	case ours.Won():
		return words.New("duel.draw")
	}
	return words.New("duel.both_lost")
}
