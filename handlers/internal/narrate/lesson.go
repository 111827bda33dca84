package narrate

import (
	"minefield/handlers/internal/lesson"
	"minefield/handlers/internal/snapshot"
	"minefield/web/words"
)

// Coach is the line that a live lesson says as the pupil goes.
func Coach(l *snapshot.Lesson) words.Message {
	w := l.Game.Window
	switch {
	case l.Slip != nil:
		return slip(l)
	case l.AtTheOpening():
		return l.Intro
	case l.Next.Risk > 0:
		return words.New("coach.guess")
	case l.Game.Flags.Has(l.Next.Target):
		return words.New("coach.wrong_flag", "Cell", l.Next.Target)
	case w.Position().Step(l.Next.Dir) != l.Next.Target:
		return words.New("coach.go_back", "Cell", l.Next.Target)
	case l.Untaught:
		return words.New("coach.later")
	case l.Point == nil:
		return words.New("coach.corner")
	case l.Point.Last:
		return words.Join(Deduction(l.Point.Step), words.New("coach.step"))
	}
	return words.Join(Deduction(l.Point.Step), words.New("coach.flag", "Count", l.Point.Mines.Len()))
}

func slip(l *snapshot.Lesson) words.Message {
	switch s := l.Slip; s.Fault {
	case lesson.OntoAMine:
		return words.Join(words.New("slip.mine"), Deduction(l.Point.Step))
	case lesson.NoMovesForIt:
		return words.New("slip.moves", "Count", l.Game.Window.MovesLeft()-1)
	}
	if l.Next.Risk > 0 {
		return words.New("slip.worse_guess", "Risk", l.Slip.Risk, "Least", l.Next.Risk)
	}
	return words.New("slip.guess", "Risk", l.Slip.Risk)
}
