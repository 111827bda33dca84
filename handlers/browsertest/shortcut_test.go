package browsertest

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"

	"github.com/chromedp/cdproto/network"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/handlers/session"
)

// keepCookies gives the browser the cookies of a reply that it did not ask for.
func (b *tab) keepCookies(cookies ...*http.Cookie) {
	for _, c := range cookies {
		call(b, network.SetCookie, network.SetCookieParams{Name: c.Name, Value: c.Value, URL: b.origin, Path: c.Path, HTTPOnly: &c.HttpOnly})
	}
}

// havePlayed makes a route's moves as this player but without the browser, which
// would draw each of them. It is for tests of what comes after.
func (b *tab) havePlayed(board, route string) {
	b.t.Helper()
	jar, changed := map[string]string{}, map[string]*http.Cookie{}
	for _, c := range call(b, network.GetCookies, network.GetCookiesParams{URLs: []string{b.origin}}).Cookies {
		jar[c.Name] = c.Value
	}
	for _, letter := range route {
		form := url.Values{"board": {board}, "dir": {string(letter)}}
		r := httptest.NewRequestWithContext(b.ctx, http.MethodPost, b.origin+"/move?format=json", strings.NewReader(form.Encode()))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		for name, value := range jar {
			r.AddCookie(&http.Cookie{Name: name, Value: value})
		}
		w := httptest.NewRecorder()
		b.game.ServeHTTP(w, r)
		if w.Code != http.StatusOK {
			b.t.Fatalf("%s on board %s: %s", route, board, w.Body)
		}
		for _, c := range w.Result().Cookies() {
			jar[c.Name], changed[c.Name] = c.Value, c
		}
	}
	for _, c := range changed {
		b.keepCookies(c)
	}
}

// reach opens a board and comes to the end of a route. Only the last move is made
// in the page, which is then as the script would have left it.
func (b *tab) reach(board, route string) {
	b.t.Helper()
	last := len(route) - 1
	b.havePlayed(board, route[:last])
	b.visit("/b/" + board)
	b.walk(route[last:])
}

// parOf gives a board's id and its par route, which earns three stars.
func parOf(board game.BoardID) (id, route string) {
	return board.String(), string(judge.NewBoard(board).ParRoute)
}

// veteran is a player who has won one game, which is no longer saved.
func veteran() *player.Player {
	p := &player.Player{}
	p.Record.Tallies.All = []record.Tally{{IDs: []record.ID{1}, Totals: record.Totals{WinCount: record.WinCount{Played: 1, Won: 1}}}}
	return p
}

// become gives the browser a player's cookie.
func (b *tab) become(p *player.Player) {
	b.t.Helper()
	store, _ := session.NewStore("/", false, secret)
	w := httptest.NewRecorder()
	if err := store.For(w, httptest.NewRequestWithContext(b.ctx, http.MethodPost, "/", nil)).Save(p, b.clock()); err != nil {
		b.t.Fatal(err)
	}
	b.keepCookies(w.Result().Cookies()...)
}

// hint presses H until a hint shows, since the first press may only say its price.
func (b *tab) hint() {
	b.key("KeyH")
	if b.settle(); b.text("#price") != "" {
		b.key("KeyH")
		b.settle()
	}
}
