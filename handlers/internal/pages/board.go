package pages

import (
	"net/url"

	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

// Board is the page on which the game is played. Its mode and view are in the fields.
func (p Pages) Board(s *snapshot.Snapshot, fields url.Values) *templates.BoardView {
	v := p.Step(s, fields)
	v.Frame, v.Par, v.Daily = p.frame(narrate.Name(s.Board)), s.Board.Par(), p.daily(s)
	v.Name, v.Description, v.Badge = v.Title, v.Challenge, p.say(narrate.Level(s.Board.Level()))
	p.preview(&v.Frame, s.Board, templates.With(p.URLs.Board(s.Board.ID), "vs", s.News.Token), s.News.Token)
	switch {
	case s.Ending != nil:
		v.Ending, v.KeyMoment = p.ending(s), s.Ending.Key
		drawEnding(&v.Field, s.Ending)
	case s.Look != nil:
		p.drawLook(v, s.Look, s.Window)
	case s.Hint != nil:
		p.drawHint(v, s.Hint, s.Window)
	}
	return v
}

// Step is the part of that page which a step in a live game can change.
func (p Pages) Step(s *snapshot.Snapshot, fields url.Values) *templates.BoardView {
	notice := s.News.Notice
	if notice.IsZero() {
		notice = s.News.Refusal
	}
	v := &templates.BoardView{
		Frame:     p.frame(words.Message{}),
		Board:     s.Board.ID,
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
		Flagging:  fields.Get("mode") == "flag",
		Marking:   fields.Get("mode") == "mark",
		Challenge: p.say(narrate.Challenge(s.Rival, s.Board.Shortest)),
		Token:     s.News.Token,
		Table:     s.News.Table,
		Both:      s.News.Both,
		Matrix:    fields.Get("view") == "matrix",
		Waiting:   waiting(s.Dailies),
	}
	if way := s.News.Way; way != nil {
		v.Way, v.WayName = way.Link, p.say(way.Name)
	}
	if s.Rival != nil && s.Rival.Won() {
		v.From = p.say(words.New("challenge.from", "Name", s.Rival.Name))
	}
	return v
}
