package view

import (
	"net/url"
	"strconv"
	"strings"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/web/static"
)

// URLs builds every link, form target and redirect, so that all of them keep the
// site's path prefix.
type URLs struct {
	Origin string // An example is "https://games.example".
	Prefix string // An example is "/mines". It may be empty.
}

// Path is the link to a fixed page, such as "/help".
func (u URLs) Path(path string) string { return u.Prefix + path }

// Absolute adds the origin to a link, for use away from the site.
func (u URLs) Absolute(link string) string { return u.Origin + link }

// Static is the link to a file in web/static.
func (u URLs) Static(file string) string { return u.Path("/static/" + static.Name(file)) }

// Board is the link to a board.
func (u URLs) Board(board game.BoardID) string { return u.Path("/b/" + board.String()) }

// Daily is the link to a date's daily.
func (u URLs) Daily(date deal.Day) string { return u.Path("/daily/" + date.String()) }

// Journey is the link to a board of the journey, counting from 1.
func (u URLs) Journey(number int) string { return u.Path("/journey/" + strconv.Itoa(number)) }

// Lesson is the link to a lesson, counting from 1.
func (u URLs) Lesson(number int) string { return u.Path("/learn/" + strconv.Itoa(number)) }

// LessonAt is the link to a lesson as it stands.
func (u URLs) LessonAt(l *Lesson) string { return u.Lesson(l.Number) + "?" + l.State.Encode() }

// Review is the link to the review of a route, with any more query fields in pairs.
func (u URLs) Review(board game.BoardID, route game.Route, fields ...string) string {
	return WithQuery(WithQuery(u.Board(board)+"/review", "route", string(route)), fields...)
}

// ReviewAt is the link to one view of a review.
func (u URLs) ReviewAt(board game.BoardID, route game.Route, f Focus) string {
	step, one := strconv.Itoa(f.Step), map[bool]string{true: "1"}
	if f.Step == KeyMoment {
		step = "key"
	}
	return u.Review(board, route, "step", step, "par", one[f.OfPar], "mines", one[f.Mines], "typed", one[f.Typed],
		"hit", cellsField(f.Hit), "vs", codec.EncodeTable(board, f.Results))
}

// ReviewOf is the link from a game to a move of its review, which can lead back to the same page.
func (u URLs) ReviewOf(g *Game, step int) string {
	return u.ReviewAt(g.Board.ID, g.Route, Focus{Step: step, Hit: g.Field.Window.KnownMines(), Results: g.Carried()})
}

// Share is the link from a game to its Share page.
func (u URLs) Share(g *Game) string {
	return WithQuery(u.Board(g.Board.ID)+"/share", "vs", codec.EncodeTable(g.Board.ID, g.Carried()))
}

// Help is the link to Help from a page about a board, which may be that of a game.
func (u URLs) Help(board string, g *Game) string {
	link := WithQuery(u.Path("/help"), "board", board)
	if g == nil {
		return link
	}
	return WithQuery(link, "vs", codec.EncodeTable(g.Board.ID, g.Carried()))
}

// Play is the link to a board that brings a challenge, or a table to join.
func (u URLs) Play(board game.BoardID, results ...judge.Challenge) string {
	return WithQuery(u.Board(board), "vs", codec.EncodeTable(board, results))
}

// Table is the link to the table of some results.
func (u URLs) Table(board game.BoardID, results ...judge.Challenge) string {
	query := url.Values{}
	for _, c := range results {
		query.Add("vs", codec.EncodeChallenge(board, c))
	}
	return (&url.URL{Path: u.Board(board) + "/table", RawQuery: query.Encode()}).String()
}

// Restore is the absolute link to a backup.
func (u URLs) Restore(code string) string {
	return u.Absolute(WithQuery(u.Path("/restore"), "code", code))
}

// WithQuery sets fields in a link's query. They come in pairs of a name and a
// value, and one with an empty value is left out.
func WithQuery(link string, fields ...string) string {
	path, rawQuery, _ := strings.Cut(link, "?")
	query, _ := url.ParseQuery(rawQuery) // Our own links are well formed.
	for i := 1; i < len(fields); i += 2 {
		if fields[i] != "" {
			query.Set(fields[i-1], fields[i])
		}
	}
	if len(query) == 0 {
		return path
	}
	return path + "?" + query.Encode()
}

// CellField writes a cell as forms send it: ROW,COL.
func CellField(c game.Cell) string { return strconv.Itoa(c.Row) + "," + strconv.Itoa(c.Col) }

func cellsField(cells game.CellSet) string {
	var list []string
	for c := range cells.All() {
		list = append(list, CellField(c))
	}
	return strings.Join(list, " ")
}
