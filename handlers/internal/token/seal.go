package token

import (
	"bytes"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base32"
	"errors"
	"slices"
	"strings"

	"minefield/handlers/internal/link"
)

// A token is a version byte, a checksum, and a body under a mask. It needs no
// secret, so it works on any server: the mask only keeps a route from a glance.
// It is in base 32, as chat apps and phones mangle punctuation and case.
const (
	version      = 1
	checksumSize = 4
)

var encoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// ErrDamaged means that a token is damaged, or is for something else.
var ErrDamaged = errors.New("damaged token")

// Seal makes a token of a body. It opens only for the same purpose.
func Seal(purpose string, body []byte) string {
	sum := checksum(purpose, body)
	return encoding.EncodeToString(slices.Concat([]byte{version}, sum, masked(body, sum)))
}

// Open returns the body of a token.
func Open(purpose, token string) ([]byte, error) {
	data, err := encoding.DecodeString(strings.ToLower(link.Trim(strings.TrimSpace(token))))
	if err != nil || len(data) <= 1+checksumSize || data[0] != version {
		return nil, ErrDamaged
	}
	sum := data[1 : 1+checksumSize]
	body := masked(data[1+checksumSize:], sum)
	if !bytes.Equal(sum, checksum(purpose, body)) {
		return nil, ErrDamaged
	}
	return body, nil
}

func checksum(purpose string, body []byte) []byte {
	sum := sha256.Sum256(append([]byte(purpose+" "), body...))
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
