package words_test

import (
	"testing"
	"time"

	"minefield/game"
	"minefield/web/words"
)

func TestValuesArePutIntoWords(t *testing.T) {
	chance := func(p float64) words.Message { return words.New("grammar.chance", "Chance", p) }
	guesses := func(n int) words.Message { return words.New("amount.guesses", "Count", n) }
	for want, message := range map[string]words.Message{
		"":                           {},
		"no guesses":                 guesses(0),
		"1 guess":                    guesses(1),
		"2 guesses":                  guesses(2),
		"1 safe":                     words.New("tally.safe", "Count", 1),
		"12,345 guesses":             guesses(12345),
		"0%":                         chance(0),
		"<1%":                        chance(0.004),
		"67%":                        chance(2.0 / 3),
		">99%":                       chance(0.996),
		"100%":                       chance(1),
		"Flagged row 3, column 4.":   words.New("flag.set", "Cell", game.Cell{Row: 3, Col: 4}),
		"Daily for 29 February 2028": words.New("board.daily_name", "Date", time.Date(2028, 2, 29, 0, 0, 0, 0, time.UTC)),
		"Board {{.ID}}<":             words.New("board.name", "ID", "{{.ID}}<"),
		"You won! Copied.":           words.Join(words.Message{}, words.New("ending.won"), words.Message{}, words.New("script.copied")),
	} {
		if got := message.String(); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestAMissingMessageOrValueIsNeverShown(t *testing.T) {
	for _, message := range []words.Message{words.New("board.nothing"), words.New("board.name")} {
		func() {
			defer func() { _ = recover() }()
			t.Errorf("it said %q", message.String())
		}()
	}
}

func TestAMessageTakesAnyNumberOfValues(t *testing.T) {
	values := []any{"ID", "42"}
	for _, name := range "ABCDEFGHIJ" {
		values = append(values, string(name), 1)
	}
	if got := words.New("board.name", values...).String(); got != "Board 42" {
		t.Error(got)
	}
}
