package view

import (
	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/lesson"
	"minefield/game/player"
	"minefield/web/words"
)

var chapterMessages = [...]struct{ name, idea string }{
	{"journey.meadow", "journey.meadow_idea"},
	{"journey.orchard", "journey.orchard_idea"},
	{"journey.marsh", "journey.marsh_idea"},
	{"journey.ridge", "journey.ridge_idea"},
	{"journey.gorge", "journey.gorge_idea"},
	{"journey.summit", "journey.summit_idea"},
	{"journey.cavern", "journey.cavern_idea"},
}

// A Journey is the map, with the player's progress on it.
type Journey struct {
	StarCount
	Chapters []Chapter
	// Next is the number of the first board that has not been crossed, or 0 if all have.
	Next int
}

// A StarCount is how far a player has come through some of the journey's boards.
type StarCount struct{ Stars, Crossed, Boards int }

// A Chapter is the boards that teach one idea.
type Chapter struct {
	StarCount
	Number     int
	Name, Idea words.Message
	Lessons    []LessonLink
	Stops      []Stop
}

// A Stop is one board on the map.
type Stop struct {
	Number int
	Board  game.BoardID
	Stars  int
}

// A LessonLink offers a lesson.
type LessonLink struct {
	Number   int
	Title    words.Message
	Finished bool
}

// MostStars is how many stars the boards hold.
func (c StarCount) MostStars() int { return c.Boards * judge.MaxStars }

func (c *StarCount) add(stars int) {
	c.Stars, c.Crossed, c.Boards = c.Stars+stars, c.Crossed+min(stars, 1), c.Boards+1
}

// NewJourney is a player's map.
func NewJourney(p *player.Player) *Journey {
	j := &Journey{Next: p.Record.Journey.Next()}
	for i, messages := range chapterMessages {
		j.Chapters = append(j.Chapters, Chapter{Number: i + 1, Name: words.New(messages.name), Idea: words.New(messages.idea)})
	}
	for i, board := range deal.Journey {
		stop, chapter := Stop{i + 1, board, p.Record.Journey.At(i + 1).Stars()}, j.ChapterOf(i+1)
		chapter.Stops = append(chapter.Stops, stop)
		chapter.add(stop.Stars)
		j.add(stop.Stars)
	}
	for i, link := range LessonLinks(p) {
		if number := lesson.All[i].Chapter; number != 0 {
			j.Chapters[number-1].Lessons = append(j.Chapters[number-1].Lessons, link)
		}
	}
	return j
}

// ChapterOf is the chapter that holds a board.
func (j *Journey) ChapterOf(number int) *Chapter { return &j.Chapters[deal.ChapterOf(number)-1] }

// LessonLinks offers every lesson.
func LessonLinks(p *player.Player) (links []LessonLink) {
	for i, l := range lesson.All {
		links = append(links, LessonLink{i + 1, LessonTitle(l), p.Record.Lessons.Finished(i + 1)})
	}
	return links
}

// openingLesson is the first lesson of a chapter that the player has not finished, or nil.
func openingLesson(p *player.Player, chapter int) *LessonLink {
	for i, link := range LessonLinks(p) {
		if lesson.All[i].Chapter == chapter && !link.Finished {
			return &link
		}
	}
	return nil
}

// neededLesson is the unfinished lesson for a chapter's first board, or for a board that may need luck.
func neededLesson(p *player.Player, board judge.Profile) *LessonLink {
	switch {
	case board.Journey%deal.ChapterLength == 1:
		return openingLesson(p, deal.ChapterOf(board.Journey))
	case board.Level == "" && !p.Record.Lessons.Finished(lesson.BetterGuess):
		return &LessonLinks(p)[lesson.BetterGuess-1]
	}
	return nil
}

// StopName is what players call a board of the journey.
func StopName(number int) words.Message {
	return words.New("journey.board", "Chapter", words.New(chapterMessages[deal.ChapterOf(number)-1].name), "Number", number)
}

// Spoken is the stop as a screen reader says it.
func (s Stop) Spoken() words.Message {
	if s.Stars == 0 {
		return StopName(s.Number)
	}
	return words.List(StopName(s.Number), words.New("amount.stars", "Count", s.Stars))
}

// milestone marks a win on a board whose chapter, or the whole journey, is now complete.
func milestone(turn *player.Turn) words.Message {
	if turn.Board.Journey == 0 || turn.Game.Status() != game.Won {
		return words.Message{}
	}
	j := NewJourney(turn.Player)
	switch chapter := j.ChapterOf(turn.Board.Journey); {
	case j.Next == 0:
		return words.New("journey.complete", "Stars", j.Stars, "Of", j.MostStars())
	case chapter.Crossed == chapter.Boards:
		return words.New("journey.chapter_complete", "Chapter", chapter.Name, "Stars", chapter.Stars, "Of", chapter.MostStars())
	}
	return words.Message{}
}

// addJourney leads on from a board of the journey, by way of the next chapter's lesson if one is due.
func (e *Ending) addJourney(turn *player.Turn) {
	number := turn.Board.Journey
	e.NextStop, e.Milestone = number+1, milestone(turn)
	if number == len(deal.Journey) {
		e.NextStop = turn.Player.Record.Journey.Next()
	}
	if e.Won() && e.NextStop != 0 && deal.ChapterOf(e.NextStop) != deal.ChapterOf(number) {
		e.Lesson = openingLesson(turn.Player, deal.ChapterOf(e.NextStop))
	}
}
