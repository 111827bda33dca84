package pages

import (
	"maps"
	"math"

	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/player"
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
	v.Name, v.Backup, v.Replaced = s.Name, s.Backup, s.Replaced
	v.FewestClean, v.Unlisted = s.FewestClean, s.Unlisted
	for i, level := range s.ByLevel {
		v.Levels = append(v.Levels, templates.LevelTally{Name: p.say(narrate.Level(player.Levels[i])), Played: level.Played, Won: level.Won})
	}
	if rest := s.WithNoLevel(); rest.Played > 0 {
		v.Levels = append(v.Levels, templates.LevelTally{Name: p.say(words.New("stats.no_level")), Played: rest.Played, Won: rest.Won})
	}
	for _, stretch := range s.Progress {
		v.Progress = append(v.Progress, templates.Stretch{Day: stretch.Day.Time(), Wins: stretch.Wins, OverPar: int(math.Round(stretch.OverPar()))})
	}
	for _, g := range s.Games {
		v.Games = append(v.Games, templates.SavedGame{
			Name: p.say(narrate.Name(g.Board)), Level: p.say(narrate.Level(g.Board.Level())), Board: g.Board.ID, Route: g.Route, Status: g.Status,
			GivenUp: g.GivenUp, Replay: g.Replay, Replayed: g.Replayed,
		})
	}
	return v
}
