package deal_test

import (
	"encoding/json"
	"errors"
	"flag"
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

var stride = flag.Int("days", 97, "check the daily of one date in this many")

func TestADailyKnowsItsDate(t *testing.T) {
	for date := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC); date.Year() < 2100; date = date.AddDate(0, 0, *stride) {
		board, err := deal.Daily(deal.DayAt(date))
		if got := deal.DateOf(board); err != nil || got != deal.DayAt(date) {
			t.Errorf("%v has board %v, %v, whose date is %v", date, board, err, got)
		}
	}
}

func TestOnlyOneSeedOfADateIsItsDaily(t *testing.T) {
	for _, first := range []uint32{261225000, 261232000, 191231000} { // a date, no date, and one too early
		for seed := first; seed < first+1000; seed++ {
			if ok := deal.DateOf(game.Classic().Board(seed)) != 0; ok != (seed == 261225085) {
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
