package codec

import (
	"hash/crc32"
	"math/big"
	"slices"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/game/solver"
)

// This file reads what releases 4338c63, 835779f and 980eb35 stored, and no other code
// knows of them. Those releases derived part of the record from the saved games. The conversion
// stores all that 980eb35 would have derived.

const (
	oldPlaySection = iota + 1
	oldChoicesSection
	oldStatsSection
	oldDailiesSection
	oldSpentSection
	oldMergeSection
	oldAchievementsSection
)

// oldDays is how many days those releases kept, up to the latest one that was played.
const oldDays = 64

// legacy holds the old sections of one payload, as they are read.
type legacy struct {
	found   bool
	profile player.Player // It has the name, the level and the tags.
	record  record.Record // It has everything but the totals.
	plays   []oldPlay
	dailies oldDailies
	totals  record.Totals
	// hasStars is false if the totals are from before there were stars.
	hasStars bool
	// checksum names the totals of a player who has no tag.
	checksum uint32
}

type oldPlay struct {
	player.Play
	// replaced means that a restore had taken this play's first attempt out of the totals.
	replaced bool
}

// oldDailies has the dailies that were begun on their date.
type oldDailies struct {
	latest deal.Day
	// Bit n of each of these stands for n days before the latest.
	won, lost uint64
	// earlier is the run of wins that ends just before the oldest bit.
	earlier int
}

// readSection reports false, and reads nothing, for a type that is not an old one.
func (l *legacy) readSection(sectionType int, r *reader) bool {
	switch sectionType {
	case oldPlaySection:
		l.plays = append(l.plays, readOldPlay(r))
	case oldChoicesSection:
		l.readChoices(r)
	case oldStatsSection:
		l.readStats(r)
	case oldDailiesSection:
		l.readDailies(r)
	case oldSpentSection:
		l.record.Spent = readSpent(r)
	case oldMergeSection:
		for r.bool(); r.more(); { // The first field only said whether a backup listed its boards.
			l.profile.OtherTags = append(l.profile.OtherTags, r.int())
		}
	case oldAchievementsSection:
		l.readAchievements(r)
	default:
		return false
	}
	l.found = true
	return true
}

func readOldPlay(r *reader) (play oldPlay) {
	seed, kind := uint32(r.uint64()), r.kind()
	play.BoardID, play.Number, play.Route = kind.BoardID(seed), r.int(), r.route()
	play.Flags, play.Hints, play.Hinted = readCells(r, kind), r.int(), judge.Stage(r.int())
	play.Rival.Attempt, play.OnTime = r.attempt(), r.bool()
	play.First, play.Marks = r.attempt(), readCells(r, kind)
	play.Rival.Sender, play.Rival.Name = r.int(), string(r.bytes())
	play.replaced, play.Sender, play.Resumed = r.bool(), r.int(), r.bool()
	return play
}

func (l *legacy) readChoices(r *reader) {
	p := &l.profile
	noGuess := r.bool()
	p.Tag, p.Chosen, p.Name, p.NameAsked = r.int(), r.level(), string(r.bytes()), r.bool()
	if noGuess && p.Chosen == "" { // The first release had no levels.
		p.Chosen = solver.Medium
	}
}

// Earlier releases had three levels, and counted an Expert board as Hard.
const oldLevels = 3

func (l *legacy) readStats(r *reader) {
	l.checksum = crc32.ChecksumIEEE(r.data)
	t := &l.totals
	t.Played, t.Won, t.Clean = r.int(), r.int(), r.int()
	for i := range t.ClassicWins {
		t.ClassicWins[i] = r.int()
	}
	t.FewestClean = r.int()
	for i := range oldLevels {
		t.ByLevel[i] = record.WinCount{Played: r.int(), Won: r.int()}
	}
	for n := r.int(); n > 0 && r.more(); n-- {
		date, wins, moves, par := r.date(), r.intUpTo(record.MaxCount), r.intUpTo(record.MaxCount), r.intUpTo(record.MaxCount)
		l.record.Chart.Add(record.ChartDay{Date: date, Wins: max(wins, 1), OverPar: moves - par})
	}
	l.hasStars = r.more()
	for i := range t.Stars {
		t.Stars[i] = r.int()
	}
}

func (l *legacy) readDailies(r *reader) {
	const tenYears = 3653 // A forged run must not take long to convert.
	d := &l.dailies
	d.latest, d.earlier, l.record.BestStreak = r.date(), r.intUpTo(tenYears), r.int()
	_, d.won, d.lost = r.uint64(), r.uint64(), r.uint64() // The first field, which marked the days that were begun, is not needed.
}

// addTo gives each win one star, which the achievements or a saved game may improve on.
func (d oldDailies) addTo(days *record.Days) {
	for date := max(d.latest-deal.Day(oldDays+d.earlier)+1, deal.FirstDaily); date <= d.latest; date++ {
		switch age := d.latest - date; {
		case age >= oldDays || d.won>>age&1 == 1:
			days.Improve(date, record.Win(1, true))
		case d.lost>>age&1 == 1:
			days.Improve(date, record.Lost)
		}
	}
}

// readAchievements reads two big numbers. One has a base 5 digit for each day, which is 0
// if it was not played and otherwise its stars plus one. The other has a base 4 digit of
// stars for each board of the journey.
func (l *legacy) readAchievements(r *reader) {
	l.record.Lessons = record.Lessons(r.int())
	latest := r.date()
	for age, digit := range r.digits(5, min(oldDays, int(latest))) {
		if digit > 0 {
			l.record.Days.Improve(latest-deal.Day(age), max(record.Win(digit-1, false), record.Lost))
		}
	}
	for i, stars := range r.digits(4, len(deal.Journey)) {
		l.record.Journey.Improve(i+1, record.Win(stars, false))
	}
}

// digits returns the digits of a big-endian number, the least significant first. More than limit is damage.
func (r *reader) digits(base, limit int) (digits []int) {
	number := new(big.Int).SetBytes(r.bytes())
	if number.Sign() == 0 {
		return nil
	}
	for _, digit := range slices.Backward([]byte(number.Text(base))) {
		digits = append(digits, int(digit-'0'))
	}
	if len(digits) > limit {
		r.fail()
		return nil
	}
	return digits
}

// convertInto gives a player all that the old sections held, if there were any.
func (l *legacy) convertInto(p *player.Player) {
	if !l.found {
		return
	}
	l.dailies.addTo(&l.record.Days)
	for _, board := range deal.Journey {
		if slices.Contains(l.record.Spent, record.ChecksumOf(board)) {
			l.record.Journey.Improve(deal.JourneyNumber(board), record.Lost)
		}
	}
	for i := range slices.Backward(l.plays) {
		l.convertPlay(&l.plays[i])
	}
	for _, play := range l.plays {
		if p.Find(play.BoardID) == nil {
			p.Plays = append(p.Plays, play.Play)
		}
	}
	if l.totals.Played > 0 {
		l.record.Tallies.All = []record.Tally{{IDs: l.tallyIDs(), Totals: l.totals}}
	}
	l.record.Spent = l.record.Spent[max(len(l.record.Spent)-mostSpent, 0):]
	p.Record.Merge(&l.record)
	p.Tag, p.OtherTags, p.Chosen = l.profile.Tag, l.profile.OtherTags, l.profile.Chosen
	p.Name, p.NameAsked = l.profile.Name, l.profile.NameAsked
}

// tallyIDs names the tally of the old totals, which no browser adds to. Browsers that
// had exchanged backups hold overlapping totals, and share a tag, so theirs become one.
func (l *legacy) tallyIDs() (ids []record.ID) {
	for _, tag := range append([]int{l.profile.Tag}, l.profile.OtherTags...) {
		if tag != 0 {
			ids = append(ids, record.ID(tag))
		}
	}
	if ids == nil {
		ids = append(ids, 1+record.ID(l.checksum%uint32(player.MaxTag)))
	}
	slices.Sort(ids)
	return ids
}

// convertPlay brings a play up to date, and adds to the record what only the play showed.
func (l *legacy) convertPlay(play *oldPlay) {
	g, _ := play.BoardID.Field().Replay(play.Route)
	unwinnable := judge.SpareMoves(g).Unwinnable()
	switch {
	case unwinnable && play.Number == 2 && play.Resumed && play.Route == play.First.Route:
		// A restore had counted this game, and disguised it as a replay so as not to count it again.
		play.Attempt, play.First, play.Resumed = play.First, judge.Attempt{}, false
	case unwinnable && !play.Replay():
		l.totals.Played++
		if i := slices.Index(solver.Levels[:], judge.NewBoard(play.BoardID).Level); i >= 0 {
			l.totals.ByLevel[min(i, oldLevels-1)].Played++
		}
	}
	if first, _ := g.Field().Replay(play.First.Route); play.Resumed && first.Status() == game.HitMine {
		play.Hit.Add(first.Position())
	}
	// A server that was upgraded late may have begun this game as a daily that it no longer is.
	play.OnTime = play.OnTime && play.Route != "" && deal.DateOf(play.BoardID) != 0
	play.Recorded = play.First.Route != "" || !play.Replay() && (g.Over() || unwinnable)
	if play.Spent() {
		l.recoverStars(play, g)
		if !l.record.HasSpent(play.BoardID) {
			l.record.Spent = append(l.record.Spent, record.ChecksumOf(play.BoardID))
		}
	}
}

// recoverStars adds the outcome of a spent play to its day or its place in the journey,
// and to totals that have no stars.
func (l *legacy) recoverStars(play *oldPlay, latest game.Game) {
	date, number := deal.DateOf(play.BoardID), deal.JourneyNumber(play.BoardID)
	if date == 0 && number == 0 && l.hasStars {
		return
	}
	board := judge.NewBoard(play.BoardID)
	first := record.Lost
	if counted := play.Counted(); play.Recorded && board.Outcome(counted).Won() && board.Level != "" {
		first = record.Win(board.Judge(counted).Stars, false)
	}
	if first.Stars() > 0 && !l.hasStars && !play.replaced {
		l.totals.Stars[first.Stars()-1]++
	}
	// A replay with no stored first attempt counts as a loss, unless that attempt was evicted.
	if date != 0 && (play.Recorded || !l.record.HasSpent(play.BoardID)) {
		l.record.Days.Improve(date, first)
	}
	if number != 0 {
		l.record.Journey.Improve(number, first)
	}
	if number != 0 && latest.Status() == game.Won {
		l.record.Journey.Improve(number, record.Win(play.Report(board).Stars, false))
	}
}
