package handlers

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"minefield/game"
	"minefield/handlers/internal/session"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

// lacksCookies reports whether a page's form came without the cookie that the page set.
func (r *request) lacksCookies() bool {
	return (r.format == asHTML || r.format == asFragment) && r.Form.Has("after") && !r.cookies.Kept()
}

// askAgain has the browser repeat its POST, with a cookie if it now takes them:
// the player may have allowed cookies since the page was loaded.
func (r *request) askAgain(board game.Board) reply {
	r.cookies.SetCurrent(board)
	r.cookies.Probe()
	link := templates.With(r.urls.Path(r.route()), "again", "1")
	for _, name := range []string{"format", "on"} { // the rest of a page's form is in its body
		link = templates.With(link, name, r.echo(name))
	}
	return reply{status: http.StatusTemporaryRedirect, location: link}
}

// A browser that keeps no cookie can be told so only by a link. That link holds
// the time, so that neither Back nor a friend is told the same.
const blockedSeconds = 5

func (r *request) toBlocked(board game.Board) string {
	return templates.With(r.urls.Board(board), "blocked", strconv.FormatInt(r.now.Unix(), 10))
}

func (r *request) justBlocked() bool {
	at, _ := strconv.ParseInt(r.Form.Get("blocked"), 10, 64)
	age := r.now.Unix() - at
	return age > -blockedSeconds && age < blockedSeconds && !r.cookies.Kept()
}

// explainBlocked finds why cookies are not kept, and a way round it.
func (r *request) explainBlocked(board game.Board) (words.Message, *snapshot.Way) {
	switch link := r.urls.Board(board); {
	case r.cookies.Probed() && !session.IsHTTPS(r.Request):
		// It takes cookies, but lets no plain page replace the Secure ones of ours.
		origin := r.origin
		if !strings.HasPrefix(origin, "https:") {
			origin = "https://" + strings.TrimSuffix(r.Host, ":"+(&url.URL{Host: r.Host}).Port())
		}
		return words.New("problem.https_only"), &snapshot.Way{Name: words.New("problem.to_https"), Link: origin + link}
	case r.framable:
		return words.New("problem.blocked_in_frame"), &snapshot.Way{Name: words.New("problem.leave_frame"), Link: link}
	}
	return errNoCookies.message, nil
}
