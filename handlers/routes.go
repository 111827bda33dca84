package handlers

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"minefield/web/words"
)

func (s *server) router() http.Handler {
	mux := chi.NewRouter()
	mux.Use(middleware.RequestLogger(requestLog{log: s.config.Logger}), middleware.Recoverer)
	mux.Use(securityHeaders(s.config.FrameAncestors)...)
	mux.Use(compress, s.cleanPath, middleware.GetHead)
	get := func(pattern string, h handler) { mux.Get(pattern, s.serve(h)) }
	post := func(pattern string, h handler) { mux.Post(pattern, s.serve(h)) }

	get("/", showHome)
	get("/b/{board}", showBoard)
	post("/move", inGame(move))
	post("/flag", inGame(flag))
	post("/mark", inGame(mark))
	post("/walk", inGame(walk))
	post("/hint", inGame(hint))
	post("/retry", inGame(retry))
	get("/b/{board}/review", showReview)
	post("/b/{board}/review", showReview)

	get("/new", showNew)
	post("/new", dealNew)

	get("/today", showToday)
	get("/calendar", showCalendar)
	get("/daily", showDaily)
	get("/daily/*", showDaily)
	get("/journey", showJourney)
	get("/journey/{number}", showJourneyBoard)

	get("/b/{board}/share", showShare)
	post("/name", setName)
	get("/b/{board}/table", showTable)
	post("/table", addToTable)
	get(standingsPath, showStandingsForm)
	post(standingsPath, rankChat)
	get("/class", showClass)

	get("/stats", showStats)
	get("/restore", showRestore)
	post("/restore", restore)

	get("/help", showHelp)
	get("/learn", showLessons)
	get("/learn/{lesson}", inLesson(nothing))
	post("/learn/{lesson}/move", inLesson(move))
	post("/learn/{lesson}/flag", inLesson(flag))
	post("/learn/{lesson}/mark", inLesson(mark))
	post("/learn/{lesson}/walk", inLesson(walk))
	post("/learn/{lesson}/hint", inLesson(hint))

	get("/b/{board}/card.png", showCard)
	get("/b/{board}/qr.png", showBoardQR)
	get("/stats/qr.png", showBackupQR)
	get("/static/{name}", showAsset)
	get("/favicon.ico", showIcon)
	get("/icon.png", showIcon)
	get("/manifest.webmanifest", showManifest)
	get("/healthz", showHealth)

	mux.NotFound(s.serve(func(*request) error { return errNotFound }))
	mux.MethodNotAllowed(s.serve(wrongMethod))
	return mux
}

// wrongMethod names the methods that a path does take.
func wrongMethod(r *request) error {
	routes := chi.RouteContext(r.Context()).Routes
	var allowed []string
	if routes.Match(chi.NewRouteContext(), http.MethodGet, r.path()) {
		allowed = append(allowed, http.MethodGet, http.MethodHead)
	}
	if routes.Match(chi.NewRouteContext(), http.MethodPost, r.path()) {
		allowed = append(allowed, http.MethodPost)
	}
	if allowed == nil {
		return errNotFound
	}
	list := strings.Join(allowed, ", ")
	r.w.Header().Set("Allow", list)
	return &problem{http.StatusMethodNotAllowed, "bad_method", words.New("problem.bad_method", "Methods", list)}
}
