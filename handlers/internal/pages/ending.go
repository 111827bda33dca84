package pages

import (
	"minefield/game"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

func (p Pages) ending(s *snapshot.Snapshot) *templates.Ending {
	e, par := s.Ending, s.Board.Par()
	v := &templates.Ending{
		Won:      e.Won(),
		Headline: p.say(narrate.Headline(e.Score)),
		Reason:   p.say(narrate.Reason(e.Report, par)),
		Verdicts: narrate.Verdicts(e.Report),
		LostOn:   e.LostOn,
		Tally:    p.say(words.New("ending.tally", "Verdicts", narrate.Tally(e.Report), "Hints", narrate.Hints(e.Score))),
	}
	if s.StepUp != "" {
		v.StepUp, v.StepUpName = string(s.StepUp), p.say(words.New("ending.step_up", "Level", narrate.Level(s.StepUp)))
	}
	v.Summary, v.ChallengeLink = p.shared(s.Board, e.Shared)
	v.Token, v.OfFirst = e.Shared.Token, s.Replay() && !e.Shared.Replay
	if d := e.Duel; d != nil {
		winner := narrate.Winner(d.Ours, d.Theirs.Score, s.Rival.Name)
		if s.Replay() && !d.Ours.Replay {
			winner = words.Join(words.New("challenge.first_counts"), winner)
		}
		v.Duel = &templates.Duel{
			Winner: p.say(winner),
			Rival:  s.Rival.Name,
			Ours:   p.say(narrate.Score(d.Ours, par)),
			Theirs: p.say(narrate.Score(d.Theirs.Score, par)),
		}
	}
	return v
}

// drawEnding reveals the mines, and the safe cell that a fatal step passed up.
func drawEnding(f *templates.Field, e *snapshot.Ending) {
	if f.Mines = e.Mines; e.Duel != nil {
		f.Rival = e.Duel.Theirs.Route
	}
	if e.Status == game.HitMine && e.Key == e.Moves {
		f.Target = e.Better(e.Key)
	}
}
