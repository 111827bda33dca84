package form

import (
	"net/url"
	"strings"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
)

// LessonPlay reads the play that a lesson's page carries in its fields. It leaves
// out whatever makes no sense.
func LessonPlay(fields url.Values, kind game.Kind) (play player.Play) {
	play.Route, _ = game.ParseRoute(fields.Get("after"))
	play.Flags, play.Marks = cells(fields.Get("flags"), kind), cells(fields.Get("marks"), kind)
	hinted, _ := Int(fields.Get("hinted"))
	play.Hinted = judge.Stage(max(hinted, 0))
	return play
}

func cells(list string, kind game.Kind) (set game.CellSet) {
	for text := range strings.FieldsSeq(list) {
		if c, ok := Cell(text, kind); ok {
			set.Add(c)
		}
	}
	return set
}
