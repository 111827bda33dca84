package pages

import (
	"maps"

	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

// Stats is a player's record, and their saved games.
func (p Pages) Stats(s *snapshot.Stats) templates.StatsView {
	v := templates.StatsView{
		Frame: p.frame(words.New("site.stats")), Notice: p.say(s.Notice), Played: s.Played, Won: s.Won, Clean: s.Clean,
		FewestMoves: s.FewestMoves(), WinsByMoves: maps.Collect(s.ByMoves()), Streak: s.Streak, BestStreak: s.BestStreak,
	}
	for _, g := range s.Games {
		v.Games = append(v.Games, templates.SavedGame{
			Name: p.say(narrate.Name(g.Board)), Board: g.Board.ID, Route: g.Route, Status: g.Status, GivenUp: g.GivenUp, Replay: g.Replay,
		})
	}
	return v
}
