package handlers

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/player"
	"minefield/web/templates"
)

// A problem is a refusal as players and scripts meet it. Scripts depend on its
// code; its sentence may change.
type problem struct {
	status   int
	code     string
	sentence string
}

func (p problem) Error() string { return p.sentence }

var (
	errBadFormat = problem{http.StatusBadRequest, "bad_format", "The format must be html, json, text or fragment."}
	errBadForm   = problem{http.StatusBadRequest, "bad_form", "The form is malformed, or did not arrive whole."}
	errNoBoard   = problem{http.StatusBadRequest, "no_board", "No board is open. Send a board field, or keep cookies in a cookie jar (curl -b jar -c jar)."}
	errCrossSite = problem{http.StatusForbidden, "cross_site", "That form came from another site, so nothing was changed. If you host this game behind a proxy, set BASE_URL to its public address."}
	errNotFound  = problem{http.StatusNotFound, "not_found", "There is no page at this address."}
	errTooLarge  = problem{http.StatusRequestEntityTooLarge, "too_large", "The request's body is over the limit of 8 KB."}
	errNotAForm  = problem{http.StatusUnsupportedMediaType, "not_a_form", "The body must be a form: application/x-www-form-urlencoded or multipart/form-data."}
	errInternal  = problem{http.StatusInternalServerError, "internal", "Something went wrong on the server. Please try again."}

	errBadDir     = problem{http.StatusBadRequest, "bad_dir", "That is not a direction: dir must be up, down, left or right."}
	errBadCell    = problem{http.StatusBadRequest, "bad_cell", "That is not a cell on this board: cell must be ROW,COL, counting from 1."}
	errBadOn      = problem{http.StatusBadRequest, "bad_on", "To set a flag, on must be 1; to clear it, 0."}
	errBadAfter   = problem{http.StatusBadRequest, "bad_after", "That is not a route: after must be at most 200 of the letters U, D, L and R."}
	errNoCookies  = problem{http.StatusBadRequest, "cookies_blocked", "Your browser is blocking cookies, and your game is kept in one. Allow them for this site to play."}
	errUnreadable = problem{http.StatusConflict, "unreadable", "Your saved games could not be read, so you are starting afresh."}
)

// refusals maps each rule that can refuse an action to its problem.
var refusals = map[error]problem{
	game.ErrEdge:       {http.StatusConflict, "edge", "That way is off the edge of the field. It cost no move."},
	game.ErrOver:       {http.StatusConflict, "game_over", "This game is already over. Try again, or start a new game."},
	player.ErrFlagged:  {http.StatusConflict, "flagged", "That cell is flagged. Clear the flag if you mean to step there."},
	player.ErrVisited:  {http.StatusConflict, "visited", "You have stood on that cell, so it needs no flag."},
	solver.ErrHopeless: {http.StatusConflict, "unwinnable", "This game can no longer be won: no way to the goal fits in the moves left."},
	solver.ErrNoOdds:   {http.StatusConflict, "no_odds", "There are no odds, and so no hint: this position is too tangled to work out exactly."},
	player.ErrStale:    {http.StatusConflict, "stale", "That page was out of date, so nothing was done. This is where the game stands."},
}

// noticeFor returns the sentence for a code that a redirect carried. Only our
// own sentences can be shown this way, whoever wrote the link.
func noticeFor(code string) string {
	if code == "" {
		return ""
	}
	for _, p := range slices.AppendSeq([]problem{errBadDir, errBadCell, errBadOn, errBadAfter, errNoCookies, errUnreadable}, maps.Values(refusals)) {
		if p.code == code {
			return p.sentence
		}
	}
	return ""
}

// problemFor is the one mapping from errors to HTTP.
func (s *server) problemFor(err error) problem {
	if p, ok := errors.AsType[problem](err); ok {
		return p
	}
	for rule, p := range refusals {
		if errors.Is(err, rule) {
			return p
		}
	}
	if !errors.Is(err, context.Canceled) {
		s.log.Error("request failed", "error", err)
	}
	return errInternal
}

// because makes a problem of an error that is fit for players to read.
func because(status int, code, lead string, cause error) problem {
	return problem{status, code, lead + " " + cause.Error() + "."}
}

func (p problem) answer(r *request) answer {
	view := templates.ProblemView{Frame: r.frame(p.title()), Sentence: p.sentence}
	return answer{
		status:   p.status,
		html:     func() templ.Component { return templates.ProblemPage(view) },
		fragment: func() templ.Component { return templates.ProblemFragment(view) },
		json:     func() any { return p.json() },
		text:     p.json().print,
	}
}

func (p problem) title() string {
	switch p.status {
	case http.StatusNotFound:
		return "Off the map"
	case http.StatusServiceUnavailable:
		return "Busy for a moment"
	}
	return "That did not work"
}

type problemJSON struct {
	Error string `json:"error,omitempty"`
	Code  string `json:"code,omitempty"`
}

func (p problem) json() problemJSON { return problemJSON{p.sentence, p.code} }

func (p problemJSON) print(w io.Writer) {
	if p.Code != "" {
		fmt.Fprintf(w, "Error (%s): %s\n", p.Code, p.Error)
	}
}

func notFound(*request) (answer, error) { return answer{}, errNotFound }

func wrongMethod(r *request) (answer, error) {
	match := chi.RouteContext(r.Context())
	var allowed []string
	if match.Routes.Match(chi.NewRouteContext(), http.MethodGet, match.RoutePath) {
		allowed = append(allowed, http.MethodGet, http.MethodHead)
	}
	if match.Routes.Match(chi.NewRouteContext(), http.MethodPost, match.RoutePath) {
		allowed = append(allowed, http.MethodPost)
	}
	if allowed == nil {
		return notFound(r)
	}
	list := strings.Join(allowed, ", ")
	r.w.Header().Set("Allow", list)
	return answer{}, problem{http.StatusMethodNotAllowed, "bad_method", "This address takes only " + list + "."}
}
