package codec

import (
	"bytes"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base32"
	"slices"
	"strings"
)

// A token is a version byte, a checksum and a masked body. It needs no secret, so
// it works on any server: the mask only stops a route from being read at a glance.
// It is in base 32, because chat apps and phones mangle punctuation and case.
const (
	tokenVersion = 1
	checksumSize = 4
)

var encoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// seal makes a token of a body. It opens only for the same purpose.
func seal(purpose string, body []byte) string {
	sum := checksum(purpose, body)
	return encoding.EncodeToString(slices.Concat([]byte{tokenVersion}, sum, masked(body, sum)))
}

// unseal returns the body of a token.
func unseal(purpose, token string) ([]byte, error) {
	data, err := encoding.DecodeString(strings.ToLower(strings.TrimSpace(token)))
	if err != nil || len(data) <= 1+checksumSize || data[0] != tokenVersion {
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
