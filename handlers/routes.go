package handlers

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"minefield/handlers/internal/link"
	"minefield/web/words"
)

type route struct {
	method, pattern string
	page            page
}

// routes cannot be used as a prefix. Nothing would tell whether a proxy had stripped it.
var routes = []route{
	{get, "/", home},
	{get, "/b/{board}", showBoard},
	{get, "/b/{board}/review", showReview},
	{get, "/b/{board}/share", showShare},
	{get, "/b/{board}/table", showTable},
	{get, "/b/{board}/card.png", showCard},
	{get, "/b/{board}/qr.png", showBoardQR},
	{post, "/move", act(move)},
	{post, "/flag", act(flag)},
	{post, "/hint", act(hint)},
	{post, "/retry", act(retry)},
	{get, "/new", showNew},
	{post, "/new", dealNew},
	{get, "/daily", daily},
	{get, "/daily/*", daily},
	{get, "/stats", showStats},
	{get, "/stats/qr.png", showBackupQR},
	{get, "/help", help},
	{get, "/healthz", health},
	{get, "/manifest.webmanifest", manifest},
	{get, "/static/{name}", asset},
}

// laterRoutes came after hosts could have taken their names as a prefix.
var laterRoutes = []route{
	{post, "/mark", act(mark)},
	{post, "/walk", act(walk)},
	{post, "/name", setName},
	{post, "/table", addToTable},
	{get, "/restore", showRestore},
	{post, "/restore", restore},
	{get, "/favicon.ico", icon},
	{get, "/icon.png", icon},
	{get, "/learn", showLessons},
	{get, "/learn/{lesson}", showLesson},
	{post, "/learn/{lesson}/move", practise(move)},
	{post, "/learn/{lesson}/flag", practise(flag)},
	{post, "/learn/{lesson}/mark", practise(mark)},
	{post, "/learn/{lesson}/walk", practise(walk)},
	{post, "/learn/{lesson}/hint", practise(hint)},
}

func (s *server) router() http.Handler {
	mux := chi.NewRouter()
	mux.Use(middleware.RequestLogger(requestLog{log: s.log}), middleware.Recoverer)
	for name := range s.guards {
		mux.Use(middleware.SetHeader(name, s.guards.Get(name)))
	}
	mux.Use(s.findPath)
	for _, r := range slices.Concat(routes, laterRoutes) {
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
		match := chi.RouteContext(r.Context())
		if match.RouteMethod = r.Method; r.Method == http.MethodHead {
			match.RouteMethod = get
		}
		routed := func(path string) bool { return match.Routes.Match(chi.NewRouteContext(), match.RouteMethod, path) }
		match.RoutePath = cmp.Or(link.Trim(r.URL.Path), "/")
		if rest, ok := strings.CutPrefix(r.URL.Path, s.prefix); ok && s.prefix != "" && (link.Trim(rest) == "" || rest[0] == '/') {
			// Under the prefix /learn, /learn/2 has had it stripped already.
			if rest = cmp.Or(link.Trim(rest), "/"); routed(rest) || !routed(match.RoutePath) {
				match.RoutePath = rest
			}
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
