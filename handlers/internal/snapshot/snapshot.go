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
	player.Notes
	Status   game.Status
	Window   *game.Window
	Hint     *Hint // the one taken since the last move
	Look     *Look
	Spare    int           // the moves that can still be wasted; negative once the game is plainly lost
	LostOn   int           // the move that made it so
	Rival    *result.Score // what a challenge sets to beat
	Ending   *Ending       // nil while the game is live
	Shared   *Shared       // nil until an attempt has ended
	Dailies  Dailies
	Level    solver.Level // that the player has chosen for new games
	StepUp   solver.Level // on offer after a clean win
	Newcomer bool         // has yet to finish a game
	News     News
}

// News is what one request has to tell, beside the position.
type News struct {
	Aside   words.Message // nothing is wrong, but the player should know
	Notice  words.Message
	Done    words.Message // what an action did, where the position does not tell
	Refusal words.Message // why it was not applied
	Code    string        // the refusal's, for programs
	Token   string        // the challenge that is not yet stored with the game
}

// Of is a player's turn at a board. The time is in the player's own zone.
func Of(board *boards.Board, p *player.Player, turn *player.Turn, news News, now time.Time) *Snapshot {
	s := ofRecord(board, turn.Game, turn.Record)
	s.Notes, s.Hint, s.News = turn.Notes, standingHint(turn), news
	s.Level, s.Newcomer = p.Level(), p.Stats.Played == 0
	if s.Ending != nil && s.Ending.Clean() && !s.Replay() {
		s.StepUp = p.StepUp(board.Level)
	}
	s.Dailies = dailies(board.Day, p, turn, now)
	if s.Ending == nil && board.Shortest > 0 {
		if s.Spare = result.Spare(turn.Game, s.Window); s.Spare < 0 {
			s.LostOn = result.LostOn(board, s.Route)
		}
	}
	counted := s.Ending.result()
	if turn.First.Route != "" {
		counted = result.Of(board, turn.First)
	}
	// A game that was given up cannot be sent, since a token's route must end it.
	if counted != nil && counted.Status != game.Playing {
		s.Shared = share(board, counted, turn.Counted(), p.Tag)
	} else if s.Ending != nil {
		s.Shared = share(board, s.Ending.Result, turn.Record, p.Tag)
	}
	if turn.Rival.Route != "" {
		s.Rival = new(result.Glance(board, turn.Rival))
		if s.Ending != nil {
			s.Ending.Duel = &Duel{counted.Score, result.Of(board, turn.Rival)}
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
