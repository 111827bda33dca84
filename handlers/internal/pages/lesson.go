package pages

import (
	"net/url"

	"minefield/handlers/internal/lesson"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

// Lessons is the list of lessons.
func (p Pages) Lessons() templates.LessonsView {
	v := templates.LessonsView{Frame: p.frame(words.New("site.learn"))}
	for _, l := range lesson.All {
		v.Titles = append(v.Titles, p.say(l.Title))
	}
	return v
}

// Lesson is the board's page, with a coach. Its forms carry the given state.
func (p Pages) Lesson(l *snapshot.Lesson, state, fields url.Values) *templates.BoardView {
	v := p.Board(l.Game, fields)
	v.Frame = p.frame(l.Title)
	v.Name, v.Badge, v.Par = v.Title, p.say(words.New("lesson.number", "Number", l.Number, "Of", len(lesson.All))), 0
	v.Lesson = &templates.Lesson{Number: l.Number, Last: l.Number == len(lesson.All), State: state, Slipped: l.Slip != nil}
	if v.Ending != nil {
		v.Ending = &templates.Ending{Won: true, Headline: p.say(words.New("lesson.done")), Reason: p.say(l.Moral)}
	} else if l.Game.Hint == nil && l.Game.Look == nil {
		p.coach(v, l)
	}
	return v
}

func (p Pages) coach(v *templates.BoardView, l *snapshot.Lesson) {
	line, f := narrate.Coach(l), &v.Field
	v.Lesson.Coach, v.Aloud = p.say(line), p.say(line)
	switch slip := l.Slip; {
	case slip != nil && slip.Fault == lesson.OntoAMine:
		drawProof(f, l.Point)
	case slip != nil && slip.Fault == lesson.NoMovesForIt:
		f.Target = l.Next.Target
	case l.Next.Risk > 0:
		f.Odds = snapshot.ByTrail(f.Window, l.Next.Odds)
	case slip != nil:
		f.Target, f.Odds = l.Next.Target, snapshot.Odds{slip.To: slip.Risk}
	case l.Point != nil && f.Window.Position().Step(l.Next.Dir) == l.Next.Target:
		l.Point.Glance = l.AtTheOpening() // the pupil gets the first look
		drawProof(f, l.Point)
		v.Aloud = p.say(aloud(line, l.Point))
	case !l.AtTheOpening():
		f.Target = l.Next.Target
	}
}
