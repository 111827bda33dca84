package handlers

import (
	"log/slog"
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/session"
)

// A server is what all requests share.
type server struct {
	origin, prefix string      // of the base URL
	guards         http.Header // that every reply carries
	framable       bool
	sessions       *session.Store
	origins        *http.CrossOriginProtection
	boards         *boards.Cache
	pictures       *lru.Cache[any, []byte]
	gates          gates
	log            *slog.Logger
	clock          func() time.Time
}
