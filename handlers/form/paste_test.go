package form_test

import (
	"slices"
	"testing"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
	"minefield/handlers/form"
)

func FuzzPaste(f *testing.F) {
	field := game.Classic().Board(42).Field()
	vs := codec.EncodeChallenge(field.Board(), judge.Challenge{Attempt: judge.Attempt{Route: "DDRDRR", Number: 1}, Sender: 7, Name: "Ana"})
	for _, text := range []string{"", "/b/", "/b/42?vs", "x/b/42?vs=" + vs + "./b/1?vs=" + vs, "/b/42/table?vs=" + vs + "&amp;vs=" + vs, "%2Fb%2F42%3Fvs%3D" + vs} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		once, additions := form.AddPasted(nil, field, text)
		carried, _ := codec.DecodeTable(field, codec.EncodeTable(field.Board(), once))
		if twice, _ := form.AddPasted(carried, field, text); additions.Added != len(once) || !slices.EqualFunc(once, twice, judge.Challenge.Same) {
			t.Errorf("%q gave %+v, and then %+v", text, once, twice)
		}
	})
}
