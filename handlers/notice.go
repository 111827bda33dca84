package handlers

import (
	"net/http"
	"strconv"

	"minefield/game"
	"minefield/web/templates"
	"minefield/web/words"
)

const noticePhrase, noticeOtherSize = "phrase", "other_size"

// asides and notices are what a POST can leave for the page that it redirects to, by code.
var asides = map[string]words.Message{noticePhrase: words.New("notice.phrase"), noticeOtherSize: words.New("notice.other_size")}

var notices = func() map[string]words.Message {
	all := map[string]words.Message{}
	for _, p := range []*problem{errBadDir, errBadCell, errBadOn, errBadAfter, errUnreadable} {
		all[p.code] = p.message
	}
	for _, p := range refusals {
		all[p.code] = p.message
	}
	return all
}()

// A browser that blocks cookies can be told so only by a link. That link holds
// the time, so that neither Back nor a friend is told the same.
const blockedSeconds = 5

// withNotice is the link to a board, which will show the notice once.
func (r *request) withNotice(board game.Board, code string) string {
	if code == errNoCookies.code {
		return templates.With(r.urls.Board(board), "blocked", strconv.FormatInt(r.now.Unix(), 10))
	}
	r.cookies.LeaveNotice(board, code)
	return r.urls.Board(board)
}

func (r *request) takeNotice(board game.Board) (notice, aside words.Message) {
	at, _ := strconv.ParseInt(r.Form.Get("blocked"), 10, 64)
	if age := r.now.Unix() - at; r.Header.Get("Cookie") == "" && age > -blockedSeconds && age < blockedSeconds {
		return errNoCookies.message, aside
	}
	code := r.cookies.TakeNotice(board)
	return notices[code], asides[code]
}

// lacksCookies reports whether a page's form came without the cookie that the page set.
func (r *request) lacksCookies() bool {
	return (r.format == asHTML || r.format == asFragment) && r.Form.Has("after") && r.Header.Get("Cookie") == ""
}

// askAgain has the browser repeat its POST, with a cookie if it now takes them:
// the player may have allowed cookies since the page was loaded.
func (r *request) askAgain() reply {
	link := templates.With(r.urls.Path(r.route()), "again", "1")
	for _, name := range []string{"format", "on"} { // the rest of a page's form is in its body
		link = templates.With(link, name, r.echo(name))
	}
	return reply{status: http.StatusTemporaryRedirect, location: link}
}
