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
	Board  boards.Profile
	Route  game.Route
	Status game.Status
}

// OfStats gathers a player's record.
func OfStats(p *player.Player, known *boards.Cache, now time.Time) *Stats {
	s := &Stats{Stats: p.Stats, Streak: p.Dailies.Streak(now), BestStreak: p.Dailies.Best}
	for _, play := range p.Plays {
		board := known.Get(play.Board)
		s.Games = append(s.Games, SavedGame{board.Profile, play.Route, board.After(play.Route).Status()})
	}
	return s
}
