package player_test

import (
	"strings"
	"testing"

	"minefield/game/player"
)

const scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"

func TestANameKeepsWhatSpellsIt(t *testing.T) {
	for _, name := range []string{
		"അര്\u200dജുന്\u200d", "ه\u200d", "राम्\u200c", "علی\u200cرضا", "👩\u200d💻", "Ana " + scotland, scotland + "Ana", "a \u200d b",
	} {
		if got, ok := player.CleanName(" " + name + " \u200d"); got != name || !ok {
			t.Errorf("%+q became %+q, %t", name, got, ok)
		}
	}
}

func TestANameLosesWhatOnlyHidesOrDisturbs(t *testing.T) {
	tags := strings.TrimPrefix(scotland, "🏴")
	for typed, want := range map[string]string{
		"\u200d": "", "\u200c \u200d\u200b": "", tags: "", "\u202eAna\u2066\u200f": "Ana", "\u200dAna": "Ana", "7\u200d": "7", "👩\u200d": "👩",
		"ന്\u200d\u200d\u200c": "ന്\u200d", "Ana" + tags: "Ana", scotland + tags: scotland, "🏴\U000E0067\U000E0062": "🏴", "a\xffb": "ab",
	} {
		if got, ok := player.CleanName(typed); got != want || !ok {
			t.Errorf("%+q became %+q, %t, want %+q", typed, got, ok, want)
		}
	}
}

func FuzzName(f *testing.F) {
	for _, text := range []string{"", " Zoe\u0308 ", "a\u202eb\x00", "\u200d", "\xff", scotland, "ന്\u200d \u200c", strings.Repeat("李", 17)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, _ := player.CleanName(text)
		if again, ok := player.CleanName(name); !ok || again != name || len(name) > 48 || strings.ContainsAny(name, "\n\x00\u202e") {
			t.Errorf("%q became %q, then %q", text, name, again)
		}
	})
}
