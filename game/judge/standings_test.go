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
func daily(day int) game.Board {
	board, _ := deal.Daily(deal.DayAt(time.Date(2027, 1, 10+day, 12, 0, 0, 0, time.UTC)))
	return board
}

func entry(board game.Board, tag int, name string, a judge.Attempt) judge.Entry {
	a.Number = max(a.Number, 1)
	return judge.Entry{Board: board, Challenge: judge.Challenge{Attempt: a, Sender: tag, Name: name}}
}

func atPar(board game.Board, tag int, name string) judge.Entry {
	return entry(board, tag, name, judge.Attempt{Route: judge.NewBoard(board).ParRoute})
}

func hinted(e judge.Entry, extra game.Route) judge.Entry {
	e.Hints, e.Route = 1, extra+e.Route
	return e
}

func standings(t *testing.T, last int, entries ...judge.Entry) *judge.Standings {
	t.Helper()
	s, err := judge.NewStandings(t.Context(), judge.CountedEntries(entries, last))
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
		"1 Ana: 9 stars, 3 crossed, +0", "2 Old: 3 stars, 1 crossed, +0", "2 Old: 3 stars, 1 crossed, +0", "4 Ana: 1 stars, 1 crossed, +0")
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
	plain := game.Classic().Board(2)
	s := standings(t, 3, atPar(daily(5), 1, "Gone"), atPar(plain, 2, "Bo"), atPar(daily(4), 2, "Bo"), hinted(atPar(daily(2), 2, "Bo"), ""), atPar(daily(5), 2, "Bo"))
	wantRows(t, s, "1 Bo: 7 stars, 3 crossed, +0")
	for i, want := range []game.Board{daily(2), daily(4), plain} {
		if s.Boards[i].ID != want || (s.Players[0].Scores[i].Stars == 1) != (i == 0) {
			t.Errorf("column %d has %v on %v, want board %v", i, s.Players[0].Scores[i], s.Boards[i].ID, want)
		}
	}
}

func TestCrossingABoardWithNoLevelIsOneStar(t *testing.T) {
	for seed := range uint32(100) {
		board := judge.NewBoard(game.Classic().Board(seed))
		route := game.Route("RRRRRRRRRDDDDDDDDD")
		if g, _ := board.Field.Replay(route); board.Level == "" && g.Status() == game.Won {
			wantRows(t, standings(t, 7, entry(board.ID, 1, "Ana", judge.Attempt{Route: route})), "1 Ana: 1 stars, 1 crossed, +0")
			return
		}
	}
	t.Fatal("no such board was found")
}

func TestFewerBoardsCanBeChosenFromThoseThatWereKept(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entries := rapid.SliceOf(rapid.Custom(func(t *rapid.T) judge.Entry {
			board := game.Classic().Board(rapid.Uint32Range(1, 8).Draw(t, "seed"))
			a := judge.Attempt{Route: lossByMoves, Hints: rapid.IntRange(0, 1).Draw(t, "hints"), Number: rapid.IntRange(1, 2).Draw(t, "attempt")}
			return entry(board, rapid.IntRange(0, 3).Draw(t, "tag"), rapid.SampledFrom([]string{"", "A", "B"}).Draw(t, "name"), a)
		})).Draw(t, "entries")
		last := rapid.IntRange(1, 5).Draw(t, "last")
		if got, want := judge.CountedEntries(judge.CountedEntries(entries, 5), last), judge.CountedEntries(entries, last); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestStandingsStopWhenTheirTimeIsUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := judge.NewStandings(ctx, []judge.Entry{atPar(daily(1), 1, "Ana")}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
