package form

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
	"minefield/web/view"
)

// Whatever is found in a file must be a finished game, and must be found again in
// the links that the page sends back.
func FuzzReadingAChat(f *testing.F) {
	token := codec.EncodeChallenge(game.Classic().BoardID(42), judge.Challenge{Attempt: judge.Attempt{Route: "DDRDRR", Number: 1}, Sender: 7, Name: "Zoë"})
	f.Add([]byte("[10:02] Ana: https://game.lan/b/42?vs=" + token + "\r\n> /b/42/table?vs=" + token + "&amp;vs=" + token[:20]))
	f.Add([]byte("\xef\xbb\xbfhttps%3A%2F%2Fgame.lan%2Fb%2F42%3Fvs%3D" + token + " /b/4x2?vs=" + token))
	f.Add([]byte("\xff\xfe/\x00b\x00/\x004\x002\x00?\x00v\x00s\x00=\x00a\x00"))
	f.Add([]byte("PK\x03\x04\x14\x00"))
	f.Add(zipped(map[string]string{"_chat.txt": "/b/42?vs=" + token, "a.jpg": "\x00"}))
	f.Fuzz(func(t *testing.T, file []byte) {
		chat, err := readFile(t, file)
		if err != nil {
			return
		}
		kept := chat.Entries(judge.Period{Span: judge.AnyBoards, Boards: judge.MaxStandingsBoards})
		for _, e := range kept {
			if g, err := e.Board.Field().Replay(e.Route); err != nil || !g.Over() {
				t.Errorf("%v is not a finished game", e)
			}
		}
		if again, err := readFile(t, []byte(view.EntryLinks(kept))); err != nil || again.Damaged() > 0 || again.Len() != len(kept) {
			t.Errorf("%v came back as %+v, %v", kept, again, err)
		}
	})
}

func readFile(t *testing.T, file []byte) (*Chat, error) {
	chat := &Chat{}
	return chat, chat.ReadFile(t.Context(), io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))))
}

func zipped(files map[string]string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range files {
		file, _ := archive.Create(name)
		_, _ = io.WriteString(file, text)
	}
	_ = archive.Close()
	return out.Bytes()
}

func linkFrom(sender int, name string) string {
	board := game.Classic().BoardID(42)
	return "https://game.lan/b/42?vs=" + codec.EncodeChallenge(board, judge.Challenge{Attempt: judge.Attempt{Route: "DDRDRR", Number: 1}, Sender: sender, Name: name})
}

func TestAZipsTextsAreReadInTheOrderOfTheirNames(t *testing.T) {
	chat, err := readFile(t, zipped(map[string]string{
		"general/2027-01-12.JSON": linkFrom(1, "Ana"), "general/2027-01-11.json": linkFrom(1, "An"), "general/": "",
		"photo.jpg": "\x00" + linkFrom(2, "Bo"), "__MACOSX/general/._2027-01-11.json": "\x00",
	}))
	if got := chat.Entries(chat.DefaultPeriod()); err != nil || len(got) != 1 || got[0].Name != "Ana" {
		t.Errorf("%v, %v", got, err)
	}
}

func TestAZipThatCannotBeReadSaysWhy(t *testing.T) {
	good := zipped(map[string]string{"chat.txt": strings.Repeat(linkFrom(1, "Ana")+"\n", 100)})
	// altered changes a byte of the file's entry in the zip's directory.
	altered := func(offset int, change func(byte) byte) []byte {
		file := slices.Clone(good)
		at := bytes.LastIndex(file, []byte("PK\x01\x02")) + offset
		file[at] = change(file[at])
		return file
	}
	half := strings.Repeat("a\n", maxUnzipped/4+1)
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"cut short":           {good[:len(good)/2], ErrZipDamaged},
		"with a bad sum":      {altered(16, func(b byte) byte { return ^b }), ErrZipDamaged},
		"claiming too little": {altered(25, func(byte) byte { return 0 }), ErrZipDamaged},
		"locked":              {altered(8, func(b byte) byte { return b | 1 }), ErrZipLocked},
		"of pictures":         {zipped(map[string]string{"a.png": "x"}), ErrZipNoText},
		"empty":               {zipped(nil), ErrZipNoText},
		"too large together":  {zipped(map[string]string{"1.txt": half, "2.txt": half}), ErrZipTooLarge},
	} {
		if _, err := readFile(t, c.file); !errors.Is(err, c.want) {
			t.Errorf("a zip %s: %v, want %v", name, err, c.want)
		}
	}
}

func TestAChatThatIsAllOneLineLosesNoLink(t *testing.T) {
	const senders = 10_000
	var text strings.Builder
	for sender := 1; sender <= senders; sender++ {
		text.WriteString(`{"text":"` + linkFrom(sender, "Ana") + `"},`)
	}
	if chat, err := readFile(t, []byte(strings.Repeat("x", 3*maxPiece)+text.String())); err != nil || chat.Len() != senders || chat.Damaged() > 0 {
		t.Errorf("%d results, %d damaged, %v", chat.Len(), chat.Damaged(), err)
	}
}
