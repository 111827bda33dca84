package table_test

import (
	"slices"
	"testing"

	"minefield/game"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/table"
	"minefield/handlers/internal/token"
)

func FuzzPaste(f *testing.F) {
	field := game.Classic().Board(42).Field()
	vs := token.Write(field.Board(), token.Challenge{Record: result.Record{Route: "DDRDRR", Attempt: 1}, Sender: 7, Name: "Ana"})
	for _, text := range []string{"", "/b/", "/b/42?vs", "x/b/42?vs=" + vs + "./b/1?vs=" + vs, "/b/42/table?vs=" + vs + "&amp;vs=" + vs, "%2Fb%2F42%3Fvs%3D" + vs} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		once := table.Of(field)
		once.Paste(text)
		twice := table.Of(field, once.Packed())
		if twice.Paste(text); once.Tally.Added != len(once.Entries) || !slices.EqualFunc(once.Entries, twice.Entries, token.Challenge.Same) {
			t.Errorf("%q gave %+v, and then %+v", text, once, twice)
		}
	})
}
