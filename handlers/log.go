package handlers

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5/middleware"
)

// requestLog sends what chi's logging and recovery middleware report to slog. It
// logs no query and no header, since those hold tokens and cookies.
type requestLog struct {
	log     *slog.Logger
	request *http.Request
}

func (l requestLog) NewLogEntry(r *http.Request) middleware.LogEntry { return requestLog{l.log, r} }

func (l requestLog) Write(status, _ int, _ http.Header, _ time.Duration, _ any) {
	l.log.Debug("request", "method", l.request.Method, "path", l.request.URL.Path, "status", status)
}

func (l requestLog) Panic(value any, stack []byte) {
	l.log.Error("request panicked", "method", l.request.Method, "path", l.request.URL.Path, "panic", value, "stack", string(stack))
}
