package form_test

import (
	"strings"
	"testing"

	"minefield/handlers/internal/form"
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

func FuzzName(f *testing.F) {
	for _, text := range []string{"", " Zoe\u0308 ", "a\u202eb\x00", "\u200d", "\xff", strings.Repeat("李", 17)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, _ := form.Name(text)
		if again, ok := form.Name(name); !ok || again != name || len(name) > 48 || strings.ContainsAny(name, "\n\x00\u202e") {
			t.Errorf("%q became %q, then %q", text, name, again)
		}
	})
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
