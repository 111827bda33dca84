package lesson

import (
	"net/url"
	"strconv"
	"strings"

	"minefield/game"
	"minefield/handlers/internal/form"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/proof"
)

// State is a pupil's play as fields, which pages carry in place of a cookie.
func State(play *player.Play) url.Values {
	return url.Values{
		"after": {string(play.Route)}, "flags": {cellList(play.Flags)}, "marks": {cellList(play.Marks)},
		"hinted": {strconv.Itoa(int(play.Hinted))},
	}
}

// Read is the inverse of [State]. It leaves out what makes no sense.
func (l *Lesson) Read(fields url.Values) (play player.Play) {
	play.Route, _ = game.ParseRoute(fields.Get("after"))
	play.Flags, play.Marks = l.cells(fields.Get("flags")), l.cells(fields.Get("marks"))
	hinted, _ := form.Int(fields.Get("hinted"))
	play.Hinted = proof.Stage(max(hinted, 0))
	return play
}

func cellList(cells game.CellSet) string {
	var list []string
	for c := range cells.All() {
		list = append(list, strconv.Itoa(c.Row)+","+strconv.Itoa(c.Col))
	}
	return strings.Join(list, " ")
}

func (l *Lesson) cells(list string) (cells game.CellSet) {
	for text := range strings.FieldsSeq(list) {
		if c, ok := form.Cell(text, l.Board.ID.Kind()); ok {
			cells.Add(c)
		}
	}
	return cells
}
