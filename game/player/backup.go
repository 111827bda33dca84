package player

import (
	"cmp"
	"slices"
	"time"

	"minefield/game/deal"
	"minefield/game/judge"
)

// These bound what a backup adds to a cookie, and the length of its own link.
const (
	MaxListed    = 250
	MaxOtherTags = 4
)

// Backup is all of a player's progress, without their games. Its Spent lists every
// board whose first attempt is known to have ended, so that none can count twice.
func (p *Player) Backup() *Player {
	b := &Player{Chosen: p.Chosen, Name: p.Name, Tag: p.Tag, OtherTags: p.OtherTags, Stats: p.Stats, Dailies: p.Dailies, ListsSpent: true}
	b.Achievements = p.cloneAchievements()
	var saved []uint32
	for _, play := range slices.Backward(p.Plays) {
		if play.spent() {
			saved = append(saved, fingerprint(play.BoardID))
		}
	}
	b.Spent = union(p.Spent, saved, MaxListed)
	return b
}

// Restore takes on a backup, and keeps the player's games. The totals become the
// backup's, plus each saved first attempt that it does not list. They are worked out
// afresh, so restoring twice counts nothing twice.
func (p *Player) Restore(backup *Player, boards *judge.Cache, now time.Time) {
	tag := cmp.Or(backup.Tag, p.Tag)
	p.Stats, p.Name, p.Chosen = backup.Stats, backup.Name, backup.Chosen
	for i := range slices.Backward(p.Plays) {
		play := &p.Plays[i]
		board := boards.Get(play.BoardID)
		listed := backup.hasSpent(board.ID) || backup.Dailies.Finished(board.Date)
		if !play.spent() {
			if listed { // The first attempt was made in the other browser, so this one is a replay.
				play.Number, play.OnItsDay = 2, false
			}
			continue
		}
		// A result keeps the tag that it was sent under, so that no table lists it twice.
		sender := cmp.Or(play.Sender, p.Tag)
		play.Sender = sender
		if sender == tag {
			play.Sender = 0
		}
		// A listed board was counted by this very attempt only if the backup comes from this browser.
		counted := sender == backup.Tag || backup.HasTag(sender) && !play.Replaced
		play.Replaced = !backup.ListsSpent || listed && !counted
		if !play.Replaced && !listed && !play.Counted().Replay() {
			p.Stats.count(board, play.Counted(), deal.DayAt(now))
		}
	}
	tags := union(p.OtherTags, append([]int{p.Tag}, backup.OtherTags...), MaxOtherTags+1)
	tags = slices.DeleteFunc(tags, func(other int) bool { return other == 0 || other == tag })
	p.Tag, p.OtherTags = tag, union(nil, tags, MaxOtherTags)
	p.Spent = union(p.Spent, backup.Spent, MaxListed)
	p.Dailies.merge(backup.Dailies)
	p.mergeAchievements(backup.Achievements)
}

// HasTag reports whether results that were sent under a tag are the player's own.
func (p *Player) HasTag(tag int) bool { return tag == p.Tag || slices.Contains(p.OtherTags, tag) }

// union adds to a list the items that it lacks, and keeps at most the last limit of them.
func union[T comparable](list, items []T, limit int) []T {
	list = slices.Clone(list)
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list[max(len(list)-limit, 0):]
}
