package record

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
)

func someResult(random *rand.Rand, days int) Result {
	r := Result{Score: judge.Score{Moves: 18 + 2*random.IntN(12)}, OnTime: random.IntN(8) > 0, Today: deal.Changeover + deal.Day(random.IntN(60))}
	r.Board = judge.Profile{ID: game.Classic().BoardID(random.Uint32N(1e6)), Par: 24, Level: deal.Levels[random.IntN(3)]}
	if r.Stars = random.IntN(4); r.Stars > 0 {
		r.Status = game.Won
	}
	if random.IntN(10) == 0 {
		r.Board.Journey = 1 + random.IntN(len(deal.Journey))
	} else {
		r.Board.Date = deal.FirstDaily + deal.Day(random.IntN(days))
	}
	return r
}

func merged(records ...Record) Record {
	var all Record
	for i := range records {
		all.Merge(&records[i])
	}
	return all
}

func TestMergingGivesTheSameInAnyOrderAndWhenRepeated(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	for trial := range 100 {
		days := []int{40, 400, 4000}[trial%3] // The last is more than a record keeps.
		browsers := make([]Record, 1+random.IntN(MaxTallies))
		for i := range browsers {
			browsers[i].Tallies.Own = FirstBrowserID + ID(i)
		}
		var backups []Record
		for range 12 {
			r := &browsers[random.IntN(len(browsers))]
			for range random.IntN(50) {
				r.Add(someResult(random, days))
			}
			r.Merge(new(browsers[random.IntN(len(browsers))].Clone()))
			backups = append(backups, r.Clone())
		}
		want := merged(backups...)
		random.Shuffle(len(backups), func(i, j int) { backups[i], backups[j] = backups[j], backups[i] })
		got := merged(merged(backups[:5]...), merged(backups[3:]...), backups[0])
		got.Spent, want.Spent = nil, nil // Only this list depends on the order.
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("trial %d:\ngot  %+v\nwant %+v", trial, got, want)
		}
	}
}

func TestTheBetterOutcomeIsOnTimeIfEitherWas(t *testing.T) {
	for _, c := range [][3]Outcome{
		{Unplayed, Lost, Lost}, {Lost, Win(2, false), Win(2, false)}, {Win(1, true), Win(3, false), Win(3, true)}, {Unplayed, Unplayed, Unplayed},
	} {
		if better(c[0], c[1]) != c[2] || better(c[1], c[0]) != c[2] {
			t.Errorf("%d and %d give %d, want %d", c[0], c[1], better(c[0], c[1]), c[2])
		}
	}
}

func TestTalliesThatShareAnyIDAreOne(t *testing.T) {
	with := func(totals Totals, ids ...ID) Record { return Record{Tallies: Tallies{All: []Tally{{ids, totals}}}} }
	a := with(Totals{WinCount: WinCount{5, 3}, ByLevel: [4]WinCount{{5, 3}}, FewestClean: 22}, 1, 2)
	b := with(Totals{WinCount: WinCount{4, 4}, ByLevel: [4]WinCount{{2, 2}, {2, 2}}, FewestClean: 20}, 3, 4)
	bridge := with(Totals{WinCount: WinCount{1, 0}}, 2, 3)
	if got := new(merged(a, b)).Totals().Played; got != 9 {
		t.Errorf("with no id in common, %d games", got)
	}
	want := with(Totals{WinCount: WinCount{7, 5}, ByLevel: [4]WinCount{{5, 3}, {2, 2}}, FewestClean: 20}, 1, 2, 3, 4)
	for _, got := range []Record{merged(a, b, bridge), merged(bridge, b, a)} {
		if !reflect.DeepEqual(got.Tallies, want.Tallies) {
			t.Errorf("got %+v, want %+v", got.Tallies, want.Tallies)
		}
	}
}

func TestAStreakOutlastsItsOldestDays(t *testing.T) {
	const fiveYears = 5*365 + 2
	var days Days
	for n := range 7 * 365 {
		date := deal.Changeover + deal.Day(n)
		days.Improve(date, Win(3, true))
		if streak, next := days.Streak(date.Time().Add(12 * time.Hour)); streak != n+1 || next != date+1 {
			t.Fatalf("day %d: a streak of %d, which needs %v", n+1, streak, next)
		}
		if !days.At(max(date-fiveYears, deal.Changeover)).Played() {
			t.Fatalf("day %d: less than five years are kept", n+1)
		}
	}
	if days.KeptFrom <= deal.Changeover || days.At(days.KeptFrom-1).Played() || days.LongestRun() != 7*365 {
		t.Errorf("the days are kept from %v, and the longest run is %d", days.KeptFrom, days.LongestRun())
	}
}

func TestADailyThatIsNoLongerKeptIsSpentLikeAnyBoard(t *testing.T) {
	r := Record{Days: Days{KeptFrom: deal.Changeover - deal.Changeover%PageLength}}
	board, _ := deal.Daily(deal.FirstDaily)
	r.Add(Result{Score: judge.Score{Moves: 1}, Board: judge.NewBoard(board).Profile})
	if !r.HasSpent(board) || len(r.Days.Pages) > 0 {
		t.Errorf("%+v", r)
	}
}

func TestALongerListOfSpentBoardsKeepsItsLength(t *testing.T) {
	var long Spent
	for i := range Checksum(250) {
		long = append(long, i)
	}
	r := merged(Record{Spent: long})
	r.Spent.add(999)
	if !slices.Equal(r.Spent, append(long[1:], 999)) {
		t.Errorf("%v", r.Spent)
	}
}

func TestAKeenPlayersChartSpansAMonth(t *testing.T) {
	var chart Chart
	for date := range deal.Day(40) {
		for range 10 {
			chart.Add(ChartDay{date, 1, 48 - int(date)})
		}
	}
	chart.merge(Chart{{38, 9, 0}, {39, 11, -11}})
	if len(chart) != 30 || chart[0] != (ChartDay{10, 10, 380}) || chart[28].Average() != 10 || chart[29].Average() != -1 {
		t.Errorf("%+v", chart)
	}
}
