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
	"time"

	"github.com/go-chi/chi/v5"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"

	"minefield/game"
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
	// Logger defaults to slog's own.
	Logger *slog.Logger
	// Now is the clock for dailies. It defaults to time.Now.
	Now func() time.Time
}

type server struct {
	base     BaseURL
	sessions *session.Store
	origins  *http.CrossOriginProtection
	boards   *lru.Cache[game.Board, *facts]
	solver   gate
	log      *slog.Logger
	now      func() time.Time
}

// New returns the handler for every route of the game.
func New(config Config) (http.Handler, error) {
	s, err := newServer(config)
	if err != nil {
		return nil, fmt.Errorf("handlers: %w", err)
	}
	// On replies this small, anything stronger would save little and cost memory.
	compress, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.StatelessCompression),
		gzhttp.MinSize(256), gzhttp.ExceptContentTypes([]string{"image/png"}))
	if err != nil {
		return nil, fmt.Errorf("handlers: %w", err)
	}
	return compress(s.routes()), nil
}

func (s *server) routes() http.Handler {
	mux := chi.NewRouter()
	mux.Use(s.route)
	get := func(pattern string, p page) { mux.Get(pattern, s.serve(p)) }
	post := func(pattern string, p page) { mux.Post(pattern, s.serve(p)) }

	get("/", s.home)
	get("/b/{board}", s.showBoard)
	get("/b/{board}/review", s.solver.guard(s.showReview))
	post("/move", s.act(move))
	post("/flag", s.act(flag))
	post("/hint", s.solver.guard(s.act(hint)))
	post("/retry", s.act(retry))
	get("/new", s.showNew)
	post("/new", s.solver.guard(s.dealNew))
	get("/daily", s.solver.guard(s.daily))
	get("/daily/*", s.solver.guard(s.daily))
	get("/stats", s.showStats)
	get("/help", help)
	get("/healthz", health)
	get("/manifest.webmanifest", manifest)
	get("/static/{name}", asset)

	mux.NotFound(s.serve(notFound))
	mux.MethodNotAllowed(s.serve(wrongMethod))
	return mux
}

func newServer(config Config) (*server, error) {
	if config.Secret == "" {
		return nil, errors.New("a secret is required")
	}
	secrets := []string{config.Secret}
	if config.PreviousSecret != "" {
		secrets = append(secrets, config.PreviousSecret)
	}
	sessions, err := session.NewStore(cmp.Or(config.BaseURL.prefix, "/"), secrets...)
	if err != nil {
		return nil, err
	}
	boards, err := lru.New[game.Board, *facts](cachedBoards)
	if err != nil {
		return nil, err
	}
	s := &server{
		base:     config.BaseURL,
		sessions: sessions,
		origins:  http.NewCrossOriginProtection(),
		boards:   boards,
		solver:   newGate(),
		log:      cmp.Or(config.Logger, slog.Default()),
		now:      config.Now,
	}
	if s.now == nil {
		s.now = time.Now
	}
	// Behind a proxy that rewrites Host, an honest form's Origin is this one.
	if s.base.origin != "" {
		err = s.origins.AddTrustedOrigin(s.base.origin)
	}
	return s, err
}
