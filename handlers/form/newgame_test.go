package form_test

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"minefield/game/deal"
	"minefield/handlers/form"
)

func wantBoard(t *testing.T, fields url.Values, want string) {
	t.Helper()
	o, err := form.ReadChoice(fields)
	if got := o.Kind.BoardID(o.Seed).String(); err != nil || !o.Seeded || got != want {
		t.Errorf("%q: board %s, %v, want %s", fields, got, err, want)
	}
}

func wantMistake(t *testing.T, fields url.Values, field, says string) {
	t.Helper()
	_, err := form.ReadChoice(fields)
	if m, ok := errors.AsType[*form.FieldError](err); !ok || m.Field != field || !strings.Contains(m.Error(), says) {
		t.Errorf("%q: error %#v, want %q on %s", fields, err, says, field)
	}
}

func TestSeedsAsPeopleTypeThem(t *testing.T) {
	for want, forms := range map[string][]string{
		"42": {" 42 ", "Board 42.", "42)", "042", "+42", "42.0", "42.00", "４２", "٤٢", "\u00a042\u200b", "\ufeff42\r\n",
			"৪২", "๔๒", "𝟜𝟚", "#42", "Board #42", "Board ৪২", "Minefield: Board 42.", "Board 42 · Minefield", "Board 42 · no guess needed", "Review of board 42", "Minefield: Board 42, Easy", "Table for Board 42", "Board 42 Easy", "Minefield Board 42", "Share Board 42",
			"Minefield: Board 42.Crossed in 18 moves (par 34), with 2 guesses.", "http://game.lan/b/42!", "「http://game.lan/b/42」。",
		},
		"1337":    {"1,337", "1 337", "1\u202f337", "1'337", "1_337", "1,337.00", "Board 1,337", "#1,337", "١٬٣٣٧"},
		"1234567": {"1,234,567", "12,34,567"},
		"0":       {"0"},
		// The first four bytes of the SHA-256 of "hello" are 2c f2 4d ba.
		"754077114": {"hello", "  HeLLo "},
		"7-16x16-15-72": {
			"7-16X16-15-72", "7-16×16-15-72", "7–16×16–15–72", "Minefield: Board 7-16x16-15-72.", "board 7-16x16-15-72", "https://games.example/b/7-16x16-15-72", "games.example/b/mines/b/7-16x16-15-72/",
			"Try this (http://game.lan:8080/b/7-16x16-15-72).", "<http://game.lan/b/7-16x16-15-72/review?route=D>",
		},
	} {
		for _, seed := range forms {
			wantBoard(t, url.Values{"seed": {seed}}, want)
		}
	}
}

func boardOf(phrase string) string {
	sum := sha256.Sum256([]byte(phrase))
	return fmt.Sprint(binary.BigEndian.Uint32(sum[:]))
}

func TestAPhraseIsTheSameFromAnyKeyboard(t *testing.T) {
	for plain, typed := range map[string][]string{
		"nan's birthday":   {"Nan’s birthday", "nan‘s  birthday", "nan's\u00a0birthday", "nan's \u200bbirthday", "nan's\u3000birthday"},
		`say "hi" - ok...`: {"say “hi” – ok…", "say „hi“ — ok…"},
		"café việt 한":      {"CAFE\u0301 vie\u0323\u0302t \u1112\u1161\u11ab"},
	} {
		for _, phrase := range typed {
			wantBoard(t, url.Values{"seed": {phrase}}, boardOf(plain))
		}
	}
}

func TestOrdinaryPhrasesKeepTheirBoards(t *testing.T) {
	for _, phrase := range []string{
		"board games", "board 42 is great", "#winning", "minefield: the movie", "a--b", "room 101", "minefield 2", "42 easy", "take it easy", "42!", "daily for two", "a · b",
		"น้ำ", "বা\u09df\u09c1", "বা\u09af\u09bc\u09c1", "می\u200cروم", "クラス４２", "класс ৪২",
	} {
		wantBoard(t, url.Values{"seed": {phrase}}, boardOf(phrase))
	}
}

func TestWhatIsNearlyASeedIsNotHashed(t *testing.T) {
	for _, seed := range []string{"-1", "−1", "4294967296", "4,294,967,296", "1.5", "1.337", "1.000", "1,33", "1.3E+03"} {
		wantMistake(t, url.Values{"seed": {seed}}, "seed", "whole number from 0 to 4294967295")
	}
	wantMistake(t, url.Values{"seed": {"7-50x16-15-72"}}, "seed", "rows must be from 5 to 20")
	wantMistake(t, url.Values{"seed": {"Daily for 31 February 2026"}}, "seed", "no such date")
	wantMistake(t, url.Values{"seed": {"7-16x16"}}, "seed", "SEED-ROWSxCOLS")
	wantMistake(t, url.Values{"seed": {"https://games.example/help"}}, "seed", "does not lead to a board")
}

func TestSizes(t *testing.T) {
	for query, want := range map[string]string{
		"seed=7&preset=small":                           "7-5x5-15-20",
		"seed=7&preset=+Dense":                          "7-10x10-22-40",
		"seed=7&preset=large&rows=&cols=":               "7-16x16-15-72",
		"seed=7&preset=large&percent=20+%25":            "7-16x16-20-72",
		"seed=7&rows=+6&cols=13&percent=0&max_moves=17": "7-6x13-0-17",
		"seed=7&rows=20&cols=20":                        "7-20x20-15-84",
		"seed=/b/42&preset=small&rows=99":               "42",
	} {
		fields, _ := url.ParseQuery(query)
		wantBoard(t, fields, want)
	}
}

func TestMistakesNameTheirField(t *testing.T) {
	wantMistake(t, url.Values{"preset": {"huge"}}, "preset", "small, classic, dense or large")
	wantMistake(t, url.Values{"rows": {"ten"}}, "rows", "whole number")
	wantMistake(t, url.Values{"cols": {"4"}}, "cols", "from 5 to 20, not 4")
	wantMistake(t, url.Values{"percent": {"0.15"}}, "percent", "whole number")
	wantMistake(t, url.Values{"max_moves": {"17"}}, "max_moves", "from 18 to 200, not 17")
}

func TestOnlyALinkOrANameLeadsToADaily(t *testing.T) {
	for seed, want := range map[string]string{
		"games.example/daily": "/daily", "See http://nas:8080/mines/daily/2026-12-25.": "/daily/2026-12-25", "my/daily walk": "", "daily": "",
		"Daily for 25 December 2026": "/daily/2026-12-25", "Minefield: Daily for 1 May 2024.": "/daily/2024-05-01", "Daily for 1 May 2024 · Minefield": "/daily/2024-05-01",
		"daily for two": "",
	} {
		if o, err := form.ReadChoice(url.Values{"seed": {seed}}); err != nil || o.Daily != want {
			t.Errorf("%q: %+v, %v, want %q", seed, o, err, want)
		}
	}
}

func TestALinkOrANameLeadsToABoardOfTheJourney(t *testing.T) {
	for _, seed := range []string{"Meadow 3", "meadow ３.", "Minefield: Meadow 3, Easy", "See http://nas:8080/mines/journey/3.", "games.example/journey/3"} {
		if c, err := form.ReadChoice(url.Values{"seed": {seed}}); err != nil || c.Phrase || c.Kind.BoardID(c.Seed) != deal.Journey[2] {
			t.Errorf("%q: %+v, %v", seed, c, err)
		}
	}
	for _, seed := range []string{"Meadow 40", "Meadow", "my meadow 3", "our/journey/3"} {
		if c, err := form.ReadChoice(url.Values{"seed": {seed}}); err != nil || !c.Phrase {
			t.Errorf("%q is no phrase: %+v, %v", seed, c, err)
		}
	}
	wantMistake(t, url.Values{"seed": {"https://games.example/journey/57"}}, "seed", "does not lead to a board")
}
