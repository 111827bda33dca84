package handlers_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"minefield/handlers"
)

func TestAPanicIsALogged500(t *testing.T) {
	var log strings.Builder
	handler, _ := handlers.New(handlers.Config{
		Secret: secret, Logger: slog.New(slog.NewTextHandler(&log, nil)), Now: func() time.Time { panic("the clock broke") },
	})
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/help", nil))
	equal(t, "status", w.Code, 500)
	equal(t, "X-Content-Type-Options", w.Header().Get("X-Content-Type-Options"), "nosniff")
	if got := log.String(); !strings.Contains(got, "level=ERROR") || !strings.Contains(got, "the clock broke") {
		t.Errorf("the log says %q", got)
	}
}
