package player_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
)

func open(p *player.Player, seed uint32) *player.Turn {
	return p.Open(judge.NewBoard(game.Classic().BoardID(seed)), time.Unix(1e9, 0))
}

func walk(t *testing.T, turn *player.Turn, route game.Route) *player.Turn {
	t.Helper()
	for dir := range route.Steps() {
		if err := turn.Move(dir); err != nil {
			t.Fatal(err)
		}
	}
	return turn
}

// dither loses any classic board without leaving the clear corner.
var dither = game.Route(strings.Repeat("RL", 20))

func wantSeeds(t *testing.T, p *player.Player, want ...uint32) {
	t.Helper()
	var got []uint32
	for _, play := range p.Plays {
		got = append(got, play.BoardID.Seed())
	}
	if !slices.Equal(got, want) {
		t.Errorf("boards %v, want %v", got, want)
	}
}

func TestWhatIsMissedLeastIsForgottenFirst(t *testing.T) {
	var p player.Player
	const daily = 261225085
	now := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	walk(t, p.Open(judge.NewBoard(game.Classic().BoardID(daily)), now), "D")
	for seed, route := range []game.Route{dither, "RLR", "D", dither, "R", "D", "D", "D"} {
		turn := open(&p, uint32(seed))
		if err := turn.Flag(game.Cell{Row: 9, Col: 1}, seed == 1 || seed == 7); err != nil {
			t.Fatal(err)
		}
		walk(t, turn, route)
	}
	for _, left := range [][]uint32{
		{7, 6, 5, 4, 3, 2, 1, 0, daily}, // less the old flag
		{7, 6, 5, 4, 3, 1, 0, daily},
		{7, 6, 5, 3, 1, 0, daily},
	} {
		p.Evict(now)
		wantSeeds(t, &p, left...)
	}
	if open(&p, 1).Flags.Len() != 0 || open(&p, 7).Flags.Len() != 1 || open(&p, 2).Replay() || len(p.Record.Spent) != 2 {
		t.Errorf("only old flags should go, and only a lost game be spent: %+v", p)
	}
	p.Evict(now)
	if wantSeeds(t, &p, 7, 6, 5, 3, 1, 0, daily); len(p.Record.Spent) != 1 {
		t.Errorf("with fewer than eight games, the older spent board should go: %v", p.Record.Spent)
	}
	for len(p.Plays) > 4 {
		p.Evict(now)
	}
	wantSeeds(t, &p, 7, 6, 5, daily)
	for p.Evict(now) {
		t.Log(len(p.Plays), "plays")
	}
	wantSeeds(t, &p, 7)
}

func TestRetryCountsAnAttemptOnlyAfterAMove(t *testing.T) {
	var p player.Player
	if err := errors.Join(walk(t, open(&p, 42), "D").Retry(), open(&p, 42).Retry()); err != nil {
		t.Fatal(err)
	}
	if turn := open(&p, 42); turn.Number != 2 || turn.Route != "" {
		t.Errorf("attempt %d at %q, want attempt 2 at the start", turn.Number, turn.Route)
	}
}
