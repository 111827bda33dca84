package narrate

import (
	"strings"

	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/picture"
	"minefield/handlers/internal/snapshot"
	"minefield/web/words"
)

var symbols = map[string]string{"safe": "🟩", "detour": "🟦", "forced": "🟨", "gamble": "🟧", "blunder": "🟥", "unrated": "⬜"}

var outcomes = map[game.Status]string{game.Won: "share.won", game.HitMine: "share.hit_mine", game.OutOfMoves: "share.out_of_moves"}

// Shared is a result at a glance, but for its link. It gives away no direction.
func Shared(board boards.Profile, s *snapshot.Shared) words.Message {
	var strip strings.Builder
	for i, verdict := range Verdicts(s.Report) {
		if s.Status == game.HitMine && i+1 == s.Moves {
			strip.WriteString("💥")
		} else {
			strip.WriteString(symbols[verdict])
		}
	}
	score := withAids(words.New(outcomes[s.Status], "Moves", s.Moves, "Par", words.New("amount.par", "Par", board.Par())), s.Score)
	return words.New("share.result", "Name", Name(board), "Level", Level(board.Level()), "Score", score, "Strip", strip.String())
}

// Card is the preview of a board, with any score to beat. It has nobody's name.
func Card(board boards.Profile, rival *snapshot.Rival) picture.Card {
	headline := words.New("card.cross")
	switch {
	case rival == nil:
	case !rival.Won():
		headline = words.New("card.do_better")
	case rival.Moves == board.Shortest:
		headline = words.New("card.match", "Moves", rival.Moves)
	default:
		headline = words.New("card.beat", "Moves", rival.Moves)
	}
	kind := board.ID.Kind()
	details := words.New("card.details", "Rows", kind.Rows(), "Cols", kind.Cols(), "Level", Level(board.Level()), "Par", board.Par())
	first, second, _ := strings.Cut(headline.String(), "\n")
	return picture.Card{
		Kind: kind, Brand: words.New("site.name").String(),
		Headline: [2]string{first, second}, Details: [2]string{Name(board).String(), details.String()},
	}
}
