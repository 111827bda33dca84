package codec_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
)

var (
	field42 = game.Classic().BoardID(42).Field()
	winner  = judge.Challenge{Attempt: judge.Attempt{Route: "DDDDDDRDDRRRRRRDRR", Hints: 2, Number: 3}, Sender: 77_777, Name: "Zoë 李"}
)

func TestATokenOpensInAnyCase(t *testing.T) {
	if got, err := codec.DecodeChallenge(strings.ToUpper(codec.EncodeChallenge(field42.ID(), winner)), field42); err != nil || got != winner {
		t.Errorf("%+v, %v, want %+v", got, err, winner)
	}
}

func TestATokenIsReplayedNotTrusted(t *testing.T) {
	for _, route := range []game.Route{"", "DD", "U", "DDRDRRD"} { // unfinished or illegal
		text := codec.EncodeChallenge(field42.ID(), judge.Challenge{Attempt: judge.Attempt{Route: route, Number: 1}})
		if _, err := codec.DecodeChallenge(text, field42); !errors.Is(err, codec.ErrDamaged) {
			t.Errorf("route %q: %v", route, err)
		}
	}
}

func TestAnyCutOrSlipInATokenIsNoticed(t *testing.T) {
	text := codec.EncodeChallenge(field42.ID(), winner)
	for i := range text {
		for _, damaged := range []string{text[:i], text[:i] + "7" + text[i+1:]} {
			if got, err := codec.DecodeChallenge(damaged, field42); err == nil && got != winner {
				t.Errorf("%s opened as %+v", damaged, got)
			}
		}
	}
}

func FuzzParseToken(f *testing.F) {
	for _, text := range []string{codec.EncodeChallenge(field42.ID(), winner), "", "ae", "aeaaaaaaaaaa", "=", strings.Repeat("a", 999)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rival, err := codec.DecodeChallenge(text, field42)
		if err != nil {
			return
		}
		if again, err := codec.DecodeChallenge(codec.EncodeChallenge(field42.ID(), rival), field42); err != nil || again != rival {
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
	want := judge.Challenge{Attempt: judge.Attempt{Route: winner.Route, Hints: 2, Number: 2}}
	if got, err := codec.DecodeChallenge(strings.TrimSpace(string(text)), field42); err != nil || got != want {
		t.Errorf("%+v, %v, want %+v", got, err, want)
	}
}

func TestTheReleasedTokenWithANameOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/token-v1-named")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := codec.DecodeChallenge(string(text), field42); err != nil || got.Route != winner.Route || got.Sender == 0 || got.Name != "李" {
		t.Errorf("%+v, %v", got, err)
	}
}
