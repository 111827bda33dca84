package pages

import (
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
)

// Board is the page on which the game is played. The mode is for notes without the script.
func (p Pages) Board(s *snapshot.Snapshot, mode string) *templates.BoardView {
	notice := s.News.Notice
	if notice.IsZero() {
		notice = s.News.Refusal
	}
	v := &templates.BoardView{
		Frame:     p.frame(narrate.Name(s.Board)),
		Board:     s.Board.ID,
		Par:       s.Board.Par,
		NoRoute:   s.Board.Shortest == 0,
		Replay:    s.Replay(),
		KeyMoment: s.LostOn,
		Hopeless:  s.Spare < 0,
		Spare:     s.Spare,
		Level:     string(s.Level),
		Newcomer:  s.Newcomer,
		Field:     templates.Field{Window: s.Window, Route: s.Route, Flags: s.Flags, Marks: s.Marks},
		Notice:    p.say(notice),
		Aside:     p.say(s.News.Aside),
		Done:      p.say(s.News.Done),
		Flagging:  mode == "flag",
		Marking:   mode == "mark",
		Challenge: p.say(narrate.Challenge(s.Rival, s.Board.Shortest)),
		Token:     s.News.Token,
		Daily:     p.daily(s),
		Waiting:   waiting(s.Dailies),
	}
	v.Name, v.Description, v.Badge = v.Title, v.Challenge, p.say(narrate.Level(s.Board.Level))
	if s.Shared != nil && s.Replay() && !s.Shared.Replay {
		v.First = &templates.Ending{}
		v.First.Summary, v.First.ChallengeLink = p.shared(s)
	}
	if f := &v.Field; s.Ending != nil {
		v.Ending, v.KeyMoment = p.ending(s), s.Ending.Key
		drawEnding(f, s.Ending)
	} else if s.Look != nil {
		p.drawLook(v, s.Look, s.Window)
	} else if s.Hint != nil {
		p.drawHint(v, s.Hint, s.Window)
	}
	return v
}
