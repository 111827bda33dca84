package form

import (
	"net/url"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
)

// LessonPlay reads the play that a lesson's page carries in its fields. It leaves
// out whatever makes no sense.
func LessonPlay(fields url.Values, kind game.Kind) (play player.Play) {
	play.Route, _ = game.ParseRoute(fields.Get("after"))
	play.Flags, play.Marks = Cells(fields.Get("flags"), kind), Cells(fields.Get("marks"), kind)
	hinted, _ := Int(fields.Get("hinted"))
	play.Hinted = judge.Stage(max(hinted, 0))
	return play
}
