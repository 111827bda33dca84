// Package handlers serves Minefield over HTTP. It keeps nothing per player: the URL
// names a board, the cookie holds the route on it, and everything else is worked
// out from those two.
package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"minefield/game/judge"
	"minefield/handlers/session"
	"minefield/web/picture"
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

// A server is what all requests share.
type server struct {
	config   Config
	sessions *session.Store
	origins  *http.CrossOriginProtection
	boards   *judge.Cache
	pictures *picture.Cache
	limiters limiters
}

// New returns the handler for every route of the game.
func New(config Config) (http.Handler, error) {
	s, err := newServer(config)
	if err != nil {
		return nil, fmt.Errorf("handlers: %w", err)
	}
	return s.router(), nil
}

func newServer(config Config) (*server, error) {
	if config.Secret == "" {
		return nil, errors.New("a secret is required")
	}
	config.Logger = cmp.Or(config.Logger, slog.Default())
	if config.Now == nil {
		config.Now = time.Now
	}
	secrets := []string{config.Secret}
	if config.PreviousSecret != "" {
		secrets = append(secrets, config.PreviousSecret)
	}
	sessions, err := session.NewStore(cmp.Or(config.BaseURL.prefix, "/"), len(config.FrameAncestors) > 0, secrets...)
	if err != nil {
		return nil, err
	}
	s := &server{config, sessions, http.NewCrossOriginProtection(), judge.NewCache(), picture.NewCache(), newLimiters()}
	// Behind a proxy that rewrites Host, an honest form's Origin is the public one.
	if config.BaseURL.origin != "" {
		err = s.origins.AddTrustedOrigin(config.BaseURL.origin)
	}
	return s, err
}
