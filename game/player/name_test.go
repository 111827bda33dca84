package player_test

import (
	"strings"
	"testing"

	"minefield/game/player"
)

func FuzzName(f *testing.F) {
	for _, text := range []string{"", " Zoe\u0308 ", "a\u202eb\x00", "\u200d", "\xff", strings.Repeat("李", 17)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, _ := player.CleanName(text)
		if again, ok := player.CleanName(name); !ok || again != name || len(name) > 48 || strings.ContainsAny(name, "\n\x00\u202e") {
			t.Errorf("%q became %q, then %q", text, name, again)
		}
	})
}
