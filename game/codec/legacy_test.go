package codec

import (
	"os"
	"reflect"
	"slices"
	"testing"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/game/solver"
)

// The samples came from real servers. They must open in every release.
func sampleBackup(t *testing.T, name string) *player.Player {
	t.Helper()
	code, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	p, err := DecodeBackup(string(code), now)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheFirstReleasedBackupOpens(t *testing.T) {
	p := sampleBackup(t, "backup-v1")
	streak, _ := p.Record.Days.Streak(now.AddDate(0, 0, -6))
	if totals := p.Record.Totals(); p.Name != "Zoë" || p.Chosen != solver.Hard || totals.Played != 2 || totals.FewestClean != 30 || len(p.Record.Chart) != 1 || streak != 1 {
		t.Errorf("%+v", p)
	}
}

func TestTheReleasedAchievementsOpen(t *testing.T) {
	r, day := sampleBackup(t, "backup-v1-achievements").Record, deal.DayAt(now)-2
	got := []record.Outcome{r.Days.At(day - 2), r.Days.At(day - 1), r.Days.At(day), r.Journey.At(1), r.Journey.At(2)}
	if !slices.Equal(got, []record.Outcome{record.Lost, record.Unplayed, record.Win(3, true), record.Win(3, false), record.Win(1, false)}) || r.Lessons != 0b11 {
		t.Errorf("%+v", r)
	}
}

func TestTheReleasedFullBackupOpens(t *testing.T) {
	r := sampleBackup(t, "backup-v1-full").Record
	streak, _ := r.Days.Streak(now)
	if totals := r.Totals(); totals.WinCount != (record.WinCount{Played: 170, Won: 111}) || streak != 80 || len(r.Spent) <= 100 || !r.HasSpent(game.Classic().BoardID(42)) {
		t.Errorf("a streak of %d in %+v", streak, r)
	}
}

// atPar is a game that has followed the par route, and stopped some moves short of the goal.
func atPar(board game.BoardID, number, short int) oldPlay {
	route := judge.NewBoard(board).ParRoute
	return oldPlay{Play: player.Play{BoardID: board, Attempt: judge.Attempt{Route: route[:len(route)-short], Number: number}}}
}

func converted(l legacy) *player.Player {
	p := &player.Player{}
	l.found = true
	l.convertInto(p)
	return p
}

func TestStarsAreRecoveredFromSavedGames(t *testing.T) {
	today := deal.DayAt(now)
	daily, _ := deal.Daily(today)
	replaced := atPar(game.Classic().BoardID(42), 1, 0)
	replaced.replaced = true
	p := converted(legacy{
		plays:   []oldPlay{atPar(daily, 1, 0), atPar(deal.Journey[0], 1, 0), atPar(deal.Journey[1], 2, 0), atPar(deal.Journey[2], 1, 1), replaced},
		dailies: oldDailies{latest: today, won: 0b011, lost: 0b100},
		totals:  record.Totals{WinCount: record.WinCount{Played: 4, Won: 3}},
	})
	r := p.Record
	got := []record.Outcome{r.Days.At(today - 2), r.Days.At(today - 1), r.Days.At(today), r.Journey.At(1), r.Journey.At(2), r.Journey.At(3)}
	want := []record.Outcome{record.Lost, record.Win(1, true), record.Win(3, true), record.Win(3, false), record.Win(3, false), record.Unplayed}
	if !slices.Equal(got, want) || r.Totals().Stars != [3]int{0, 0, 2} || !r.HasSpent(replaced.BoardID) {
		t.Errorf("the outcomes are %v in %+v", got, r)
	}
}

func TestOnlyAReplayThatUsedUpItsDailyLosesTheDay(t *testing.T) {
	usedUp, _ := deal.Daily(deal.DayAt(now))
	evicted, _ := deal.Daily(deal.FirstDaily)
	p := converted(legacy{plays: []oldPlay{atPar(usedUp, 2, 0), atPar(evicted, 2, 0)}, record: record.Record{Spent: record.Spent{record.ChecksumOf(evicted)}}})
	if days := p.Record.Days; days.At(deal.DayAt(now)) != record.Lost || days.At(deal.FirstDaily).Played() {
		t.Errorf("%+v", days)
	}
}

func TestADailyFromAServerThatWasUpgradedLateGoesOnAsAnOrdinaryBoard(t *testing.T) {
	board, _ := deal.FirstRule(deal.Changeover)
	play := atPar(board, 1, 3)
	play.OnTime = true
	if got := converted(legacy{plays: []oldPlay{play}}).Plays[0]; got.OnTime || got.Spent() || got.Route != play.Route {
		t.Errorf("%+v", got)
	}
}

func TestTotalsWithNoTagAreNamedByTheirChecksum(t *testing.T) {
	open := func(played int) *record.Record {
		p, err := DecodePlayer(appendSection([]byte{payloadVersion}, oldStatsSection, appendInts(nil, played)))
		if err != nil {
			t.Fatal(err)
		}
		return &p.Record
	}
	r := open(5)
	r.Merge(open(5))
	r.Merge(open(7))
	if !reflect.DeepEqual(r.Totals(), record.Totals{WinCount: record.WinCount{Played: 12}}) {
		t.Errorf("%+v", r.Tallies)
	}
}
