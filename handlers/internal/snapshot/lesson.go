package snapshot

import (
	"slices"
	"time"

	"minefield/game/solver"
	"minefield/handlers/internal/lesson"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/proof"
)

// A Lesson is a pupil's game, and what the coach has to say of it.
type Lesson struct {
	*lesson.Lesson
	Game   *Snapshot
	Number int
	Hinted proof.Stage
	Slip   *lesson.Slip // the step that was just taken back
	Next   *solver.Hint // nil at the end
	// Point is the step of a proof to draw: why a slip was onto a mine, or else the
	// next thing to see.
	Point    *proof.Page
	Untaught bool // there is none, since the way on takes an idea that is still to come
}

// OfLesson is a pupil's turn at a lesson, counting from 1.
func OfLesson(number int, pupil *player.Player, turn *player.Turn, slip *lesson.Slip, news News) *Lesson {
	l := &Lesson{Lesson: lesson.All[number-1], Number: number, Hinted: turn.Hinted, Slip: slip}
	l.Game = Of(l.Board, pupil, turn, news, time.Time{})
	if turn.Game.Over() {
		return l
	}
	w := l.Game.Window
	next, _ := solver.Advise(w, true) // a lesson lets no game become hopeless
	l.Next = &next
	steps := proof.Of(next.Proof, w, turn.Flags, turn.Marks)
	point := slices.IndexFunc(steps, func(s proof.Step) bool { return s.Last || !s.Noted && s.Mines.Len() > 0 })
	if slip != nil && slip.Fault == lesson.OntoAMine {
		steps = proof.Of(solver.Prove(w, slip.To), w, turn.Flags, turn.Marks)
		point = len(steps) - 1
	}
	l.Untaught = slip == nil && !l.Pairs && slices.ContainsFunc(steps, func(s proof.Step) bool { return s.Rule != solver.Single })
	if point >= 0 && !l.Untaught {
		l.Point = &proof.Page{Step: steps[point]}
	}
	return l
}

// AtTheOpening reports whether the pupil has yet to do anything.
func (l *Lesson) AtTheOpening() bool {
	return l.Slip == nil && l.Game.Route == l.Opening && l.Game.Notes == player.Notes{}
}
