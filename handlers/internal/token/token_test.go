package token_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"minefield/game"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/token"
)

var (
	field42 = game.Classic().Board(42).Field()
	winner  = token.Challenge{Record: result.Record{Route: "DDDDDDRDDRRRRRRDRR", Hints: 2, Attempt: 3}, Sender: 77_777, Name: "Zoë 李"}
)

func TestATokenOpensInAnyCase(t *testing.T) {
	if got, err := token.Parse(strings.ToUpper(token.Write(field42.Board(), winner)), field42); err != nil || got != winner {
		t.Errorf("%+v, %v, want %+v", got, err, winner)
	}
}

func TestATokenIsReplayedNotTrusted(t *testing.T) {
	for _, route := range []game.Route{"", "DD", "U", "DDRDRRD"} { // unfinished or illegal
		text := token.Write(field42.Board(), token.Challenge{Record: result.Record{Route: route, Attempt: 1}})
		if _, err := token.Parse(text, field42); !errors.Is(err, token.ErrDamaged) {
			t.Errorf("route %q: %v", route, err)
		}
	}
}

func TestAnyCutOrSlipInATokenIsNoticed(t *testing.T) {
	text := token.Write(field42.Board(), winner)
	for i := range text {
		for _, damaged := range []string{text[:i], text[:i] + "7" + text[i+1:]} {
			if got, err := token.Parse(damaged, field42); err == nil && got != winner {
				t.Errorf("%s opened as %+v", damaged, got)
			}
		}
	}
}

func FuzzParseToken(f *testing.F) {
	for _, text := range []string{token.Write(field42.Board(), winner), "", "ae", "aeaaaaaaaaaa", "=", strings.Repeat("a", 999)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rival, err := token.Parse(text, field42)
		if err != nil {
			return
		}
		if again, err := token.Parse(token.Write(field42.Board(), rival), field42); err != nil || again != rival {
			t.Errorf("%q opened as %+v, then as %+v, %v", text, rival, again, err)
		}
	})
}

// The sample came from a real game. It must open in every release.
func TestTheReleasedTokenOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/token-v1")
	if err != nil {
		t.Fatal(err)
	}
	want := token.Challenge{Record: result.Record{Route: winner.Route, Hints: 2, Attempt: 2}}
	if got, err := token.Parse(strings.TrimSpace(string(text)), field42); err != nil || got != want {
		t.Errorf("%+v, %v, want %+v", got, err, want)
	}
}

func TestTheReleasedTokenWithANameOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/token-v1-named")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := token.Parse(string(text), field42); err != nil || got.Route != winner.Route || got.Sender == 0 || got.Name != "李" {
		t.Errorf("%+v, %v", got, err)
	}
}
