package handlers

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"minefield/game"
	"minefield/handlers/session"
	"minefield/web/view"
	"minefield/web/words"
)

// lacksCookies reports whether a page's form came without the cookie that the page set.
func (r *request) lacksCookies() bool {
	return (r.format == asHTML || r.format == asFragment) && r.Form.Has("after") && !r.cookies.Kept()
}

// askAgain sets a cookie and has the browser repeat its POST, since the player may
// have allowed cookies after the page was loaded.
func (r *request) askAgain(board game.BoardID) error {
	r.cookies.SetCurrent(board)
	r.cookies.Probe()
	// The rest of a page's form is in its body, which the browser sends again.
	r.redirectExactly(http.StatusTemporaryRedirect, view.WithQuery(r.page.Path(r.path()), "again", "1", "format", r.echo("format"), "on", r.echo("on")))
	return nil
}

// A browser that keeps no cookie cannot keep a flash, so its notice travels in a link.
// The link holds a timestamp, so that the notice is gone when it is opened again or shared.
const blockedSeconds = 5

func (r *request) blockedLink(board game.BoardID) string {
	return view.WithQuery(r.page.Board(board), "blocked", strconv.FormatInt(r.now.Unix(), 10))
}

func (r *request) justBlocked() bool {
	at, _ := strconv.ParseInt(r.Form.Get("blocked"), 10, 64)
	age := r.now.Unix() - at
	return age > -blockedSeconds && age < blockedSeconds && !r.cookies.Kept()
}

// explainBlocked says why cookies are not kept, with any link that gets round it.
func (r *request) explainBlocked(board game.BoardID) view.Notice {
	n, link := errNoCookies.notice(), r.page.Board(board)
	switch {
	case r.cookies.Probed() && !session.IsHTTPS(r.Request):
		// The browser takes cookies, but lets no plain http page replace our Secure ones.
		origin := r.config.BaseURL.origin
		if !strings.HasPrefix(origin, "https:") {
			origin = "https://" + strings.TrimSuffix(r.Host, ":"+(&url.URL{Host: r.Host}).Port())
		}
		n.Message, n.Link, n.LinkName = words.New("problem.https_only"), origin+link, words.New("problem.to_https")
	case len(r.config.FrameAncestors) > 0:
		n.Message, n.Link, n.LinkName = words.New("problem.blocked_in_frame"), link, words.New("problem.leave_frame")
	}
	return n
}
