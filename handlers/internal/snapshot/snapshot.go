// Package snapshot gathers all that may be shown of one game. Every format is
// drawn from the same snapshot, and one of a live game holds no mines, so no
// format can leak them.
package snapshot

import (
	"time"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/result"
	"minefield/web/words"
)

// A Snapshot is a game as it stands.
type Snapshot struct {
	Board boards.Profile
	result.Record
	Status   game.Status
	Window   *game.Window
	Flags    game.CellSet
	Hint     *solver.Hint  // the one taken since the last move
	Hopeless bool          // the player can tell that the game is lost
	Rival    *result.Score // what a challenge sets to beat
	Ending   *Ending       // nil while the game is live
	Dailies  Dailies
	NoGuess  bool // the player's choice for new games
	News     News
}

// News is what one request has to tell, beside the position.
type News struct {
	Notice   words.Message
	Done     words.Message // what an action did, where the position does not tell
	Refusal  words.Message // why it was not applied
	Code     string        // the refusal's, for programs
	Hopeless bool          // a hint has just found the game lost
	Token    string        // the challenge that the request brought, if it is sound
}

// Of is a player's turn at a board.
func Of(board *boards.Board, p *player.Player, turn *player.Turn, news News, now time.Time) *Snapshot {
	s := ofRecord(board, turn.Game, turn.Record)
	s.Flags, s.Hint, s.NoGuess, s.News = turn.Flags, turn.Hint(), p.NoGuess, news
	s.Hopeless = board.Shortest > 0 && (news.Hopeless || s.Window.GoalOutOfReach())
	s.Dailies = dailies(board.Day, p, turn, now)
	if turn.Rival.Route != "" {
		s.Rival = new(result.Glance(board, turn.Rival))
		if s.Ending != nil {
			s.Ending.Rival = result.Of(board, turn.Rival)
		}
	}
	return s
}

func ofRecord(board *boards.Board, g game.Game, record result.Record) *Snapshot {
	s := &Snapshot{Board: board.Profile, Record: record, Status: g.Status(), Window: g.Window()}
	if g.Over() {
		s.Ending = ending(board, record)
	}
	return s
}
