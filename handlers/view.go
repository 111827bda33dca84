package handlers

import (
	"cmp"

	"minefield/game"
	"minefield/game/solver"
	"minefield/web/templates"
)

// view is the visit as a page shows it.
func (v *visit) view() *templates.BoardView {
	name, challenge := v.facts.name(), v.challenge()
	view := &templates.BoardView{
		Frame:     v.frame(name),
		Board:     v.turn.Board,
		Name:      name,
		Par:       len(v.facts.par),
		NoRoute:   v.facts.shortest == 0,
		Replay:    v.turn.Attempt > 1,
		NoGuess:   v.player.NoGuess,
		Field:     templates.Field{Window: v.turn.Game.Window(), Route: v.turn.Route, Flags: v.turn.Flags},
		Notice:    cmp.Or(v.notice, v.refusal.sentence),
		Done:      v.done,
		Flagging:  v.flagging(),
		Challenge: challenge,
		Token:     v.token,
		Daily:     v.dailyView(),
		Waiting:   v.waiting(),
	}
	view.Description = challenge
	hintGaveUp := cmp.Or(v.refusal.code, v.Form.Get("notice")) == refusals[solver.ErrHopeless].code
	view.Hopeless = !view.NoRoute && (hintGaveUp || view.Field.Window.GoalOutOfReach())
	if f := &view.Field; v.turn.Game.Over() {
		o := v.facts.outcomeOf(v.turn.Game)
		o.drawEnding(f)
		f.Rival, view.Ending = v.turn.Rival.Route, v.ending(o)
	} else if h := v.standingHint(); h != nil {
		view.Hint = explainHint(h, f.Window)
		f.Target, f.Clues, f.Odds = h.Target, h.Clues, oddsByTrail(f.Window, h.Odds)
	}
	return view
}

func (v *visit) ending(o *outcome) *templates.Ending {
	return &templates.Ending{
		Won: o.Status() == game.Won, Headline: o.headline(), Reason: o.reason(),
		Verdicts: o.verdicts(), Tally: o.tally() + "; " + noneOr(v.turn.Hints, "hint", "hints"),
		Summary:       "Minefield: " + v.facts.name() + ".\n" + o.summary(v.turn.Hints, v.turn.Attempt),
		ChallengeLink: challengeLink(v.urls, v.turn.Board, v.turn.AsRival()), Duel: v.duel(o),
	}
}
