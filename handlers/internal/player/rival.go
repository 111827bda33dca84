package player

import (
	"bytes"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base32"
	"errors"
	"slices"
	"strings"

	"minefield/game"
	"minefield/handlers/internal/wire"
)

// A Rival is a friend's ended game on the same board. It holds no score: that
// is found by replaying the route. The zero Rival is none.
type Rival struct {
	Route          game.Route
	Hints, Attempt int
}

// AppendTo appends the rival as tokens and cookies hold it.
func (r Rival) AppendTo(b []byte) []byte {
	return wire.AppendInts(wire.AppendRoute(b, r.Route), r.Hints, r.Attempt)
}

// ReadRival reads what [Rival.AppendTo] wrote.
func ReadRival(r *wire.Reader) Rival { return Rival{r.Route(), r.Int(), r.Int()} }

// A token is a version byte, a checksum, and the rival under a mask. It needs no
// secret, so it works on any server: the mask only keeps the route from a glance.
// It is in base 32, as chat apps and phones mangle punctuation and case.
const (
	tokenVersion = 1
	checksumSize = 4
)

var tokenEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// ErrBadToken means that a token is damaged, or is for another board.
var ErrBadToken = errors.New("damaged challenge token")

// Token writes the rival for a link to the board.
func (r Rival) Token(board game.Board) string {
	body := r.AppendTo(nil)
	sum := checksum(board, body)
	return tokenEncoding.EncodeToString(slices.Concat([]byte{tokenVersion}, sum, masked(body, sum)))
}

// ParseToken reads a token, whose route must end a game on the field.
func ParseToken(token string, field game.Field) (Rival, error) {
	data, err := tokenEncoding.DecodeString(strings.ToLower(strings.Trim(token, " /.,)!?")))
	if err != nil || len(data) <= 1+checksumSize || data[0] != tokenVersion {
		return Rival{}, ErrBadToken
	}
	sum := data[1 : 1+checksumSize]
	body := masked(data[1+checksumSize:], sum)
	reader := wire.NewReader(body)
	rival := ReadRival(reader)
	g, err := field.Replay(rival.Route)
	if err != nil || !g.Over() || reader.Err() != nil || !bytes.Equal(sum, checksum(field.Board(), body)) {
		return Rival{}, ErrBadToken
	}
	return rival, nil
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
