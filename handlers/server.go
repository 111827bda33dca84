package handlers

import (
	"log/slog"
	"net/http"
	"time"

	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/session"
)

// A server is what all requests share.
type server struct {
	origin, prefix string // of the base URL
	sessions       *session.Store
	origins        *http.CrossOriginProtection
	boards         *boards.Cache
	gates          gates
	log            *slog.Logger
	clock          func() time.Time
}
