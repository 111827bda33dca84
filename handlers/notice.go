package handlers

import (
	"minefield/game"
	"minefield/handlers/internal/session"
	"minefield/handlers/internal/snapshot"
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

// withNotice is the link to a board, which will show the notice once.
func (r *request) withNotice(board game.Board, code string) string {
	if code == errNoCookies.code {
		return r.toBlocked(board)
	}
	r.cookies.SetFlash(r.urls.Board(board), session.Flash{Code: code})
	return r.urls.Board(board)
}

func (r *request) takeNotice(board game.Board, news *snapshot.News) {
	code := r.cookies.TakeFlash(r.urls.Board(board)).Code
	news.Aside = words.Join(news.Aside, asides[code])
	if notice, ok := notices[code]; ok {
		news.Notice = notice
	} else if r.justBlocked() {
		news.Notice, news.Way = r.explainBlocked(board)
	}
}
