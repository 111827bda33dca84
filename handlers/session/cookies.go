package session

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/sessions"

	"minefield/game"
)

// These cookies are small and plain. GETs may write them, since no move is in them.
const (
	boardCookie    = "minefield_board"
	openedCookie   = "minefield_vs"
	languageCookie = "minefield_lang"
	matrixCookie   = "minefield_matrix"
	zoneCookie     = "minefield_zone" // The script writes this one.
	// Release 835779f kept a table apart from the challenges. It moves to
	// openedCookie when that is next written.
	oldTableCookie = "minefield_table"

	// These limits, in bytes, keep all the cookies well within what a proxy accepts.
	openedRoom, maxOpenedEntry = 1060, 500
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
	if values := c.all(name); values != nil {
		return values[0]
	}
	return ""
}

// set writes a cookie if its value has changed. An empty value deletes it.
func (c Cookies) set(name, value string, age int) {
	if value == "" {
		age = -1
	}
	if value != c.get(name) {
		c.write(name, value, age)
	}
}

func (c Cookies) write(name, value string, age int) {
	http.SetCookie(c.w, sessions.NewCookie(name, value, c.options(age)))
}

// Current returns the board that the player last looked at.
func (c Cookies) Current() (game.BoardID, bool) {
	board, err := game.ParseBoardID(c.get(boardCookie))
	return board, err == nil
}

// SetCurrent makes board the current one.
func (c Cookies) SetCurrent(board game.BoardID) {
	c.markFrame()
	// A page always writes it, so that it is Secure whenever the session is.
	if c.r.Method != http.MethodPost || c.get(boardCookie) != board.String() {
		c.write(boardCookie, board.String(), maxAge)
	}
}

// Opened is a challenge or a table that a link brought for a board.
type Opened struct {
	Board  game.BoardID
	Tokens string
}

// Opened returns the challenges and tables that the player has opened, the newest first.
func (c Cookies) Opened() (all []Opened) {
	for entry := range strings.SplitSeq(c.get(openedCookie)+"/"+c.get(oldTableCookie), "/") {
		if id, tokens, ok := strings.Cut(entry, ":"); ok {
			if board, err := game.ParseBoardID(id); err == nil {
				all = append(all, Opened{board, tokens})
			}
		}
	}
	return all
}

// SetOpened keeps as many of the entries as fit.
func (c Cookies) SetOpened(all []Opened) {
	value := ""
	for _, o := range all {
		if entry := o.Board.String() + ":" + o.Tokens; len(entry) <= maxOpenedEntry && len(value)+len(entry) < openedRoom {
			value += entry + "/"
		}
	}
	c.set(openedCookie, value, maxAge)
	c.set(oldTableCookie, "", 0)
}

// Language is the tag of the language that the player has chosen, if any.
func (c Cookies) Language() string { return c.get(languageCookie) }

// SetLanguage remembers a choice of language, or renews one.
func (c Cookies) SetLanguage(tag string) { c.write(languageCookie, tag, maxAge) }

// Matrix reports whether boards are to be shown as matrices.
func (c Cookies) Matrix() bool { return c.get(matrixCookie) != "" }

// SetMatrix remembers that choice until the browser closes, since a classroom's computers are shared.
func (c Cookies) SetMatrix(on bool) {
	value := ""
	if on {
		value = "1"
	}
	c.set(matrixCookie, value, 0)
}

// Zone is the browser's time zone, or UTC until that is known.
func (c Cookies) Zone() *time.Location {
	minutes, err := strconv.Atoi(c.get(zoneCookie))
	if err != nil || minutes < -12*60 || minutes > 14*60 {
		return time.UTC
	}
	return time.FixedZone("", minutes*60)
}
