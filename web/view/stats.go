package view

import (
	"time"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/game/solver"
	"minefield/web/words"
)

// Stats is what a player has achieved.
type Stats struct {
	record.Totals
	Streak     Streak
	BestStreak int
	Chart      record.Chart
	Name       string
	Level      solver.Level
	// Backup is the code that holds all of the above.
	Backup string

	Games []SavedGame
	// Unlisted counts the games that are in the totals, but are not saved in this browser.
	Unlisted int
	// Restored means that a backup has just been restored, and Undo is the code that undoes that.
	Restored bool
	Undo     string
	Warning  words.Message
}

// A SavedGame is the first attempt at a board that the player's cookie still holds.
type SavedGame struct {
	// Attempt is a replay only if the first attempt has been evicted.
	judge.Attempt
	Board judge.Profile
	Score judge.Score
	// A game that has not ended may have been given up, or be past winning.
	GivenUp, Unwinnable bool
	// Replayed means that a later attempt has had a move.
	Replayed bool
}

// NewStats gathers a player's totals, without their games.
func NewStats(p *player.Player, now time.Time) *Stats {
	return &Stats{
		Totals: p.Record.Totals(), Streak: newStreak(p, now), BestStreak: p.Record.BestStreak, Chart: p.Record.Chart,
		Name: p.Name, Level: p.Level(), Backup: codec.EncodeBackup(p.Backup()),
	}
}

// ListGames adds a player's saved games.
func (s *Stats) ListGames(p *player.Player, boards *judge.Cache) {
	s.Unlisted = s.Played
	for _, play := range p.Plays {
		counted := play.Counted()
		if counted.Route == "" {
			continue
		}
		board, retried := boards.Get(play.BoardID), counted != play.Attempt
		g := SavedGame{Attempt: counted, Board: board.Profile, Score: board.Outcome(counted), Unwinnable: board.Unwinnable(counted.Route)}
		if g.Score.Won() {
			g.Score = board.Judge(counted).Score
		}
		g.Replayed = retried && play.Route != ""
		g.GivenUp = retried && !g.Unwinnable && g.Score.Status == game.Playing
		if play.Recorded && !counted.Replay() {
			s.Unlisted--
		}
		s.Games = append(s.Games, g)
	}
}

// Live reports whether the game can be resumed.
func (g SavedGame) Live() bool { return g.Score.Status == game.Playing && !g.GivenUp && !g.Unwinnable }

// Caption gives the game's level, and how it stands.
func (g SavedGame) Caption() words.Message {
	id := "stats.lost_after"
	switch {
	case g.GivenUp:
		id = "stats.given_up"
	case g.Live():
		id = "stats.so_far"
	case g.Score.Won():
		id = "stats.won_in"
	}
	standing := words.New(id, "Count", len(g.Route), "Replay", g.Replay())
	return words.New("stats.game", "Level", LevelName(g.Board.Level), "Standing", standing, "Replayed", g.Replayed)
}
