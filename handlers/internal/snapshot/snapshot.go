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
	Spare    int // the moves that can still be wasted; negative once the game is plainly lost
	LostOn   int // the move that made it so
	Rival    *Rival
	Ending   *Ending // nil while the game is live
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
	Way     *Way          // round what the notice tells of
	Done    words.Message // what an action did, where the position does not tell
	Refusal words.Message // why it was not applied
	Code    string        // the refusal's, for programs
	Token   string        // the challenge that is not yet stored with the game
	Table   string        // the one that was opened on this board, packed
	Both    []string      // the tokens of a table that a second challenge has just made
}

// A Way is a link, and what to call it.
type Way struct {
	Name words.Message
	Link string
}

// Of is a player's turn at a board. The time is in the player's own zone.
func Of(board *boards.Board, p *player.Player, turn *player.Turn, news News, now time.Time) *Snapshot {
	s := ofRecord(board, turn.Game, turn.Record)
	s.Notes, s.Hint, s.News = turn.Notes, standingHint(turn), news
	s.Level, s.Newcomer = p.Level(), p.Stats.Played == 0
	if s.Ending != nil && s.Ending.Clean() && !s.Replay() {
		s.StepUp = p.StepUp(board.Level())
	}
	s.Dailies = dailies(board.Day, p, turn, now)
	if s.Ending == nil && board.Shortest > 0 {
		if s.Spare = result.Spare(turn.Game, s.Window); s.Spare < 0 {
			s.LostOn = result.LostOn(board, s.Route)
		}
	}
	if s.Rival = OfRival(board, turn.Rival); s.Ending != nil {
		s.Ending.compare(board, turn)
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
