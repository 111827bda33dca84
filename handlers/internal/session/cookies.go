package session

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/sessions"

	"minefield/game"
)

// These cookies are small and plain. GETs may write them, since no move is in them.
const (
	boardCookie     = "minefield_board"
	challengeCookie = "minefield_vs"
	tableCookie     = "minefield_table"
	languageCookie  = "minefield_lang"
	zoneCookie      = "minefield_zone" // the script writes this one

	// With the session, these keep all the cookies under 5,000 bytes.
	challengeRoom, tableRoom = 560, 500
)

// all returns the values of the cookies with a name, the one with the longest path first.
func (c Cookies) all(name string) (values []string) {
	for _, cookie := range c.sent {
		if cookie.Name == name {
			values = append(values, cookie.Value)
		}
	}
	return values
}

func (c Cookies) get(name string) string {
	if i := slices.IndexFunc(c.sent, func(cookie *http.Cookie) bool { return cookie.Name == name }); i >= 0 {
		return c.sent[i].Value
	}
	return ""
}

// set writes a cookie if it has changed. An empty one is deleted.
func (c Cookies) set(name, value string, age int) {
	if value == c.get(name) {
		return
	}
	if value == "" {
		age = -1
	}
	http.SetCookie(c.w, sessions.NewCookie(name, value, c.options(age)))
}

// Current returns the board that the player last looked at.
func (c Cookies) Current() (game.Board, bool) {
	board, err := game.ParseBoard(c.get(boardCookie))
	return board, err == nil
}

// SetCurrent makes board the current one.
func (c Cookies) SetCurrent(board game.Board) {
	c.markFrame()
	// A page always writes it, so that it is Secure whenever the session is.
	if c.r.Method != http.MethodPost || c.get(boardCookie) != board.String() {
		http.SetCookie(c.w, sessions.NewCookie(boardCookie, board.String(), c.options(maxAge)))
	}
}

// An Opened is a challenge that is not yet stored with its game.
type Opened struct {
	Board game.Board
	Token string
}

// Opened returns the challenges that links have brought, the newest first.
func (c Cookies) Opened() (all []Opened) {
	for entry := range strings.FieldsFuncSeq(c.get(challengeCookie), func(r rune) bool { return r == '/' }) {
		id, token, _ := strings.Cut(entry, ":")
		if board, err := game.ParseBoard(id); err == nil && !slices.ContainsFunc(all, func(o Opened) bool { return o.Board == board }) {
			all = append(all, Opened{board, token})
		}
	}
	return all
}

// SetOpened keeps as many of the challenges as fit.
func (c Cookies) SetOpened(all []Opened) {
	value := ""
	for _, o := range all {
		if entry := o.Board.String() + ":" + o.Token + "/"; len(value)+len(entry) <= challengeRoom {
			value += entry
		}
	}
	c.set(challengeCookie, value, maxAge)
}

// Table returns the table that was last opened, if it is for this board.
func (c Cookies) Table(board game.Board) string {
	if id, packed, _ := strings.Cut(c.get(tableCookie), ":"); packed != "" && id == board.String() {
		return packed
	}
	return ""
}

// SetTable keeps a table, and reports whether it fitted.
func (c Cookies) SetTable(board game.Board, packed string) bool {
	value := board.String() + ":" + packed
	if len(value) > tableRoom {
		value = "" // or an older, smaller one would stand in for it
	}
	c.set(tableCookie, value, maxAge)
	return value != ""
}

// Language is the tag of the language that the player has chosen, if any.
func (c Cookies) Language() string { return c.get(languageCookie) }

// SetLanguage remembers a choice of language.
func (c Cookies) SetLanguage(tag string) { c.set(languageCookie, tag, maxAge) }

// Zone is the browser's time zone, or UTC until that is known.
func (c Cookies) Zone() *time.Location {
	minutes, err := strconv.Atoi(c.get(zoneCookie))
	if err != nil || minutes < -12*60 || minutes > 14*60 {
		return time.UTC
	}
	return time.FixedZone("", minutes*60)
}
