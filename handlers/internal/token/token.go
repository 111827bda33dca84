// Package token writes an ended game so that it can travel in a link.
package token

import (
	"bytes"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base32"
	"errors"
	"slices"
	"strings"

	"minefield/game"
	"minefield/handlers/internal/link"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/wire"
)

// A Challenge is an ended game, and who sent it.
type Challenge struct {
	result.Record
	Sender int // a player's tag, or 0 if it is not known
}

// A token is a version byte, a checksum, and the challenge under a mask. It needs no
// secret, so it works on any server: the mask only keeps the route from a glance.
// It is in base 32, as chat apps and phones mangle punctuation and case.
const (
	version      = 1
	checksumSize = 4
)

var encoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// ErrDamaged means that a token is damaged, or is for another board.
var ErrDamaged = errors.New("damaged challenge token")

// Write makes the token for a link to the board.
func Write(board game.Board, c Challenge) string {
	body := wire.AppendRecord(nil, c.Record)
	if c.Sender != 0 {
		body = wire.AppendInts(body, c.Sender)
	}
	sum := checksum(board, body)
	return encoding.EncodeToString(slices.Concat([]byte{version}, sum, masked(body, sum)))
}

// Parse reads a token, whose route must end a game on the field.
func Parse(token string, field game.Field) (Challenge, error) {
	data, err := encoding.DecodeString(strings.ToLower(link.Trim(strings.TrimSpace(token))))
	if err != nil || len(data) <= 1+checksumSize || data[0] != version {
		return Challenge{}, ErrDamaged
	}
	sum := data[1 : 1+checksumSize]
	body := masked(data[1+checksumSize:], sum)
	reader := wire.NewReader(body)
	c := Challenge{reader.Record(), reader.Int()}
	g, err := field.Replay(c.Route)
	if err != nil || !g.Over() || reader.Err() != nil || !bytes.Equal(sum, checksum(field.Board(), body)) {
		return Challenge{}, ErrDamaged
	}
	return c, nil
}

func checksum(board game.Board, body []byte) []byte {
	sum := sha256.Sum256(append([]byte(board.String()+" "), body...))
	return sum[:checksumSize]
}

// masked is its own inverse.
func masked(body, sum []byte) []byte {
	mask, out := sha512.Sum512(sum), make([]byte, len(body))
	for i := range body {
		out[i] = body[i] ^ mask[i%len(mask)]
	}
	return out
}
