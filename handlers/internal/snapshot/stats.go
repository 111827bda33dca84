package snapshot

import (
	"time"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/backup"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
	"minefield/web/words"
)

// Stats is a player's record.
type Stats struct {
	player.Stats
	Streak, BestStreak int
	Games              []SavedGame
	Unlisted           int // games in the totals that have been forgotten
	Name               string
	Level              solver.Level
	Backup             string // the code that holds all this but the games
	Replaced           string // the code of the stats that a backup has just replaced
	Notice             words.Message
}

// A SavedGame is the first attempt at a board that the player's cookie still holds.
type SavedGame struct {
	Board    boards.Profile
	Route    game.Route
	Status   game.Status
	GivenUp  bool
	Replayed bool // a later attempt has had a move
	Replay   bool // this is itself a later one, since the first is not known
}

// OfTotals gathers a player's record, without their games.
func OfTotals(p *player.Player, now time.Time) *Stats {
	return &Stats{Stats: p.Stats, Streak: p.Dailies.Streak(now), BestStreak: p.Dailies.Best, Name: p.Name, Level: p.Level(), Backup: backup.Write(p)}
}

// OfStats gathers all of it.
func OfStats(p *player.Player, known *boards.Cache, now time.Time) *Stats {
	s := OfTotals(p, now)
	s.Unlisted = s.Played
	for _, play := range p.Plays {
		counted := play.Counted()
		if counted.Route == "" {
			continue
		}
		board := known.Get(play.Board)
		g := SavedGame{Board: board.Profile, Route: counted.Route, Status: board.After(counted.Route).Status(), Replay: counted.Replay()}
		g.Replayed = counted != play.Record && play.Route != ""
		if g.GivenUp = counted != play.Record && g.Status == game.Playing; !g.Replay && (g.GivenUp || g.Status != game.Playing) {
			s.Unlisted--
		}
		s.Games = append(s.Games, g)
	}
	return s
}
