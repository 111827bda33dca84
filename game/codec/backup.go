package codec

import (
	"math"
	"slices"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/player"
	"minefield/game/record"
)

const backupPurpose = "backup"

// No backup has longer lists than these. They leave room for a later release to add to the journey.
const mostSpent, mostJourneyBoards = 250, 128

// undoLimit is the largest payload in the link that undoes a restore. That link is sent
// in the same response as a full cookie, and a proxy allows 8 KB for the two.
const undoLimit = 1850

// EncodeBackup makes the code that carries a [player.Player.Backup] to another
// browser, on any server.
func EncodeBackup(backup *player.Player) string {
	return seal(backupPurpose, EncodePlayer(backup))
}

// EncodeUndo makes the code that takes a player back to an earlier backup of their own.
// It may drop that backup's oldest spent boards, so that the code fits in a link.
func EncodeUndo(p, earlier *player.Player, now time.Time) string {
	p.MarkAsUndo(earlier)
	shrinkTo(undoLimit, earlier, now)
	return EncodeBackup(earlier)
}

// DecodeBackup returns what a code holds. Anyone can write a code, so one that no
// real player could have is [ErrDamaged] too.
func DecodeBackup(code string, now time.Time) (*player.Player, error) {
	body, err := unseal(backupPurpose, code)
	if err != nil {
		return nil, err
	}
	// A backup has no games. A code with some is refused early, since converting them would run the solver.
	p, old, err := readPayload(body)
	if err != nil || len(p.Plays)+len(old.plays) > 0 {
		return nil, ErrDamaged
	}
	old.convertInto(p)
	if !possible(p, now) {
		return nil, ErrDamaged
	}
	return p, nil
}

// possible reports whether a real player could have this backup. A restore relies on
// these limits for the merged record to fit in a cookie.
func possible(p *player.Player, now time.Time) bool {
	_, today := deal.Todays(now)
	latest := today + 1 // This allows for a difference between the clocks of two servers.
	r := &p.Record
	name, _ := player.CleanName(p.Name)
	return name == p.Name && len(p.OtherTags) <= player.MaxOtherTags && slices.Max(append([]int{p.Tag}, p.OtherTags...)) <= player.MaxTag &&
		len(r.Spent) <= mostSpent && len(r.Journey) <= mostJourneyBoards && r.BestStreak <= record.MaxCount &&
		possibleTallies(r.Tallies) && possibleDays(&r.Days, latest) && possibleChart(r.Chart, latest)
}

func possibleTallies(t record.Tallies) bool {
	for _, tally := range t.All {
		tooLarge := slices.ContainsFunc(tally.Counts(), func(count *int) bool { return *count > record.MaxCount })
		// Only tags can give a tally several ids.
		tooManyIDs := len(tally.IDs) > record.MaxTallyIDs || len(tally.IDs) > 1 && slices.Max(tally.IDs) >= record.FirstBrowserID
		if tooLarge || tooManyIDs || !slices.IsSorted(tally.IDs) || tally.FewestClean > game.Classic().MaxMoves() {
			return false
		}
	}
	tooLarge := slices.ContainsFunc(t.Retired, func(r record.Retired) bool { return r.Played > record.MaxCount })
	return !tooLarge && len(t.All) <= record.MaxTallies && len(t.Retired) <= record.MaxRetired
}

// possibleDays allows later dates, since anyone can open a daily early by its id, but none on time.
func possibleDays(d *record.Days, latest deal.Day) bool {
	for _, page := range d.Pages {
		for i, outcome := range page.Outcomes {
			if outcome.OnTime() && page.First+deal.Day(i) > latest {
				return false
			}
		}
	}
	return !d.OverLimit() && d.KeptFrom <= latest && d.RunBefore <= record.MaxCount
}

func possibleChart(chart record.Chart, latest deal.Day) bool {
	const mostMoves = 200
	return len(chart) <= record.MaxChartDays && !slices.ContainsFunc(chart, func(day record.ChartDay) bool {
		return day.Date > latest || day.Wins > record.MaxCount || math.Abs(day.Average()) > mostMoves
	})
}
