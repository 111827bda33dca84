package snapshot

import (
	"slices"

	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/table"
	"minefield/handlers/internal/token"
)

// A Table is a group's results, as one player may see them.
type Table struct {
	Board  boards.Profile
	Rows   []Row // the best first
	Tokens []string
	Packed string
	Ended  bool   // the viewer's own game has
	Own    string // the token of the viewer's result, if it is not there yet
	Name   string // the viewer's
}

// A Row is one result.
type Row struct {
	result.Score
	Rank    int // 0 for a replay
	Name    string
	Attempt int
	Own     bool
	Route   game.Route // empty until the viewer's own game has ended
}

// OfTable ranks a table for a player.
func OfTable(board *boards.Board, t *table.Table, p *player.Player, turn *player.Turn) *Table {
	s := &Table{Board: board.Profile, Tokens: t.Tokens(), Packed: t.Packed(), Ended: turn.Game.Over() || turn.Replay(), Name: p.Name}
	for _, c := range t.Entries {
		row := Row{Score: result.Of(board, c.Record).Score, Name: c.Name, Attempt: c.Attempt, Own: p.Sent(board.ID, c)}
		if s.Ended {
			row.Route = c.Route
		}
		s.Rows = append(s.Rows, row)
	}
	for i, rank := range result.Rank(s.Rows, func(r Row) result.Score { return r.Score }) {
		s.Rows[i].Rank = rank
	}
	if own, ok := turn.Challenge(); ok && !slices.Contains(t.Entries, own) {
		s.Own = token.Write(board.ID, own)
	}
	return s
}
