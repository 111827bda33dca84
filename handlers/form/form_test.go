package form_test

import (
	"strings"
	"testing"

	"minefield/handlers/form"
)

func TestYesAndNo(t *testing.T) {
	for want, texts := range map[bool]string{true: "1 t T true TRUE On yes", false: "0 f F false False OFF no"} {
		for text := range strings.FieldsSeq(texts + " \u200b") {
			if got, ok := form.Bool(" "+text+"\n", want); got != want || !ok {
				t.Errorf("%q is %t, %t", text, got, ok)
			}
		}
	}
	if _, ok := form.Bool("maybe", true); ok {
		t.Error("maybe was accepted")
	}
}

func FuzzRoute(f *testing.F) {
	for _, text := range []string{"", "d,d,r", "{'down'} up", "north", "\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		route, _ := form.Route(text)
		if again, err := form.Route(string(route)); err != nil || again != route || strings.Trim(string(route), "UDLR") != "" {
			t.Errorf("%q became %q, then %q", text, route, again)
		}
	})
}
