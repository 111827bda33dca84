// Package session keeps a player in an encrypted cookie, and what they have
// merely looked at in small plain ones.
package session

import (
	"crypto/hkdf"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/securecookie"

	"minefield/game"
	"minefield/handlers/internal/player"
)

const (
	playerCookie = "minefield"

	// The longest life that browsers allow.
	maxAge = 400 * 24 * 60 * 60
	// Browsers silently drop a cookie past 4,096 bytes. An error is better.
	maxLength = 4000
	// That length holds a payload of 2,190 bytes. The rest is left for a replica of
	// the first release, which makes room for a game by count and not by size.
	room = 2040
	// A tag takes three bytes in a token.
	mostTags = 1<<21 - 1
)

// A Store loads and saves players.
type Store struct {
	codecs   []securecookie.Codec
	path     string
	framable bool
}

// NewStore returns a store whose cookies are sent under path, and which may be
// in frames. It writes with the first secret, and reads with any.
func NewStore(path string, framable bool, secrets ...string) (*Store, error) {
	var codecs []securecookie.Codec
	for _, secret := range secrets {
		keys, err := hkdf.Key(sha256.New, []byte(secret), nil, "minefield session keys", 64)
		if err != nil {
			return nil, fmt.Errorf("deriving cookie keys: %w", err)
		}
		codec := securecookie.New(keys[:32], keys[32:]).MaxAge(maxAge).MaxLength(maxLength).SetSerializer(securecookie.NopEncoder{})
		codecs = append(codecs, codec)
	}
	return &Store{codecs, path, framable}, nil
}

// Cookies are those of one request, and of its reply.
type Cookies struct {
	store *Store
	w     http.ResponseWriter
	r     *http.Request
	sent  []*http.Cookie // parsed once, since the session is long
}

// For returns a request's cookies.
func (s *Store) For(w http.ResponseWriter, r *http.Request) Cookies {
	return Cookies{s, w, r, r.Cookies()}
}

// Load returns the player, who is new if there is no cookie. If the cookie
// cannot be read, it returns a new player and the cause.
func (c Cookies) Load() (*player.Player, error) { return c.load(game.Board{}) }

// LoadAt is [Cookies.Load] for a turn at one board. The plays on others may be left
// unread, and are then saved as they were.
func (c Cookies) LoadAt(board game.Board) (*player.Player, error) {
	if c.get(challengeCookie) != "" { // a challenge may be waiting to be stored in any of them
		return c.Load()
	}
	return c.load(board)
}

func (c Cookies) load(board game.Board) (*player.Player, error) {
	sealed := c.all(playerCookie)
	if sealed == nil {
		return &player.Player{}, nil
	}
	p, err := c.store.open(sealed[0], board)
	if err == nil {
		return p, nil
	}
	if c.inherited() {
		err = nil
	}
	return &player.Player{}, err
}

func (s *Store) open(sealed string, board game.Board) (*player.Player, error) {
	var payload []byte
	if err := securecookie.DecodeMulti(playerCookie, sealed, &payload, s.codecs...); err != nil {
		return nil, err
	}
	return decodeAt(payload, board)
}

// Save writes the player, who forgets as much as it takes to fit. Only POSTs may
// call it, or a slow page load in one tab would undo a move made in another.
func (c Cookies) Save(p *player.Player, now time.Time) error {
	if p.Tag == 0 {
		p.Tag = 1 + rand.IntN(mostTags)
	}
	sealed, err := c.store.codecs[0].Encode(playerCookie, encodeToFit(p, now))
	if err != nil {
		return err
	}
	// Base 64 is safe as it is, and http.SetCookie would check each byte of it.
	name, attributes, _ := strings.Cut(c.cookie(playerCookie, "", maxAge).String(), "=")
	c.w.Header().Add("Set-Cookie", name+"="+sealed+attributes)
	c.claimPath()
	return nil
}

// IsHTTPS reports whether the browser's own connection is https.
func IsHTTPS(r *http.Request) bool {
	nearest, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ",")
	return r.TLS != nil || strings.EqualFold(strings.TrimSpace(nearest), "https")
}
