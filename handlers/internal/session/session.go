// Package session keeps a player in an encrypted cookie, and their current
// board in a second, plain one.
package session

import (
	"crypto/hkdf"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"minefield/game"
	"minefield/handlers/internal/player"
)

const (
	playerCookie = "minefield"
	boardCookie  = "minefield_board"

	// The longest life that browsers allow.
	maxAge = 400 * 24 * 60 * 60
	// Browsers silently drop a cookie past 4,096 bytes. An error is better.
	maxLength = 4000
)

// A Store loads and saves players.
type Store struct {
	cookies *sessions.CookieStore
	path    string
}

// NewStore returns a store whose cookies are sent under path. It writes with
// the first secret, and reads with any.
func NewStore(path string, secrets ...string) (*Store, error) {
	cookies := &sessions.CookieStore{Options: &sessions.Options{}}
	for _, secret := range secrets {
		keys, err := hkdf.Key(sha256.New, []byte(secret), nil, "minefield session keys", 64)
		if err != nil {
			return nil, fmt.Errorf("deriving cookie keys: %w", err)
		}
		codec := securecookie.New(keys[:32], keys[32:]).MaxAge(maxAge).MaxLength(maxLength).SetSerializer(serializer{})
		cookies.Codecs = append(cookies.Codecs, codec)
	}
	return &Store{cookies, path}, nil
}

// Load returns the request's player, who is new if there is no cookie. If the
// cookie cannot be read, it returns a new player and the cause.
func (s *Store) Load(r *http.Request) (*player.Player, error) {
	session, err := s.cookies.New(r, playerCookie)
	if p, ok := session.Values[playerKey{}].(*player.Player); ok {
		return p, nil
	}
	return &player.Player{}, err
}

// Save writes the player. Only POSTs may call it, or a slow page load in one
// tab would undo a move made in another.
func (s *Store) Save(w http.ResponseWriter, r *http.Request, p *player.Player) error {
	session := sessions.NewSession(s.cookies, playerCookie)
	session.Options = s.options(r)
	session.Values[playerKey{}] = p
	return session.Save(r, w)
}

// Current returns the board that the player last looked at.
func (s *Store) Current(r *http.Request) (game.Board, bool) {
	cookie, err := r.Cookie(boardCookie)
	if err != nil {
		return game.Board{}, false
	}
	board, err := game.ParseBoard(cookie.Value)
	return board, err == nil
}

// SetCurrent makes board the current one.
func (s *Store) SetCurrent(w http.ResponseWriter, r *http.Request, board game.Board) {
	http.SetCookie(w, sessions.NewCookie(boardCookie, board.String(), s.options(r)))
}

// Browsers drop a Secure cookie on plain http, so each request decides.
func (s *Store) options(r *http.Request) *sessions.Options {
	return &sessions.Options{
		Path: s.path, MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: IsHTTPS(r),
	}
}

// IsHTTPS reports whether the browser's own connection is https.
func IsHTTPS(r *http.Request) bool {
	nearest, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ",")
	return r.TLS != nil || strings.EqualFold(strings.TrimSpace(nearest), "https")
}

type playerKey struct{}

// serializer stands in for gob, which is several times larger and slower.
type serializer struct{}

var errNotASession = errors.New("not the values of a session")

func (serializer) Serialize(src any) ([]byte, error) {
	values, _ := src.(map[any]any)
	p, ok := values[playerKey{}].(*player.Player)
	if !ok {
		return nil, errNotASession
	}
	return encode(p), nil
}

func (serializer) Deserialize(payload []byte, dst any) error {
	values, ok := dst.(*map[any]any)
	if !ok {
		return errNotASession
	}
	p, err := decode(payload)
	if err == nil {
		(*values)[playerKey{}] = p
	}
	return err
}
