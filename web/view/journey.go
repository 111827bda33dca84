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
	Board  game.Board
	Stars  int
}

// A LessonLink offers a lesson.
type LessonLink struct {
	Number   int
	Title    words.Message
	Finished bool
}

// A JourneyEnding is what the journey adds to the ending of one of its boards.
type JourneyEnding struct {
	// Next is the number of the board to play next, or 0 if the journey is over.
	Next int
	// Lessons are the unfinished ones that open the next board's chapter, if this board ends its own.
	Lessons []LessonLink
	// Milestone marks a win in a chapter, or a journey, that is now complete.
	Milestone words.Message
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
		chapter := &j.Chapters[lesson.All[i].Chapter-1]
		chapter.Lessons = append(chapter.Lessons, link)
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

// unfinishedLessons are the lessons that open a chapter, less those that the player has finished.
func unfinishedLessons(p *player.Player, chapter int) (links []LessonLink) {
	for i, link := range LessonLinks(p) {
		if lesson.All[i].Chapter == chapter && !link.Finished {
			links = append(links, link)
		}
	}
	return links
}

// openingLesson is the lesson that a chapter's first board offers. It is nil for any other board.
func openingLesson(p *player.Player, number int) *LessonLink {
	if number%deal.ChapterLength != 1 {
		return nil
	}
	if links := unfinishedLessons(p, deal.ChapterOf(number)); len(links) > 0 {
		return &links[0]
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

func newJourneyEnding(turn *player.Turn) *JourneyEnding {
	number := turn.Board.Journey
	e := &JourneyEnding{Next: number + 1, Milestone: milestone(turn)}
	if number == len(deal.Journey) {
		e.Next = turn.Player.Record.Journey.Next()
	}
	if turn.Game.Status() == game.Won && e.Next != 0 && deal.ChapterOf(e.Next) != deal.ChapterOf(number) {
		e.Lessons = unfinishedLessons(turn.Player, deal.ChapterOf(e.Next))
	}
	return e
}
