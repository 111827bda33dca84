package pages

import (
	"cmp"

	"minefield/game"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

func (p Pages) ending(s *snapshot.Snapshot) *templates.Ending {
	e, par := s.Ending, s.Board.Par
	v := &templates.Ending{
		Won:      e.Won(),
		Headline: p.say(narrate.Headline(e.Score)),
		Reason:   p.say(narrate.Reason(e.Result, par)),
		Verdicts: verdicts(e.Result),
		Tally:    p.say(words.New("ending.tally", "Verdicts", narrate.Tally(e.Result), "Hints", narrate.Hints(e.Score))),
	}
	if s.StepUp != "" {
		v.StepUp, v.StepUpName = string(s.StepUp), p.say(words.New("ending.step_up", "Level", narrate.Level(s.StepUp)))
	}
	v.Summary, v.ChallengeLink = p.shared(s)
	if d := e.Duel; d != nil {
		v.Duel = &templates.Duel{
			Winner: p.say(narrate.Winner(d.Ours, d.Theirs.Score)),
			Ours:   p.say(narrate.Score(d.Ours, par)),
			Theirs: p.say(narrate.Score(d.Theirs.Score, par)),
		}
		if s.Replay() && !d.Ours.Replay {
			v.Duel.Winner = p.say(words.Join(words.New("challenge.first_counts"), narrate.Winner(d.Ours, d.Theirs.Score)))
		}
	}
	return v
}

func (p Pages) shared(s *snapshot.Snapshot) (summary, link string) {
	text := words.New("share.result", "Name", narrate.Name(s.Board), "Score", narrate.Score(s.Shared.Score, s.Board.Par))
	return p.say(text), p.URLs.Challenge(s.Board.ID, s.Shared.Token)
}

// drawEnding reveals the mines and, on a fatal step, the choice as it stood.
func drawEnding(f *templates.Field, e *snapshot.Ending) {
	if f.Mines = e.Mines; e.Duel != nil {
		f.Rival = e.Duel.Theirs.Route
	}
	if e.Status != game.HitMine {
		return
	}
	f.Target, f.Odds = e.Steps[e.Moves-1].Instead, snapshot.Odds{}
	for c, risk := range e.Odds {
		if risk > 0 && risk < 1 || c == f.Target || c == f.Window.Position() {
			f.Odds[c] = risk
		}
	}
}

func verdicts(r *result.Result) []string {
	all := make([]string, len(r.Steps))
	for i, step := range r.Steps {
		all[i] = cmp.Or(string(step.Verdict), "unrated")
	}
	return all
}
