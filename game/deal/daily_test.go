package deal_test

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

func TestDailyVectors(t *testing.T) {
	var vectors []struct {
		Date, Board string
		Par         int
	}
	data, err := os.ReadFile("testdata/dailies.json")
	if err != nil || json.Unmarshal(data, &vectors) != nil || len(vectors) == 0 {
		t.Fatal("no vectors: ", err)
	}
	for _, want := range vectors {
		for _, clock := range []string{"T00:00:00+14:00", "T12:00:00Z", "T23:59:59-12:00"} {
			moment, _ := time.Parse(time.RFC3339, want.Date+clock)
			rule := deal.Daily
			if deal.DayAt(moment) >= deal.Changeover { // The list has replaced these vectors' boards.
				rule = deal.FirstRule
			}
			board, err := rule(deal.DayAt(moment))
			if par, _ := solver.Par(board.Field()); err != nil || board.String() != want.Board || len(par) != want.Par {
				t.Errorf("%v: board %v with par %d, %v, want %+v", moment, board, len(par), err, want)
			}
		}
	}
}

func dayOf(year int, month time.Month, day int) deal.Day {
	return deal.DayAt(time.Date(year, month, day, 0, 0, 0, 0, time.UTC))
}

// boardOn returns the board that deal.Daily or deal.FirstRule gives a date.
func boardOn(t testing.TB, rule func(deal.Day) (game.BoardID, error), date deal.Day) game.BoardID {
	t.Helper()
	board, err := rule(date)
	if err != nil {
		t.Fatalf("%v: %v", date, err)
	}
	return board
}

// Players' links and streaks rest on these dates. When the list grows, add a row
// for the new dates, and never edit an old one.
func TestReleasedDailiesNeverChange(t *testing.T) {
	date := deal.FirstDaily
	for _, released := range []struct {
		through deal.Day
		sha256  string
	}{
		{dayOf(2027, time.January, 10), "ad1ff7966826541e126ee8c6093216c3dbca5f44ae1cf2c35b6c5411bc82b3e3"},
		{dayOf(2036, time.December, 31), "224a946f9fe1973519596c1df09cf43c2cab798c509b5cf6b11e5cf9219dc01f"},
	} {
		sum := sha256.New()
		for ; date <= released.through; date++ {
			fmt.Fprintln(sum, date, boardOn(t, deal.Daily, date))
		}
		got := fmt.Sprintf("%x", sum.Sum(nil))
		if got != released.sha256 {
			t.Errorf("the dailies through %v have changed: their checksum is %s", released.through, got)
		}
	}
}

// This reads the real clock on purpose. Hosts upgrade late, and every server must
// have the longer list before the old one runs out.
func TestTheListHasFiveYearsLeft(t *testing.T) {
	if deal.DayAt(time.Now().AddDate(5, 0, 0)) > deal.LastListed() {
		t.Errorf("the list of dailies ends on %v: extend it with game/deal/internal/pick", deal.LastListed())
	}
}

var stride = flag.Int("days", 61, "where dailies are sampled, check one date in this many")

func TestOldDatesKeepTheFirstRule(t *testing.T) {
	wantFirstRule(t, deal.FirstDaily, deal.Changeover-1)
}

func TestTheFirstRuleReturnsAfterTheList(t *testing.T) {
	wantFirstRule(t, deal.LastListed()+1, dayOf(2099, time.December, 31))
}

// wantFirstRule checks the first date, the last, and a sample of those between.
func wantFirstRule(t *testing.T, first, last deal.Day) {
	t.Helper()
	dates := []deal.Day{last}
	for date := first; date < last; date += deal.Day(*stride) {
		dates = append(dates, date)
	}
	for _, date := range dates {
		got, want := boardOn(t, deal.Daily, date), boardOn(t, deal.FirstRule, date)
		if got != want || deal.DateOf(got) != date {
			t.Errorf("%v has board %v, whose date is %v, want board %v", date, got, deal.DateOf(got), want)
		}
	}
}

func TestABoardThatTheListReplacedIsOrdinary(t *testing.T) {
	for _, date := range []deal.Day{deal.Changeover, dayOf(2028, time.February, 29), deal.LastListed()} {
		board := boardOn(t, deal.FirstRule, date)
		if deal.DateOf(board) != 0 {
			t.Errorf("board %v is still the daily of %v", board, deal.DateOf(board))
		}
	}
}

// A board that was listed twice could know only one of its dates.
func TestEveryListedBoardHasOneDate(t *testing.T) {
	dense, _ := game.Preset("dense")
	for date := deal.FirstDaily; date <= deal.LastListed(); date++ {
		board := boardOn(t, deal.Daily, date)
		if deal.DateOf(board) != date {
			t.Errorf("%v has board %v, whose date is %v", date, board, deal.DateOf(board))
		}
		if deal.DateOf(dense.BoardID(board.Seed())) != 0 {
			t.Errorf("seed %d is a daily on a board that is not classic", board.Seed())
		}
		const lastFirstRuleSeed = 991231999 // Random deals use lower seeds still.
		if date >= deal.Changeover && board.Seed() <= lastFirstRuleSeed {
			t.Errorf("%v has board %v, which could also be dealt, or be another date's", date, board)
		}
	}
}

// The conditions are written out again here, so that a slip in the generator shows.
var week = map[time.Weekday]struct {
	level                 solver.Level
	leastPairs, mostPairs int
	mostFree              float64
}{
	time.Monday:    {solver.Easy, 0, 0, 0.60},
	time.Tuesday:   {solver.Easy, 0, 0, 0.50},
	time.Wednesday: {solver.Medium, 1, 34, 0.50},
	time.Thursday:  {solver.Medium, 1, 34, 0.50},
	time.Friday:    {solver.Hard, 2, 34, 0.50},
	time.Saturday:  {solver.Hard, 2, 34, 0.50},
	time.Sunday:    {solver.Hard, 4, 34, 0.45},
}

// sampleOfPickedDates is the first week, the last date, and a seeded draw from the rest.
func sampleOfPickedDates() (dates []deal.Day) {
	draw := rand.New(rand.NewChaCha8([32]byte{2}))
	for date := deal.Changeover; date <= deal.LastListed(); date++ {
		drawn := draw.IntN(*stride) == 0
		if drawn || date < deal.Changeover+7 || date == deal.LastListed() {
			dates = append(dates, date)
		}
	}
	return dates
}

func TestPickedDailiesSuitTheirWeekday(t *testing.T) {
	for _, date := range sampleOfPickedDates() {
		field, want := boardOn(t, deal.Daily, date).Field(), week[date.Time().Weekday()]
		par, level := solver.ParAndLevel(field)
		if level != want.level || !solver.Fair(field, level) || len(par) > 34 {
			t.Errorf("%v is %q with par %d, want a fair %s board", date, level, len(par), want.level)
		}
		mines := field.Mines()
		rushes := rushesFrom(game.Start(), &mines)
		if mines.Len() < 13 || rushes > 2000 {
			t.Errorf("%v has %d mines, and %d ways to rush", date, mines.Len(), rushes)
		}
		walked, err := field.Replay(par)
		if err != nil {
			t.Fatal(err)
		}
		efforts, pairs := solver.Efforts(walked), 0
		for _, effort := range efforts {
			if effort == solver.PairEffort {
				pairs++
			}
		}
		if pairs < want.leastPairs || pairs > want.mostPairs || deal.FreeShare(efforts) > want.mostFree {
			t.Errorf("%v has %d pair steps and a free share of %.2f, want %+v", date, pairs, deal.FreeShare(efforts), want)
		}
	}
}

// rushesFrom counts the mine-free down-and-right routes by walking every one.
func rushesFrom(c game.Cell, mines *game.CellSet) int {
	switch {
	case !game.Classic().Contains(c) || mines.Has(c):
		return 0
	case c == game.Classic().Goal():
		return 1
	}
	return rushesFrom(c.Step(game.Down), mines) + rushesFrom(c.Step(game.Right), mines)
}

// lostWalks sends walkers at each depth that the field's level allows.
func lostWalks(field game.Field, perDepth int, ties *rand.Rand) (lost, walks int) {
	_, level := solver.ParAndLevel(field)
	for _, depth := range level.Depths() {
		for range perDepth {
			_, crossed := solver.FlawlessWalk(field, depth, ties)
			if !crossed {
				lost++
			}
		}
	}
	return lost, perDepth * len(level.Depths())
}

// Judging each day alone takes more walkers, so BenchmarkDailyFairness does that.
func TestFreshWalkersCrossPickedDailies(t *testing.T) {
	ties := rand.New(rand.NewChaCha8([32]byte{3}))
	var allLost, allWalks int
	for _, date := range sampleOfPickedDates() {
		field := boardOn(t, deal.Daily, date).Field()
		lost, walks := lostWalks(field, 50, ties)
		const independentWalks = 2 // These are far slower.
		for range independentWalks {
			won := flawlessWalkerWins(t, field, ties)
			if !won {
				lost++
			}
		}
		allLost, allWalks = allLost+lost, allWalks+walks+independentWalks
	}
	if allLost*1000 > allWalks {
		t.Errorf("%d of %d flawless walkers did not cross", allLost, allWalks)
	}
}

func TestOnlyOneSeedOfADateIsItsDaily(t *testing.T) {
	for _, first := range []uint32{261225000, 261232000, 191231000} { // a date, no date, and one too early
		for seed := first; seed < first+1000; seed++ {
			if ok := deal.DateOf(game.Classic().BoardID(seed)) != 0; ok != (seed == 261225085) {
				t.Errorf("board %d is a daily: %t", seed, ok)
			}
		}
	}
	for _, year := range []int{2019, 2100} {
		if _, err := deal.Daily(deal.DayAt(time.Date(year, 6, 1, 0, 0, 0, 0, time.UTC))); !errors.Is(err, deal.ErrNoDaily) {
			t.Errorf("%d: %v", year, err)
		}
	}
}
