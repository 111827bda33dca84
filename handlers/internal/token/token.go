// Package token writes what travels in links.
package token

import (
	"minefield/game"
	"minefield/handlers/internal/form"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/wire"
)

// A Challenge is an ended game, and who sent it. The zero Challenge is none.
type Challenge struct {
	result.Record
	Sender int // a player's tag, or 0 if it is not known
	Name   string
}

// Same reports whether two challenges are one game, under whatever names.
func (c Challenge) Same(other Challenge) bool {
	return c.Record == other.Record && c.Sender == other.Sender
}

// Write makes the token for a link to the board.
func Write(board game.Board, c Challenge) string {
	body := wire.AppendRecord(nil, c.Record)
	if c.Sender != 0 || c.Name != "" {
		body = wire.AppendInts(body, c.Sender)
	}
	if c.Name != "" {
		body = wire.AppendBytes(body, []byte(c.Name))
	}
	return Seal(board.String(), body)
}

// Parse reads a token, whose route must end a game on the field.
func Parse(token string, field game.Field) (Challenge, error) {
	body, err := Open(field.Board().String(), token)
	if err != nil {
		return Challenge{}, err
	}
	r := wire.NewReader(body)
	c := Challenge{Record: r.Record(), Sender: r.Int()}
	c.Name, _ = form.Name(string(r.Bytes())) // anyone can write a token
	if g, err := field.Replay(c.Route); err != nil || !g.Over() || r.Err() != nil {
		return Challenge{}, ErrDamaged
	}
	return c, nil
}
