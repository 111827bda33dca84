package form

import (
	"bytes"
	"slices"
	"testing"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
	"minefield/web/view"
)

// Whatever is found in a file must be a finished game, and must be found again in
// the links that the page sends back.
func FuzzReadingAChat(f *testing.F) {
	token := codec.EncodeChallenge(game.Classic().Board(42), judge.Challenge{Attempt: judge.Attempt{Route: "DDRDRR", Number: 1}, Sender: 7, Name: "Zoë"})
	f.Add([]byte("[10:02] Ana: https://game.lan/b/42?vs=" + token + "\r\n> /b/42/table?vs=" + token + "&amp;vs=" + token[:20]))
	f.Add([]byte("\xef\xbb\xbfhttps%3A%2F%2Fgame.lan%2Fb%2F42%3Fvs%3D" + token + " /b/4x2?vs=" + token))
	f.Add([]byte("\xff\xfe/\x00b\x00/\x004\x002\x00?\x00v\x00s\x00=\x00a\x00"))
	f.Add([]byte("PK\x03\x04\x14\x00"))
	f.Fuzz(func(t *testing.T, file []byte) {
		chat, err := ReadChat(bytes.NewReader(file))
		if err != nil {
			return
		}
		entries, _, _ := FindEntries(chat)
		for _, e := range entries {
			if g, err := e.Board.Field().Replay(e.Route); err != nil || !g.Over() {
				t.Errorf("%v is not a finished game", e)
			}
		}
		kept := judge.CountedEntries(entries, judge.MaxStandingsBoards)
		if again, damaged, _ := FindEntries(view.EntryLinks(kept)); damaged > 0 || !slices.Equal(again, kept) {
			t.Errorf("%v came back as %v, with %d damaged", kept, again, damaged)
		}
	})
}
