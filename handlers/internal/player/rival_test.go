package player_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"minefield/game"
	"minefield/handlers/internal/player"
)

var (
	field42 = game.Classic().Board(42).Field()
	winner  = player.Rival{Route: "DDDDDDRDDRRRRRRDRR", Hints: 2, Attempt: 3}
)

func TestATokenOpensInAnyCase(t *testing.T) {
	if got, err := player.ParseToken(strings.ToUpper(winner.Token(field42.Board())), field42); err != nil || got != winner {
		t.Errorf("%+v, %v, want %+v", got, err, winner)
	}
}

func TestATokenIsReplayedNotTrusted(t *testing.T) {
	for _, route := range []game.Route{"", "DD", "U", "DDRDRRD"} { // unfinished or illegal
		token := player.Rival{Route: route, Attempt: 1}.Token(field42.Board())
		if _, err := player.ParseToken(token, field42); !errors.Is(err, player.ErrBadToken) {
			t.Errorf("route %q: %v", route, err)
		}
	}
}

func TestAnyCutOrSlipInATokenIsNoticed(t *testing.T) {
	token := winner.Token(field42.Board())
	for i := range token {
		for _, damaged := range []string{token[:i], token[:i] + "7" + token[i+1:]} {
			if got, err := player.ParseToken(damaged, field42); err == nil && got != winner {
				t.Errorf("%s opened as %+v", damaged, got)
			}
		}
	}
}

func FuzzParseToken(f *testing.F) {
	for _, token := range []string{winner.Token(field42.Board()), "", "ae", "aeaaaaaaaaaa", "=", strings.Repeat("a", 999)} {
		f.Add(token)
	}
	f.Fuzz(func(t *testing.T, token string) {
		rival, err := player.ParseToken(token, field42)
		if err != nil {
			return
		}
		if again, err := player.ParseToken(rival.Token(field42.Board()), field42); err != nil || again != rival {
			t.Errorf("%q opened as %+v, then as %+v, %v", token, rival, again, err)
		}
	})
}

// The sample came from a real game. It must open in every release.
func TestTheReleasedTokenOpens(t *testing.T) {
	token, err := os.ReadFile("testdata/token-v1")
	if err != nil {
		t.Fatal(err)
	}
	want := player.Rival{Route: winner.Route, Hints: 2, Attempt: 2}
	if got, err := player.ParseToken(strings.TrimSpace(string(token)), field42); err != nil || got != want {
		t.Errorf("%+v, %v, want %+v", got, err, want)
	}
}
