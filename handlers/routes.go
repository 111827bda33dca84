package handlers

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"minefield/handlers/internal/link"
	"minefield/web/words"
)

const get, post = http.MethodGet, http.MethodPost

type route struct {
	method, pattern string
	page            page
}

var routes = []route{
	{get, "/", home},
	{get, "/b/{board}", showBoard},
	{get, "/b/{board}/review", gated(showReview)},
	{post, "/move", act(move)},
	{post, "/flag", act(flag)},
	{post, "/hint", gated(act(hint))},
	{post, "/retry", act(retry)},
	{get, "/new", showNew},
	{post, "/new", gated(dealNew)},
	{get, "/daily", gated(daily)},
	{get, "/daily/*", gated(daily)},
	{get, "/stats", showStats},
	{get, "/help", help},
	{get, "/healthz", health},
	{get, "/manifest.webmanifest", manifest},
	{get, "/static/{name}", asset},
}

func (s *server) router() http.Handler {
	mux := chi.NewRouter()
	mux.Use(s.findPath)
	for _, r := range routes {
		mux.Method(r.method, r.pattern, s.serve(r.page))
	}
	mux.NotFound(s.serve(unrouted))
	mux.MethodNotAllowed(s.serve(unrouted))
	return mux
}

// findPath tells chi what to match: the path with nothing stuck to its end and no
// prefix, whether or not a proxy has stripped it, and GET for HEAD.
func (s *server) findPath(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		match, path := chi.RouteContext(r.Context()), r.URL.Path
		if rest, ok := strings.CutPrefix(path, s.prefix); ok && (link.Trim(rest) == "" || rest[0] == '/') {
			path = rest
		}
		match.RoutePath = cmp.Or(link.Trim(path), "/")
		if r.Method == http.MethodHead {
			match.RouteMethod = get
		}
		next.ServeHTTP(w, r)
	})
}

// unrouted tells a wrong method from a wrong address.
func unrouted(r *request) (reply, error) {
	match := chi.RouteContext(r.Context())
	var allowed []string
	if match.Routes.Match(chi.NewRouteContext(), get, match.RoutePath) {
		allowed = append(allowed, get, http.MethodHead)
	}
	if match.Routes.Match(chi.NewRouteContext(), post, match.RoutePath) {
		allowed = append(allowed, post)
	}
	if allowed == nil {
		return reply{}, errNotFound
	}
	list := strings.Join(allowed, ", ")
	r.w.Header().Set("Allow", list)
	return reply{}, &problem{http.StatusMethodNotAllowed, "bad_method", words.New("problem.bad_method", "Methods", list)}
}
