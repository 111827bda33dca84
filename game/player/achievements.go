package player

import (
	"maps"
	"time"

	"minefield/game/deal"
	"minefield/game/judge"
)

// Achievements are what a player has earned for good. They are never evicted.
type Achievements struct {
	// Days has the stars of the first attempt at each daily, whenever it was played. A loss has 0.
	Days map[deal.Day]int
	// Journey has the best stars of each crossed board, by its number.
	Journey map[int]int
	// Lessons has bit n set once lesson n is finished, and bit 0 once any is begun.
	Lessons int
}

// BeginLesson notes that the offer to learn has been taken.
func (a *Achievements) BeginLesson() { a.Lessons |= 1 }

// FinishLesson ticks a lesson, counting from 1.
func (a *Achievements) FinishLesson(number int) { a.Lessons |= 1 << number }

// HasFinished reports whether a lesson is ticked.
func (a *Achievements) HasFinished(lesson int) bool { return a.Lessons&(1<<lesson) != 0 }

// NextInJourney is the number of the first board that has not been crossed, or 0 if all have.
func (a *Achievements) NextInJourney() int {
	for i := range deal.Journey {
		if a.Journey[i+1] == 0 {
			return i + 1
		}
	}
	return 0
}

func (a *Achievements) hasPlayed(day deal.Day) bool {
	_, played := a.Days[day]
	return played
}

// mergeAchievements keeps the better of each achievement.
func (a *Achievements) mergeAchievements(other Achievements) {
	for day, stars := range other.Days {
		keepBest(&a.Days, day, stars)
	}
	for number, stars := range other.Journey {
		keepBest(&a.Journey, number, stars)
	}
	a.Lessons |= other.Lessons
}

func (a *Achievements) cloneAchievements() Achievements {
	return Achievements{maps.Clone(a.Days), maps.Clone(a.Journey), a.Lessons}
}

func keepBest[K comparable](best *map[K]int, key K, stars int) {
	if *best == nil {
		*best = map[K]int{}
	}
	(*best)[key] = max((*best)[key], stars)
}

// record notes the stars of an attempt that has ended or been given up.
func (a *Achievements) record(board *judge.Board, attempt judge.Attempt, resumed bool, now time.Time) {
	if board.Date == 0 && board.Journey == 0 {
		return
	}
	stars := 0
	if board.Outcome(attempt).Won() {
		stars = 1
		if !resumed {
			stars = board.CrossingStars(attempt)
		}
	}
	// Only the latest days are stored, so a daily that is played before its date would push the others out.
	_, today := deal.Todays(now)
	if board.Date != 0 && board.Date <= today && !attempt.Replay() && !a.hasPlayed(board.Date) {
		keepBest(&a.Days, board.Date, stars)
	}
	if board.Journey != 0 && stars > 0 {
		keepBest(&a.Journey, board.Journey, stars)
	}
}

// RecallAchievements adds those that only the saved games or the streak still show:
// days too old to be stored, dailies that were played before their date or can no
// longer be won, and games played under a release that had no stars.
func (p *Player) RecallAchievements(boards *judge.Cache, now time.Time) {
	for i := range p.Plays {
		play := &p.Plays[i]
		day, number := deal.DateOf(play.BoardID), deal.JourneyNumber(play.BoardID)
		if day != 0 {
			p.countIfHopeless(play, boards, now)
		}
		missing := day != 0 && !p.hasPlayed(day) || number != 0 && p.Journey[number] < judge.MaxStars
		if missing && play.spent() {
			p.recordPlay(boards.Get(play.BoardID), play, now)
		}
	}
	for day := p.Dailies.Latest - 63; day <= p.Dailies.Latest; day++ {
		switch {
		case p.Dailies.Won&p.Dailies.bit(day) != 0:
			keepBest(&p.Days, day, 1)
		case p.Dailies.Finished(day):
			keepBest(&p.Days, day, 0)
		}
	}
}

// recordPlay notes the stars of each ended attempt that a play holds.
func (a *Achievements) recordPlay(board *judge.Board, play *Play, now time.Time) {
	if play.First.Route != "" {
		a.record(board, play.First, false, now)
	}
	if board.After(play.Route).Over() {
		a.record(board, play.Attempt, play.Resumed, now)
	}
}
