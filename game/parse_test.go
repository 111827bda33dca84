package game_test

import (
	"strings"
	"testing"

	"minefield/game"
)

func TestParseBoardFindsTheCanonicalID(t *testing.T) {
	for id, want := range map[string]string{
		"0": "0", "042": "42", "42/": "42", "42).": "42", "42,": "42", "4294967295": "4294967295",
		"42-10X10-15-40": "42", "07-016x16-015-072": "7-16x16-15-72", "7-5x5-0-8": "7-5x5-0-8",
	} {
		if board, err := game.ParseBoardID(id); err != nil || board.String() != want {
			t.Errorf("ParseBoardID(%q) = %v, %v, want %s", id, board, err, want)
		}
	}
}

func TestParseBoardNamesTheCause(t *testing.T) {
	for id, want := range map[string]string{
		"": "such as 42", "abc": "such as 42", "-1": "such as 42", "+1": "such as 42", "4.2": "such as 42",
		"1,337": "such as 42", "42-": "such as 42", "42-10x10": "such as 42", "42-10x10-15-40-1": "such as 42",
		"4294967296":     "0 to 4294967295",
		"1-4x10-15-40":   "rows must be from 5 to 20, not 4",
		"1-266x10-15-40": "rows must be from 5 to 20, not 266",
		"1-10x21-15-40":  "columns must be from 5 to 20, not 21",
		"1-10x10-31-40":  "percent must be from 0 to 30, not 31",
		"1-10x10-15-17":  "moves must be from 18 to 200, not 17",
		"1-10x10-15-201": "moves must be from 18 to 200, not 201",
	} {
		if _, err := game.ParseBoardID(id); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseBoardID(%q): error %v, want %q", id, err, want)
		}
	}
}

func TestParseDir(t *testing.T) {
	for text, want := range map[string]game.Dir{
		"up": game.Up, "  DOWN  ": game.Down, "l": game.Left, "R": game.Right, "": 0, "dow": 0, "north": 0,
	} {
		if got, err := game.ParseDir(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("ParseDir(%q) = %v, %v, want %v", text, got, err, want)
		}
	}
}

func TestBadRoutesNameTheStep(t *testing.T) {
	for text, want := range map[string]string{
		"DDx":                     "step 3 is 'X'",
		"DRUU":                    "step 4 is not legal: that move leads off the edge",
		"DDRDRRD":                 "step 7 is not legal: the game is already over",
		strings.Repeat("RL", 21):  "step 41 is not legal",
		strings.Repeat("RL", 101): "step 201 is too many",
	} {
		route, err := game.ParseRoute(text)
		if err == nil {
			_, err = field(t, "42").Replay(route)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("route %q: error %v, want %q", text, err, want)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, id := range []string{"42", "042).", "7-16X16-15-72", "1-5x5-0-7", "99999999999", "-", "1-x--"} {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		board, err := game.ParseBoardID(id)
		if err != nil {
			return
		}
		if again, err := game.ParseBoardID(board.String()); err != nil || again != board {
			t.Errorf("%q became %v, then %v, %v", id, board, again, err)
		}
		if board.Field().Start().Over() {
			t.Errorf("board %v is over before the first move", board)
		}
	})
}

func FuzzParseRoute(f *testing.F) {
	for _, route := range []string{"", " ddr ", "U", "DDRDRRD", "Dé", strings.Repeat("RL", 101)} {
		f.Add(route)
	}
	f.Fuzz(func(t *testing.T, text string) {
		route, err := game.ParseRoute(text)
		if err != nil {
			return
		}
		if len(route) > 200 || strings.Trim(string(route), "UDLR") != "" {
			t.Fatalf("%q was accepted as %q", text, route)
		}
		g, err := field(t, "42").Replay(route)
		if !strings.HasPrefix(string(route), string(g.Route())) || (err == nil) != (g.Route() == route) {
			t.Errorf("replaying %q gave %q, %v", route, g.Route(), err)
		}
	})
}
