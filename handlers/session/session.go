// Package session keeps a player in an encrypted gorilla/sessions cookie. What a
// GET must remember goes in small cookies of its own, since only POSTs may write
// the player: otherwise a slow page load in one tab would undo a move in another.
package session

import (
	"crypto/hkdf"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"minefield/game/codec"
	"minefield/game/player"
	"minefield/game/record"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
)

const (
	playerCookie = "minefield"
	playerKey    = "player"

	// maxAge, in seconds, is the longest life that browsers allow a cookie.
	maxAge = 400 * 24 * 60 * 60
	// Browsers silently drop a cookie past 4,096 bytes, so a longer one is an error.
	maxLength = 4000
)

// A Store opens and seals the cookies of one site.
type Store struct {
	players, flashes sessions.Store
	path             string
	framable         bool
}

// NewStore returns a store whose cookies are sent under path. If framable is set,
// they also work in another site's frame. It writes with the first secret, and
// reads with any.
func NewStore(path string, framable bool, secrets ...string) (*Store, error) {
	var keyPairs [][]byte
	for _, secret := range secrets {
		keys, err := hkdf.Key(sha256.New, []byte(secret), nil, "minefield session keys", 64)
		if err != nil {
			return nil, fmt.Errorf("deriving cookie keys: %w", err)
		}
		keyPairs = append(keyPairs, keys[:32], keys[32:])
	}
	players := sessions.NewCookieStore(keyPairs...)
	for _, c := range players.Codecs {
		c.(*securecookie.SecureCookie).MaxAge(maxAge).MaxLength(maxLength).SetSerializer(playerSerializer{})
	}
	return &Store{players, sessions.NewCookieStore(keyPairs...), path, framable}, nil
}

// playerSerializer stores a session in the game's own format. The default, gob,
// would leave room for only a few games.
type playerSerializer struct{}

func (playerSerializer) Serialize(values any) ([]byte, error) {
	return codec.EncodePlayer(values.(map[any]any)[playerKey].(*player.Player)), nil
}

func (playerSerializer) Deserialize(payload []byte, values any) error {
	p, err := codec.DecodePlayer(payload)
	if err == nil {
		*values.(*map[any]any) = map[any]any{playerKey: p}
	}
	return err
}

// Cookies reads the cookies of one request, and writes those of its response.
type Cookies struct {
	store *Store
	w     http.ResponseWriter
	r     *http.Request
	sent  []*http.Cookie
}

// For returns a request's cookies.
func (s *Store) For(w http.ResponseWriter, r *http.Request) Cookies {
	return Cookies{s, w, r, r.Cookies()}
}

// Load returns the player, who is new if there is no cookie. If the cookie
// cannot be read, it returns a new player and the cause.
func (c Cookies) Load() (*player.Player, error) {
	session, err := c.store.players.Get(c.r, playerCookie)
	p, ok := session.Values[playerKey].(*player.Player)
	if !ok {
		p = &player.Player{}
	}
	if ok || c.inherited() {
		err = nil
	}
	// An action may add to this browser's tally, so its id is needed before the first save.
	if tallies := &p.Record.Tallies; tallies.Own == 0 {
		tallies.Own = record.FirstBrowserID + rand.N(record.LastBrowserID-record.FirstBrowserID+1)
	}
	return p, err
}

// Save writes the player, after evicting as many old games as it takes to fit.
func (c Cookies) Save(p *player.Player, now time.Time) error {
	if p.Tag == 0 {
		p.Tag = 1 + rand.IntN(player.MaxTag)
	}
	codec.Shrink(p, now)
	session, _ := c.store.players.Get(c.r, playerCookie) // An unreadable cookie is replaced.
	session.Values[playerKey], session.Options = p, c.options(maxAge)
	if err := session.Save(c.r, c.w); err != nil {
		return err
	}
	c.claimPath()
	return nil
}
