package codec

import (
	"strings"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
)

// EncodeChallenge makes the token that carries a challenge in a link to its board.
func EncodeChallenge(board game.BoardID, c judge.Challenge) string {
	body := appendAttempt(nil, c.Attempt)
	if c.Sender != 0 || c.Name != "" {
		body = appendInts(body, c.Sender)
	}
	if c.Name != "" {
		body = appendBytes(body, []byte(c.Name))
	}
	return seal(board.String(), body)
}

// DecodeChallenge reads a token, whose route must end a game on the field.
func DecodeChallenge(token string, field game.Field) (judge.Challenge, error) {
	body, err := unseal(field.ID().String(), token)
	if err != nil {
		return judge.Challenge{}, err
	}
	r := &reader{data: body}
	c := judge.Challenge{Attempt: r.attempt(), Sender: r.int()}
	c.Name, _ = player.CleanName(string(r.bytes())) // Anyone can write a token.
	if g, err := field.Replay(c.Route); err != nil || !g.Over() || r.err != nil {
		return judge.Challenge{}, ErrDamaged
	}
	return c, nil
}

// TokenSeparator joins a table's tokens where they travel as one value.
const TokenSeparator = "-"

// EncodeTable returns the tokens of a table as one value. For a table of one, that
// is the challenge's own token.
func EncodeTable(board game.BoardID, t judge.Table) string {
	tokens := make([]string, len(t))
	for i, c := range t {
		tokens[i] = EncodeChallenge(board, c)
	}
	return strings.Join(tokens, TokenSeparator)
}

// DecodeTable reads values that each hold one token or several, and counts the
// tokens that are damaged.
func DecodeTable(field game.Field, values ...string) (t judge.Table, damaged int) {
	for token := range strings.SplitSeq(strings.Join(values, TokenSeparator), TokenSeparator) {
		if c, err := DecodeChallenge(token, field); err == nil {
			t = t.With(c)
		} else if token != "" {
			damaged++
		}
	}
	return t, damaged
}
