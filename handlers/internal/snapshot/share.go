package snapshot

import (
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/token"
)

// Shared is the attempt that the player can challenge a friend with.
type Shared struct {
	*result.Report
	Token string
}

// OfShared is what a player has to share of a board, or nil.
func OfShared(board *boards.Board, turn *player.Turn) *Shared {
	c, ok := turn.Challenge()
	if !ok {
		return nil
	}
	return share(board, result.Of(board, c.Record).Report(), c)
}

func share(board *boards.Board, report *result.Report, c token.Challenge) *Shared {
	return &Shared{report, token.Write(board.ID, c)}
}

// Share is the page of ways to pass a board on.
type Share struct {
	Board  boards.Profile
	Shared *Shared // nil until an attempt has ended
	Name   string
}

// A Rival is what a challenge sets to beat.
type Rival struct {
	result.Score
	Name string
}

// OfRival is a challenge with nothing of its route, or nil.
func OfRival(board *boards.Board, c token.Challenge) *Rival {
	if c.Route == "" {
		return nil
	}
	return &Rival{result.Glance(board, c.Record), c.Name}
}
