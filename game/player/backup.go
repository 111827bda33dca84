package player

import (
	"cmp"
	"slices"
)

// MaxOtherTags is how many other browsers' results a player recognises as their own.
const MaxOtherTags = 4

// Backup is the player without their saved games. It does not say which browser it is from.
func (p *Player) Backup() *Player {
	b := &Player{Record: p.Record.Clone(), Chosen: p.Chosen, Name: p.Name, Tag: p.Tag, OtherTags: p.OtherTags}
	b.Record.Tallies.Own = 0
	return b
}

// MarkAsUndo gives a backup this browser's id. Restoring it here then undoes any later
// restores. Anywhere else it is still an ordinary backup.
func (p *Player) MarkAsUndo(backup *Player) { backup.Record.Tallies.Own = p.Record.Tallies.Own }

// IsUndo reports whether a backup has this browser's mark.
func (p *Player) IsUndo(backup *Player) bool {
	return backup.Record.Tallies.Own != 0 && backup.Record.Tallies.Own == p.Record.Tallies.Own
}

// Restore merges a backup's record into the player's, and takes its name and level if it
// has them. The saved games stay.
func (p *Player) Restore(backup *Player) {
	if p.IsUndo(backup) {
		p.Record.Tallies.Undo(backup.Record.Tallies)
		p.Name, p.Chosen = "", ""
	}
	p.Record.Merge(&backup.Record)
	p.Name, p.Chosen = cmp.Or(backup.Name, p.Name), cmp.Or(backup.Chosen, p.Chosen)
	p.takeTags(backup)
	for i := range p.Plays {
		// The first attempt was made in the other browser, so this one is a replay.
		if play := &p.Plays[i]; !play.Spent() && backup.Record.HasSpent(play.BoardID) {
			play.Number, play.OnTime = 2, false
		}
	}
}

// takeTags sends later results under the backup's tag, so that standings see one player.
// A finished game keeps the tag that it was sent under, so that no table lists it twice.
func (p *Player) takeTags(backup *Player) {
	tag := cmp.Or(backup.Tag, p.Tag)
	for i := range p.Plays {
		if play := &p.Plays[i]; play.Spent() {
			play.Sender = cmp.Or(play.Sender, p.Tag)
			if play.Sender == tag {
				play.Sender = 0
			}
		}
	}
	var others []int
	for _, other := range slices.Concat(p.OtherTags, []int{p.Tag}, backup.OtherTags) {
		if other != 0 && other != tag && !slices.Contains(others, other) {
			others = append(others, other)
		}
	}
	p.Tag, p.OtherTags = tag, others[max(len(others)-MaxOtherTags, 0):]
}

// HasTag reports whether results that were sent under a tag are the player's own.
func (p *Player) HasTag(tag int) bool { return tag == p.Tag || slices.Contains(p.OtherTags, tag) }
