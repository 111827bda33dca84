package handlers

import (
	"cmp"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"

	"minefield/handlers/form"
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

// securityHeaders tell a browser what a page may do.
func securityHeaders(frameAncestors []string) chi.Middlewares {
	ancestors := cmp.Or(strings.Join(frameAncestors, " "), "'none'")
	return chi.Chain(
		// The policy has no form-action, which would stop a proxy from sending a form on to its login page.
		middleware.SetHeader("Content-Security-Policy", "default-src 'self'; base-uri 'none'; object-src 'none'; frame-ancestors "+ancestors),
		middleware.SetHeader("X-Content-Type-Options", "nosniff"),
		// Under no-referrer, forms on plain http would look cross-site.
		middleware.SetHeader("Referrer-Policy", "same-origin"),
	)
}

// compress uses the fastest gzip. On replies this small, anything stronger would
// save little and cost memory.
func compress(next http.Handler) http.Handler {
	wrap, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.BestSpeed), // These options are valid.
		gzhttp.MinSize(256), gzhttp.ContentTypeFilter(func(t string) bool { return t != typePNG }))
	return wrap(next)
}

// cleanPath gives chi the path to match. It drops the prefix, unless a proxy has
// done so already, and whatever a chat app has stuck to the end.
func (s *server) cleanPath(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := r.URL.Path
		if rest, ok := strings.CutPrefix(path, s.config.BaseURL.prefix); ok && (form.TrimLink(rest) == "" || rest[0] == '/') {
			path = rest
		}
		chi.RouteContext(r.Context()).RoutePath = cmp.Or(form.TrimLink(path), "/")
		next.ServeHTTP(w, r)
	})
}
