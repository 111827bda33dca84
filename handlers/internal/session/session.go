// Package session keeps a player in an encrypted cookie, and what they have
// merely looked at in small plain ones.
package session

import (
	"crypto/hkdf"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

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
	cookies  *sessions.CookieStore
	path     string
	framable bool
}

// NewStore returns a store whose cookies are sent under path, and which may be
// in frames. It writes with the first secret, and reads with any.
func NewStore(path string, framable bool, secrets ...string) (*Store, error) {
	cookies := &sessions.CookieStore{Options: &sessions.Options{}}
	for _, secret := range secrets {
		keys, err := hkdf.Key(sha256.New, []byte(secret), nil, "minefield session keys", 64)
		if err != nil {
			return nil, fmt.Errorf("deriving cookie keys: %w", err)
		}
		codec := securecookie.New(keys[:32], keys[32:]).MaxAge(maxAge).MaxLength(maxLength).SetSerializer(serializer{})
		cookies.Codecs = append(cookies.Codecs, codec)
	}
	return &Store{cookies, path, framable}, nil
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
func (c Cookies) Load() (*player.Player, error) {
	session, err := c.store.cookies.New(c.r, playerCookie)
	if payload, ok := session.Values[payloadKey{}].([]byte); ok {
		var p *player.Player
		if p, err = Decode(payload); err == nil {
			return p, nil
		}
	}
	if c.inherited() {
		err = nil
	}
	return &player.Player{}, err
}

// Save writes the player, who forgets as much as it takes to fit. Only POSTs may
// call it, or a slow page load in one tab would undo a move made in another.
func (c Cookies) Save(p *player.Player, now time.Time) error {
	if p.Tag == 0 {
		p.Tag = 1 + rand.IntN(mostTags)
	}
	payload := Encode(p)
	for len(payload) > room && p.Forget(now) {
		payload = Encode(p)
	}
	defer c.claimPath()
	session := sessions.NewSession(c.store.cookies, playerCookie)
	session.Options = c.options(maxAge)
	session.Values[payloadKey{}] = payload
	return session.Save(c.r, c.w)
}

// IsHTTPS reports whether the browser's own connection is https.
func IsHTTPS(r *http.Request) bool {
	nearest, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ",")
	return r.TLS != nil || strings.EqualFold(strings.TrimSpace(nearest), "https")
}

type payloadKey struct{}

// serializer passes the payload through. Gob is several times larger and slower.
type serializer struct{}

var errNotASession = errors.New("not the values of a session")

func (serializer) Serialize(src any) ([]byte, error) {
	values, _ := src.(map[any]any)
	payload, ok := values[payloadKey{}].([]byte)
	if !ok {
		return nil, errNotASession
	}
	return payload, nil
}

func (serializer) Deserialize(payload []byte, dst any) error {
	values, ok := dst.(*map[any]any)
	if !ok {
		return errNotASession
	}
	(*values)[payloadKey{}] = payload
	return nil
}
