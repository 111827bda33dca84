package snapshot

import (
	"time"

	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
	"minefield/web/words"
)

// Stats is a player's record.
type Stats struct {
	player.Stats
	Streak, BestStreak int
	Games              []SavedGame
	Notice             words.Message
}

// A SavedGame is one that the player's cookie still holds.
type SavedGame struct {
	Board   boards.Profile
	Route   game.Route // of the first attempt
	Status  game.Status
	GivenUp bool
	Replay  bool // the first attempt has been forgotten, so this is a later one
}

// OfStats gathers a player's record.
func OfStats(p *player.Player, known *boards.Cache, now time.Time) *Stats {
	s := &Stats{Stats: p.Stats, Streak: p.Dailies.Streak(now), BestStreak: p.Dailies.Best}
	for _, play := range p.Plays {
		board, counted := known.Get(play.Board), play.Counted()
		status := board.After(counted.Route).Status()
		s.Games = append(s.Games, SavedGame{board.Profile, counted.Route, status, status == game.Playing && counted != play.Record, counted.Replay()})
	}
	return s
}
