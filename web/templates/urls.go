package templates

import (
	"net/url"
	"strconv"
	"strings"

	"minefield/game"
	"minefield/web/static"
)

// URLs builds every link, form target and redirect, so that all of them keep
// the path prefix.
type URLs struct{ origin, prefix string }

// NewURLs returns the builder for a site at origin, such as
// "https://games.example", under prefix, such as "/mines" or "".
func NewURLs(origin, prefix string) URLs { return URLs{origin, prefix} }

// Path is the link to a fixed route, such as "/help".
func (u URLs) Path(route string) string { return u.prefix + route }

// Static is the link to a file in web/static.
func (u URLs) Static(file string) string { return u.prefix + "/static/" + static.Name(file) }

// Board is the link to a board.
func (u URLs) Board(board game.Board) string { return u.prefix + "/b/" + board.String() }

func (u URLs) lesson(number int) string { return u.prefix + "/learn/" + strconv.Itoa(number) }

func (u URLs) lessons() string {
	if u.prefix == "/learn" { // once a proxy has stripped it, the list's address is the home page's
		return u.lesson(1)
	}
	return u.prefix + "/learn"
}

// Review is the link to the review of a route.
func (u URLs) Review(board game.Board, route game.Route) string {
	return u.Board(board) + "/review?route=" + string(route)
}

// Challenge is the absolute link to a board with a challenge's token.
func (u URLs) Challenge(board game.Board, token string) string {
	return u.Share(With(u.Board(board), "vs", token))
}

// Table is the link to the table of some challenges' tokens.
func (u URLs) Table(board game.Board, tokens []string) string {
	if len(tokens) == 0 {
		return u.Board(board) + "/table"
	}
	return u.Board(board) + "/table?" + url.Values{"vs": tokens}.Encode()
}

// Restore is the absolute link to a backup.
func (u URLs) Restore(code string) string { return u.Share(With(u.Path("/restore"), "code", code)) }

// Share makes a link absolute, for use away from the site.
func (u URLs) Share(link string) string { return u.origin + link }

// With adds a field to a link's query, unless the value is empty.
func With(link, name, value string) string {
	if value == "" {
		return link
	}
	joint := "?"
	if strings.Contains(link, "?") {
		joint = "&"
	}
	return link + joint + name + "=" + url.QueryEscape(value)
}
