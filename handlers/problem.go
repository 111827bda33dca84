package handlers

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/solver"
	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/web/picture"
	"minefield/web/templates"
	"minefield/web/view"
	"minefield/web/words"
)

// A problem is an error as it is sent to a player or a program. Programs depend on its
// code; its message may change.
type problem struct {
	status  int
	code    string
	message words.Message
}

func (p *problem) Error() string { return p.message.String() }

func (p *problem) notice() view.Notice { return view.Notice{Message: p.message, Code: p.code} }

func (p *problem) title() words.Message {
	switch p.status {
	case http.StatusNotFound:
		return words.New("problem.title_not_found")
	case http.StatusServiceUnavailable:
		return words.New("problem.title_busy")
	}
	return words.New("problem.title")
}

var (
	errBadFormat     = &problem{http.StatusBadRequest, "bad_format", words.New("problem.bad_format")}
	errBadForm       = &problem{http.StatusBadRequest, "bad_form", words.New("problem.bad_form")}
	errNoBoard       = &problem{http.StatusBadRequest, "no_board", words.New("problem.no_board")}
	errBadDir        = &problem{http.StatusBadRequest, "bad_dir", words.New("problem.bad_dir")}
	errBadCell       = &problem{http.StatusBadRequest, "bad_cell", words.New("problem.bad_cell")}
	errBadOn         = &problem{http.StatusBadRequest, "bad_on", words.New("problem.bad_on")}
	errBadAfter      = &problem{http.StatusBadRequest, "bad_after", words.New("problem.bad_after")}
	errNoCookies     = &problem{http.StatusBadRequest, "cookies_blocked", words.New("problem.cookies_blocked")}
	errNoParRoute    = &problem{http.StatusBadRequest, "no_par_route", words.New("problem.no_par_route")}
	errBadName       = &problem{http.StatusBadRequest, "bad_name", words.New("problem.bad_name")}
	errBadCode       = &problem{http.StatusBadRequest, "bad_code", words.New("problem.bad_code")}
	errTableFull     = &problem{http.StatusBadRequest, "table_full", words.New("problem.table_full")}
	errPasteTooLarge = &problem{http.StatusRequestEntityTooLarge, "too_large", words.New("problem.paste_too_large")}
	errChatTooLarge  = &problem{http.StatusRequestEntityTooLarge, "too_large", words.New("problem.chat_too_large")}
	errTooManyParts  = &problem{http.StatusRequestEntityTooLarge, "too_large", words.New("problem.too_many_parts")}
	errNoChat        = &problem{http.StatusBadRequest, "no_chat", words.New("problem.no_chat")}
	errBadUntil      = &problem{http.StatusBadRequest, "bad_until", words.New("problem.bad_until")}
	errQRTooLong     = &problem{http.StatusRequestEntityTooLarge, "too_large", words.New("problem.qr_too_long")}
	errTooCostly     = &problem{http.StatusBadRequest, "too_costly", words.New("problem.too_costly")}
	errNotFound      = &problem{http.StatusNotFound, "not_found", words.New("problem.not_found")}
	errUnreadable    = &problem{http.StatusConflict, "unreadable", words.New("problem.unreadable")}
	errTooLarge      = &problem{http.StatusRequestEntityTooLarge, "too_large", words.New("problem.too_large")}
	errNotAForm      = &problem{http.StatusUnsupportedMediaType, "not_a_form", words.New("problem.not_a_form")}
	errInternal      = &problem{http.StatusInternalServerError, "internal", words.New("problem.internal")}
	errBusy          = &problem{http.StatusServiceUnavailable, "busy", words.New("problem.busy")}
)

// refusals maps each rule that can refuse a request to its problem.
var refusals = map[error]*problem{
	game.ErrEdge:         {http.StatusConflict, "edge", words.New("refusal.edge")},
	game.ErrOver:         {http.StatusConflict, "game_over", words.New("refusal.game_over")},
	player.ErrFlagged:    {http.StatusConflict, "flagged", words.New("refusal.flagged")},
	player.ErrHeld:       {http.StatusConflict, view.HeldCode, words.New("refusal.held")},
	player.ErrVisited:    {http.StatusConflict, "visited", words.New("refusal.visited")},
	player.ErrNotVisited: {http.StatusConflict, "not_visited", words.New("refusal.not_visited")},
	player.ErrTooFar:     {http.StatusConflict, "too_far", words.New("refusal.too_far")},
	player.ErrUnderWay:   {http.StatusConflict, "under_way", words.New("refusal.under_way")},
	player.ErrStale:      {http.StatusConflict, "stale", words.New("refusal.stale")},
	player.ErrBadStart:   {http.StatusBadRequest, "bad_route", words.New("problem.bad_from")},
	solver.ErrUnwinnable: {http.StatusConflict, "unwinnable", words.New("refusal.unwinnable")},
	solver.ErrNoOdds:     {http.StatusConflict, "no_odds", words.New("refusal.no_odds")},

	judge.ErrTooManyPlayers: {http.StatusBadRequest, "too_many_players", words.New("problem.too_many_players")},
	picture.ErrTooLong:      errQRTooLong,
	form.ErrBadLast:         {http.StatusBadRequest, "bad_last", words.New("problem.bad_last")},
	form.ErrBadPeriod:       {http.StatusBadRequest, "bad_period", words.New("problem.bad_period")},
	form.ErrZipTooLarge:     {http.StatusRequestEntityTooLarge, "too_large", words.New("problem.zip_too_large")},
	form.ErrZipDamaged:      {http.StatusUnsupportedMediaType, "not_text", words.New("problem.zip_damaged")},
	form.ErrZipLocked:       {http.StatusUnsupportedMediaType, "not_text", words.New("problem.zip_locked")},
	form.ErrZipNoText:       {http.StatusUnsupportedMediaType, "not_text", words.New("problem.zip_no_text")},
	form.ErrNotText:         {http.StatusUnsupportedMediaType, "not_text", words.New("problem.not_text")},
}

// problemOf is the one mapping from errors to HTTP.
func problemOf(err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	for rule, p := range refusals {
		if errors.Is(err, rule) {
			return p
		}
	}
	if errors.Is(err, context.Canceled) { // The client has gone, so the work was abandoned.
		return errBusy
	}
	return errInternal
}

// flashedProblem finds the problem that a POST left for its board by code, or nil.
func flashedProblem(code string) *problem {
	for _, p := range slices.AppendSeq([]*problem{errBadDir, errBadCell, errBadOn, errBadAfter, errUnreadable}, maps.Values(refusals)) {
		if p.code == code {
			return p
		}
	}
	return nil
}

// problemReply is the reply to any error.
func (r *request) problemReply(err error) reply {
	p := problemOf(err)
	var retry templ.Component
	switch p {
	case errInternal:
		r.config.Logger.Error("request failed", "error", err)
	case errBusy:
		r.w.Header().Set("Retry-After", "1")
		retry = templates.RetryForm(r.page, r.Method, r.page.Path(r.path()), r.Form)
	}
	page := templates.ProblemPage(r.page, p.title(), p.message, retry)
	if r.path() == standingsPath { // A form to retry would send a private chat back.
		v := newStandingsForm()
		v.Error, page = p.message, templates.StandingsPage(r.page, v)
	}
	return reply{
		status: p.status, page: page, fragment: templates.ProblemFragment(r.page, p.message),
		data: func() api.Document { return api.Problem{Error: p.Error(), Code: p.code} },
	}
}
