// Package handlers serves Minefield over HTTP. It keeps nothing per player:
// the URL names a board, the cookie holds the route on it, and everything else
// is worked out from those two.
package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"

	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/session"
)

// Config sets up the game's handler.
type Config struct {
	// Secret encrypts the players' cookies. It is required.
	Secret string
	// PreviousSecret, if set, still opens them.
	PreviousSecret string
	// BaseURL is the public origin and path prefix. If it is zero, the origin
	// is taken from each request and there is no prefix.
	BaseURL BaseURL
	// FrameAncestors are the origins that may show the game in a frame, as
	// [ParseFrameAncestors] gives them.
	FrameAncestors []string
	// Logger defaults to slog's own.
	Logger *slog.Logger
	// Now is the clock for dailies. It defaults to time.Now.
	Now func() time.Time
}

// New returns the handler for every route of the game.
func New(config Config) (http.Handler, error) {
	s, err := newServer(config)
	if err != nil {
		return nil, fmt.Errorf("handlers: %w", err)
	}
	// On replies this small, anything stronger would save little and cost memory.
	compress, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.BestSpeed),
		gzhttp.MinSize(256), gzhttp.ContentTypeFilter(func(t string) bool { return t != typePNG }))
	if err != nil {
		return nil, fmt.Errorf("handlers: %w", err)
	}
	return compress(s.router()), nil
}

func newServer(config Config) (*server, error) {
	if config.Secret == "" {
		return nil, errors.New("a secret is required")
	}
	ancestors, err := ParseFrameAncestors(strings.Join(config.FrameAncestors, " "))
	if err != nil {
		return nil, err
	}
	secrets := []string{config.Secret}
	if config.PreviousSecret != "" {
		secrets = append(secrets, config.PreviousSecret)
	}
	sessions, err := session.NewStore(cmp.Or(config.BaseURL.prefix, "/"), len(ancestors) > 0, secrets...)
	if err != nil {
		return nil, err
	}
	pictures, _ := lru.New[any, []byte](16) // only a size below 1 fails
	s := &server{
		pictures: pictures,
		origin:   config.BaseURL.origin,
		prefix:   config.BaseURL.prefix,
		guards:   guards(ancestors),
		framable: len(ancestors) > 0,
		sessions: sessions,
		origins:  http.NewCrossOriginProtection(),
		boards:   boards.NewCache(),
		gates:    newGates(),
		log:      cmp.Or(config.Logger, slog.Default()),
		clock:    config.Now,
	}
	if s.clock == nil {
		s.clock = time.Now
	}
	// Behind a proxy that rewrites Host, an honest form's Origin is this one.
	if s.origin != "" {
		err = s.origins.AddTrustedOrigin(s.origin)
	}
	return s, err
}
