package player_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minefield/game"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
)

func open(p *player.Player, seed uint32) *player.Turn {
	return p.Open(boards.Of(game.Classic().Board(seed)), time.Unix(1e9, 0))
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
		got = append(got, play.Board.Seed())
	}
	if !slices.Equal(got, want) {
		t.Errorf("boards %v, want %v", got, want)
	}
}

func TestTheNinthBoardPushesOutAFinishedGameFirst(t *testing.T) {
	var p player.Player
	for seed := range uint32(8) {
		if seed == 3 || seed == 5 {
			walk(t, open(&p, seed), dither)
		} else {
			walk(t, open(&p, seed), "D")
		}
	}
	walk(t, open(&p, 0), "R")
	wantSeeds(t, &p, 0, 7, 6, 5, 4, 3, 2, 1)
	walk(t, open(&p, 8), "D")
	wantSeeds(t, &p, 8, 0, 7, 6, 5, 4, 2, 1)
	walk(t, open(&p, 9), "D")
	walk(t, open(&p, 10), "D")
	wantSeeds(t, &p, 10, 9, 8, 0, 7, 6, 4, 2)
}

func TestRetryCountsAnAttemptOnlyAfterAMove(t *testing.T) {
	var p player.Player
	walk(t, open(&p, 42), "D").Retry()
	open(&p, 42).Retry()
	if turn := open(&p, 42); turn.Attempt != 2 || turn.Route != "" {
		t.Errorf("attempt %d at %q, want attempt 2 at the start", turn.Attempt, turn.Route)
	}
}
