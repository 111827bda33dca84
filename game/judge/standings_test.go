package judge_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
)

var lossByMoves = game.Route(strings.Repeat("RL", 20))

// daily is the board of a day in the week that begins on Monday 11 January 2027, counting from 1.
func daily(day int) game.BoardID {
	board, _ := deal.Daily(deal.DayAt(time.Date(2027, 1, 10+day, 12, 0, 0, 0, time.UTC)))
	return board
}

func entry(board game.BoardID, tag int, name string, a judge.Attempt) judge.Entry {
	a.Number = max(a.Number, 1)
	return judge.Entry{Board: board, Challenge: judge.Challenge{Attempt: a, Sender: tag, Name: name}}
}

func atPar(board game.BoardID, tag int, name string) judge.Entry {
	return entry(board, tag, name, judge.Attempt{Route: judge.NewBoard(board).ParRoute})
}

func hinted(e judge.Entry, extra game.Route) judge.Entry {
	e.Hints, e.Route = 1, extra+e.Route
	return e
}

func groupOf(entries ...judge.Entry) *judge.Group {
	group := &judge.Group{}
	for _, e := range entries {
		group.Add(e)
	}
	return group
}

// standings ranks the last boards to appear, or the default period if last is 0.
func standings(t *testing.T, last int, entries ...judge.Entry) *judge.Standings {
	t.Helper()
	group, period := groupOf(entries...), judge.Period{Span: judge.AnyBoards, Boards: last}
	if last == 0 {
		period = group.DefaultPeriod()
	}
	s, err := group.Standings(t.Context(), period)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func wantRows(t *testing.T, s *judge.Standings, want ...string) {
	t.Helper()
	var got []string
	for _, p := range s.Players {
		got = append(got, fmt.Sprintf("%d %s: %d stars, %d crossed, %+d", p.Rank, p.Name, p.Stars, p.Crossed, p.OverPar))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPlayersRankByStarsThenCrossingsThenMoves(t *testing.T) {
	entries := []judge.Entry{
		entry(daily(1), 1, "Lost", judge.Attempt{Route: lossByMoves}),
		atPar(daily(1), 2, "Once"), entry(daily(2), 2, "Once", judge.Attempt{Route: lossByMoves}),
		atPar(daily(3), 3, "Tied"),
		atPar(daily(1), 4, "Best"), hinted(atPar(daily(2), 4, "Best"), ""),
	}
	for day := 1; day <= 3; day++ {
		entries = append(entries, hinted(atPar(daily(day), 5, "Slow"), "RL"), hinted(atPar(daily(day), 6, "Often"), ""))
	}
	wantRows(t, standings(t, 7, entries...),
		"1 Best: 4 stars, 2 crossed, +0", "2 Often: 3 stars, 3 crossed, +0", "3 Slow: 3 stars, 3 crossed, +6",
		"4 Once: 3 stars, 1 crossed, +0", "4 Tied: 3 stars, 1 crossed, +0", "6 Lost: 0 stars, 0 crossed, +0")
}

func TestAPlayerIsATagUnderItsLatestName(t *testing.T) {
	untagged := atPar(daily(1), 0, "Old")
	wantRows(t, standings(t, 7, atPar(daily(1), 1, "An"), atPar(daily(2), 1, "Ana"), atPar(daily(3), 1, ""),
		hinted(atPar(daily(1), 2, "Ana"), ""), untagged, untagged, atPar(daily(2), 0, "Old")),
		"1 Ana: 9 stars, 3 crossed, +0", "2 Old: 6 stars, 2 crossed, +0", "3 Ana: 1 stars, 1 crossed, +0")
}

func TestAQuotedLinkDoesNotBringBackAnOldName(t *testing.T) {
	old := atPar(daily(1), 1, "An")
	wantRows(t, standings(t, 7, old, atPar(daily(2), 1, "Ana"), old), "1 Ana: 6 stars, 2 crossed, +0")
}

func TestReplaysAndRepeatsCountForNothing(t *testing.T) {
	replay := func(e judge.Entry) judge.Entry {
		e.Number = 2
		return e
	}
	lost := entry(daily(1), 1, "Ana", judge.Attempt{Route: lossByMoves})
	s := standings(t, 1, replay(atPar(daily(1), 1, "Ana")), lost, lost, atPar(daily(1), 1, "Ana"), replay(atPar(daily(2), 2, "Bo")))
	wantRows(t, s, "1 Ana: 0 stars, 0 crossed, +0")
	if len(s.Boards) != 1 || s.Boards[0].ID != daily(1) {
		t.Errorf("the boards are %v", s.Boards)
	}
}

func TestTheLastBoardsToAppearCountWithDailiesInDateOrder(t *testing.T) {
	plain := game.Classic().BoardID(2)
	s := standings(t, 3, atPar(daily(5), 1, "Gone"), atPar(plain, 2, "Bo"), atPar(daily(4), 2, "Bo"), hinted(atPar(daily(2), 2, "Bo"), ""), atPar(daily(5), 2, "Bo"))
	wantRows(t, s, "1 Bo: 7 stars, 3 crossed, +0")
	for i, want := range []game.BoardID{daily(2), daily(4), plain} {
		if s.Boards[i].ID != want || (s.Players[0].Scores[i].Stars == 1) != (i == 0) {
			t.Errorf("column %d has %v on %v, want board %v", i, s.Players[0].Scores[i], s.Boards[i].ID, want)
		}
	}
}

func TestCrossingABoardWithNoLevelIsOneStar(t *testing.T) {
	for seed := range uint32(100) {
		board := judge.NewBoard(game.Classic().BoardID(seed))
		route := game.Route("RRRRRRRRRDDDDDDDDD")
		if g, _ := board.Field.Replay(route); board.Level == "" && g.Status() == game.Won {
			wantRows(t, standings(t, 7, entry(board.ID, 1, "Ana", judge.Attempt{Route: route})), "1 Ana: 1 stars, 1 crossed, +0")
			return
		}
	}
	t.Fatal("no such board was found")
}

func TestTheDefaultIsTheLatestWeekWhateverElseTheChatHolds(t *testing.T) {
	var week, journey []judge.Entry
	for day := 1; day <= 7; day++ {
		week = append(week, atPar(daily(day), 1, "Ana"), hinted(atPar(daily(day), 2, "Ben"), ""))
		journey = append(journey, atPar(deal.Journey[day], 2, "Ben"))
	}
	old := []judge.Entry{entry(daily(-3), 1, "An", judge.Attempt{Route: lossByMoves})}
	newestFirst := slices.Concat(old, week)
	slices.Reverse(newestFirst)
	for name, c := range map[string]struct {
		chat    []judge.Entry
		leftOut int
	}{
		"another board": {slices.Concat(week, []judge.Entry{atPar(game.Classic().BoardID(42), 2, "Ben")}), 1},
		"the journey":   {slices.Concat(week, journey), 7},
		"a late daily":  {slices.Concat(week, old), 1},
		"newest first":  {newestFirst, 1},
	} {
		s := standings(t, 0, c.chat...)
		wantRows(t, s, "1 Ana: 21 stars, 7 crossed, +0", "2 Ben: 7 stars, 7 crossed, +0")
		if s.LeftOut != c.leftOut {
			t.Errorf("with %s, %d were left out, want %d", name, s.LeftOut, c.leftOut)
		}
	}
}

func TestAClassIsRankedOnItsBoardAlthoughAFewSentADaily(t *testing.T) {
	board := game.Classic().BoardID(42)
	chat := []judge.Entry{atPar(board, 1, "A"), atPar(daily(1), 1, "A"), atPar(board, 2, "B")}
	if got := groupOf(chat...).DefaultPeriod(); got != judge.WeekOf(deal.Changeover) {
		t.Errorf("with half of the senders, the period is %v", got)
	}
	if got := groupOf(append(chat, atPar(board, 3, "C"))...).DefaultPeriod(); got.Span != judge.OtherBoards {
		t.Errorf("with a third, the period is %v", got)
	}
}

func TestSendersOfOneNameAreOnePlayerUnlessTheyShareABoard(t *testing.T) {
	chat := []judge.Entry{atPar(daily(1), 1, "Ben"), atPar(daily(2), 2, "BEN"), atPar(daily(1), 3, ""), atPar(daily(2), 4, "")}
	wantRows(t, standings(t, 0, chat...), "1 Ben: 6 stars, 2 crossed, +0", "2 : 3 stars, 1 crossed, +0", "2 : 3 stars, 1 crossed, +0")
	var namesakes []int
	for _, p := range standings(t, 0, append(chat, atPar(daily(2), 5, "ben"))...).Players {
		namesakes = append(namesakes, p.Namesake)
	}
	if !slices.Equal(namesakes, []int{1, 2, 0, 0, 3}) {
		t.Errorf("the players are numbered %v", namesakes)
	}
}

func TestEveryPeriodOnOfferCanBeRankedFromTheResultsThatWereKept(t *testing.T) {
	boards := []game.BoardID{game.Classic().BoardID(1), game.Classic().BoardID(2), daily(-60), daily(-20), daily(1), daily(2), daily(8), daily(25)}
	rapid.Check(t, func(t *rapid.T) {
		whole := groupOf(rapid.SliceOf(rapid.Custom(func(t *rapid.T) judge.Entry {
			a := judge.Attempt{Route: lossByMoves, Hints: rapid.IntRange(0, 1).Draw(t, "hints"), Number: rapid.IntRange(1, 2).Draw(t, "attempt")}
			return entry(rapid.SampledFrom(boards).Draw(t, "board"), rapid.IntRange(0, 3).Draw(t, "tag"), rapid.SampledFrom([]string{"", "A", "B"}).Draw(t, "name"), a)
		})).Draw(t, "entries")...)
		kept := groupOf(whole.Entries(whole.Periods()...)...)
		if !slices.Equal(kept.Periods(), whole.Periods()) {
			t.Errorf("the periods are %v, want %v", kept.Periods(), whole.Periods())
		}
		for _, period := range whole.Periods() {
			if got, want := kept.Entries(period), whole.Entries(period); !slices.Equal(got, want) {
				t.Errorf("%v has %v, want %v", period, got, want)
			}
		}
	})
}

func TestStandingsStopWhenTheirTimeIsUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := groupOf(atPar(daily(1), 1, "Ana")).Standings(ctx, judge.WeekOf(deal.Changeover)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
