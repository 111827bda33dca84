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

func TestRoutesAsPeopleAndMATLABWriteThem(t *testing.T) {
	for _, text := range []string{
		"D → D → R", "D => D => R", "D = D = R", "D==D==R", "d/d/r", "d_d_r", "D ➡️ D ➡️ R", "ＤＤ・Ｒ", "downdownright", "↓ ↓ →", "⬇️⬇️➡️",
		"ans = DDR", ">> d = 'DDR'", "my_route2 =\r\n\r\n    \"DDR\"\r\n", "s.route\u00a0= DDR", "dir = down, dir = down, dir = right", "route = D = D = R",
		"r =\n    'down'\nr =\n    'down'\nr =\n    'right'", "moves{1} =\ndown\nmoves{2} =\ndown\nmoves{3} =\nright",
		"moves =\n\n  1×3 cell array\n\n  Columns 1 through 2\n\n    {'down'}    {'down'}\n\n  Column 3\n\n    {'right'}\n",
	} {
		if got, err := form.Route(text); got != "DDR" || err != nil {
			t.Errorf("%q is %q, %v", text, got, err)
		}
	}
}

func TestAnUnknownWordInARouteIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"down, down, done": "step 3 is “done”", "D 2 R": "step 2 is “2”", "D2": "step 1 is “D2”", "R DDDD2": "step 6 is “2”", "D ½": "step 2 is “½”", "north => D": "step 1 is “north”",
	} {
		if got, err := form.Route(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q is %q, %v", text, got, err)
		}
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
