package record

import (
	"cmp"
	"slices"
)

// These limits bound the size of a record. Totals are exact for up to MaxTallies browsers.
const (
	MaxTallies  = 8
	MaxRetired  = 16
	MaxTallyIDs = 8
)

// An ID names a tally.
type ID int

// A browser's id is drawn at random from this range, which lies above every sender's
// tag. Tags travel in links, and a restore can change them.
const (
	FirstBrowserID ID = 1 << 21
	LastBrowserID  ID = 1<<28 - 1
)

// Tallies are a grow-only counter. Each browser adds only to a tally of its own, and a
// player's totals are the sum of all. Merging therefore never has to tell games apart.
type Tallies struct {
	// Own is this browser's id, which it never gives up.
	Own ID
	// All is in order of id. A browser has no tally until it has counted a game.
	All []Tally
	// Retired lists the latest tallies that were added into another, the oldest first.
	Retired []Retired
}

// A Tally is the totals of the first attempts that were made in one browser.
type Tally struct {
	// IDs is in ascending order. It usually holds one id, and two tallies that share any are one.
	IDs []ID
	Totals
}

// A Retired notes that a tally's games are now counted in another tally.
type Retired struct {
	ID     ID
	Played int
	// IntoOwn means that the other tally is this browser's.
	IntoOwn bool
}

func (t Tally) has(id ID) bool { return slices.Contains(t.IDs, id) }

func (t *Tallies) isRetired(tally Tally) bool {
	return slices.ContainsFunc(t.Retired, func(r Retired) bool { return tally.has(r.ID) && r.Played >= tally.Played })
}

func (t *Tallies) sum() (sum Totals) {
	for _, tally := range t.All {
		if !t.isRetired(tally) { // A browser keeps its own tally even if another browser has retired that tally.
			sum.add(tally.Totals)
		}
	}
	return sum
}

func (t *Tallies) add(totals Totals) {
	t.addToOwn(totals)
	t.tidy()
}

func (t *Tallies) addToOwn(totals Totals) {
	if i := slices.IndexFunc(t.All, func(tally Tally) bool { return tally.has(t.Own) }); i >= 0 {
		t.All[i].add(totals)
	} else {
		t.All = append(t.All, Tally{[]ID{t.Own}, totals})
	}
}

func (t *Tallies) merge(other Tallies) {
	for _, tally := range other.All {
		t.mergeTally(tally)
	}
	for _, retired := range other.Retired {
		t.noteRetired(Retired{ID: retired.ID, Played: retired.Played})
	}
	t.tidy()
}

// mergeTally joins a tally with each one that shares an id with it.
func (t *Tallies) mergeTally(joined Tally) {
	var others []Tally
	for _, tally := range t.All {
		if !slices.ContainsFunc(tally.IDs, joined.has) {
			others = append(others, tally)
			continue
		}
		joined.merge(tally.Totals)
		joined.IDs = slices.Compact(slices.Sorted(slices.Values(slices.Concat(joined.IDs, tally.IDs))))
	}
	joined.IDs = keepLast(joined.IDs, MaxTallyIDs)
	t.All = slices.Concat(others, []Tally{joined})
}

// noteRetired lists a retired tally, unless it is already listed with as many games.
func (t *Tallies) noteRetired(retired Retired) {
	if i := slices.IndexFunc(t.Retired, func(r Retired) bool { return r.ID == retired.ID }); i >= 0 {
		if t.Retired[i].Played >= retired.Played {
			return
		}
		t.Retired = slices.Delete(t.Retired, i, i+1)
	}
	t.Retired = append(t.Retired, retired)
}

// tidy drops the tallies that are retired, and retires more if too many are left. A
// browser that is often cleared leaves a small tally each time, so the smallest go first.
func (t *Tallies) tidy() {
	t.All = slices.DeleteFunc(t.All, func(tally Tally) bool { return !tally.has(t.Own) && t.isRetired(tally) })
	for len(t.All) > MaxTallies {
		others := slices.DeleteFunc(slices.Clone(t.All), func(tally Tally) bool { return tally.has(t.Own) })
		smallest := slices.MinFunc(others, func(a, b Tally) int { return cmp.Compare(a.Played, b.Played) })
		t.All = slices.DeleteFunc(t.All, func(tally Tally) bool { return tally.has(smallest.IDs[0]) })
		t.addToOwn(smallest.Totals)
		for _, id := range smallest.IDs {
			t.noteRetired(Retired{id, smallest.Played, true})
		}
	}
	t.Retired = keepLast(t.Retired, MaxRetired)
	slices.SortFunc(t.All, func(a, b Tally) int { return slices.Compare(a.IDs, b.IDs) })
}

// Undo puts the other browsers' tallies back as they were in an earlier copy of this
// browser's. Its own tally stays, with any games that it has counted since.
func (t *Tallies) Undo(earlier Tallies) {
	later := *t
	t.All, t.Retired = slices.Clone(earlier.All), slices.Clone(earlier.Retired)
	for _, tally := range later.All {
		if tally.has(t.Own) {
			t.mergeTally(tally)
		}
	}
	for _, retired := range later.Retired {
		if retired.IntoOwn {
			t.noteRetired(retired)
		}
	}
	t.tidy()
}
