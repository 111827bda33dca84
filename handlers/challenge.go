package handlers

import (
	"cmp"
	"fmt"
	"strings"

	"minefield/game"
	"minefield/handlers/internal/player"
	"minefield/web/templates"
)

const damagedChallenge = "The challenge in this link is damaged, but the board is the right one."

// acceptChallenge takes up the rival in the request. The next action stores it.
func (v *visit) acceptChallenge() {
	token := v.Form.Get("vs")
	// A token too mangled to parse as a query is still a damaged one.
	if token == "" && !strings.Contains(v.URL.RawQuery, "vs=") {
		return
	}
	rival, err := player.ParseToken(token, v.facts.field)
	if err != nil {
		v.notice = cmp.Or(v.notice, damagedChallenge)
		return
	}
	v.turn.Rival, v.token = rival, rival.Token(v.turn.Board)
}

func (v *visit) rivalGame() game.Game {
	g, _ := v.facts.field.Replay(v.turn.Rival.Route) // checked when it was accepted
	return g
}

// challenge is all that may be told of the rival while the game is live.
func (v *visit) challenge() string {
	if v.turn.Rival.Route == "" {
		return ""
	}
	g, aim := v.rivalGame(), "Beat %d moves"
	switch {
	case g.Status() == game.HitMine:
		aim = "Your friend hit a mine on move %d"
	case g.Status() == game.OutOfMoves:
		aim = "Your friend ran out of moves at %d"
	case len(g.Route()) == v.facts.shortest:
		aim = "Match %d moves"
	}
	attempt := "first try"
	if v.turn.Rival.Attempt > 1 {
		attempt = "a replay"
	}
	return fmt.Sprintf(aim+" (%s, %s).", len(g.Route()), noneOr(v.turn.Rival.Hints, "hint", "hints"), attempt)
}

// duel says who won, once the player's own game has ended.
func (v *visit) duel(ours *outcome) *templates.Duel {
	if v.turn.Rival.Route == "" {
		return nil
	}
	theirs, rival := v.facts.outcomeOf(v.rivalGame()), v.turn.Rival
	return &templates.Duel{
		Winner: winner(ours, theirs, v.turn.Hints, rival.Hints),
		Ours:   ours.summary(v.turn.Hints, v.turn.Attempt),
		Theirs: theirs.summary(rival.Hints, rival.Attempt),
	}
}

func winner(ours, theirs *outcome, ourHints, theirHints int) string {
	switch weWon, theyWon := ours.Status() == game.Won, theirs.Status() == game.Won; {
	case !weWon && !theyWon:
		return "Neither of you crossed, so it is a draw."
	case !weWon:
		return "Your friend wins the challenge."
	case !theyWon:
		return "You win the challenge."
	}
	for _, lead := range []struct {
		on     string
		margin int
	}{{"moves", len(theirs.steps) - len(ours.steps)}, {"guesses", theirs.guesses() - ours.guesses()}, {"hints", theirHints - ourHints}} {
		if lead.margin > 0 {
			return "You win the challenge, with fewer " + lead.on + "."
		} else if lead.margin < 0 {
			return "Your friend wins the challenge, with fewer " + lead.on + "."
		}
	}
	return "The challenge is a draw."
}

// summary is a result that gives away no part of the route.
func (o *outcome) summary(hints, attempt int) string {
	how := "Crossed in %d moves"
	switch o.Status() {
	case game.HitMine:
		how = "Hit a mine on move %d"
	case game.OutOfMoves:
		how = "Ran out of moves at %d"
	}
	par, replay := "no par", ""
	if o.par > 0 {
		par = fmt.Sprint("par ", o.par)
	}
	if attempt > 1 {
		replay = ", on a replay"
	}
	return fmt.Sprintf(how+" (%s), with %s and %s%s.", len(o.steps), par, noneOr(o.guesses(), "guess", "guesses"), noneOr(hints, "hint", "hints"), replay)
}

func challengeLink(urls templates.URLs, board game.Board, sender player.Rival) string {
	return urls.Share(templates.With(urls.Board(board), "vs", sender.Token(board)))
}
