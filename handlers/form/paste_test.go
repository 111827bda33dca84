package form_test

import (
	"encoding/json"
	"html"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
	"minefield/handlers/form"
)

func token(board game.BoardID, sender int) string {
	return codec.EncodeChallenge(board, judge.Challenge{Attempt: judge.Attempt{Route: "DDRDRR", Number: 1}, Sender: sender, Name: "Ana"})
}

// wrappers each do to a link, or to a text that holds one, what some program does.
var wrappers = map[string]func(string) string{
	"nothing": func(text string) string { return text },
	"HTML":    html.EscapeString,
	"JSON": func(text string) string {
		quoted, _ := json.Marshal(text)
		return strings.ReplaceAll(string(quoted), "/", `\/`)
	},
	"a mail filter": func(text string) string {
		return "https://safe.example/?url=" + url.QueryEscape(text) + "&data=05%7C01"
	},
}

// wrapped returns a text under every choice of three wrappers, by their names.
func wrapped(text string) map[string]string {
	all := map[string]string{"": text}
	for range 3 {
		deeper := map[string]string{}
		for names, text := range all {
			for name, wrap := range wrappers {
				deeper[names+name+", "] = wrap(text)
			}
		}
		all = deeper
	}
	return all
}

func TestWrappedLinksAreFound(t *testing.T) {
	board := game.Classic().BoardID(42)
	ana, bo := token(board, 1), token(board, 2)
	link := "https://game.lan/b/42/table?vs=" + ana + "&vs=" + bo
	proofpoint := strings.NewReplacer(":", "-3A", "/", "_", "?", "-3F", "=", "-3D", "&", "-26")
	for _, text := range []string{
		link, "https://game.lan/b/42?vs=" + ana + "-" + bo + "-nice",
		"<" + link + "|game.lan/b/42/table?vs=" + ana[:9] + "[…]" + bo[20:] + ">", "<" + link + "|game.lan/b/42/table?vs=...>",
		"https://urldefense.example/v2/url?u=" + proofpoint.Replace(link) + "&d=DwMF", "https://urldefense.example/v3/__" + link + "__;!!Ab$",
	} {
		for names, text := range wrapped(text) {
			if got := form.FindLinks(text); !reflect.DeepEqual(got, []form.Link{{Board: board, Tokens: []string{ana, bo}}}) {
				t.Errorf("under %s%s gave %v", names, text, got)
			}
			if c, err := form.ReadChoice(url.Values{"seed": {text}}); err != nil || c.Seed != 42 || c.Token != ana {
				t.Errorf("under %s%s as a seed gave %+v, %v", names, text, c, err)
			}
		}
	}
}

func TestALinkIsFoundOnceInAnExportAndUnderAnyPrefix(t *testing.T) {
	board := game.Classic().BoardID(42)
	ana := token(board, 1)
	path := "/b/42?vs=" + ana
	link, cut := "https://game.lan"+path, "https://game.lan"+path[:20]
	for _, text := range []string{
		`{"type": "link", "url": "` + link + `",` + "\n" + `"text": "` + cut + `[…]` + ana[20:] + `"}`,
		`<a href="` + link + `" rel="noopener">` + cut + `...</a>`,
		`{"user": "Ana", "text": "` + link + `..."}`,
		"https://game.lan/b" + path, "https://game.lan/b/b" + path, "https://game.lan/b/7" + path,
	} {
		if got := form.FindLinks(text); !reflect.DeepEqual(got, []form.Link{{Board: board, Tokens: []string{ana}}}) {
			t.Errorf("%s gave %v", text, got)
		}
	}
}

func TestLinksComeInOrderForAnyBoard(t *testing.T) {
	first, second := game.Classic().BoardID(2), game.Classic().BoardID(1)
	got := form.FindLinks("/b/2?vs=AB /b/3 /b/1?x=1&vs=cd /b/1-5x?vs=ef /b/4?x=1 /b/2?vs=ab")
	want := []form.Link{
		{Board: first, Tokens: []string{"ab"}}, {Board: second, Tokens: []string{"cd"}}, {Tokens: []string{"ef"}}, {Board: first, Tokens: []string{"ab"}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}

// Each text is as long as a paste may be, and would be slow if it were read again and again.
func BenchmarkFindLinks(b *testing.B) {
	for name, piece := range map[string]string{
		"links": "/b/42?vs=abc ", "layers": "25", "escapes": "%25", "backslashes": `\`, "entities": "&amp;", "labels": "<a|…", "dots": ".", "tokens": "&vs=a-a",
	} {
		text := "<a|/b/42?%" + strings.Repeat(piece, 256<<10/len(piece))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				form.FindLinks(text)
			}
		})
	}
}

func FuzzPaste(f *testing.F) {
	field := game.Classic().BoardID(42).Field()
	vs := codec.EncodeChallenge(field.ID(), judge.Challenge{Attempt: judge.Attempt{Route: "DDRDRR", Number: 1}, Sender: 7, Name: "Ana"})
	for _, text := range []string{"", "/b/", "/b/42?vs", "x/b/42?vs=" + vs + "./b/1?vs=" + vs, "/b/42/table?vs=" + vs + "&amp;vs=" + vs, "%2Fb%2F42%3Fvs%3D" + vs} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		once, additions := form.AddPasted(nil, field, text)
		carried, _ := codec.DecodeTable(field, codec.EncodeTable(field.ID(), once))
		if twice, _ := form.AddPasted(carried, field, text); additions.Added != len(once) || !slices.EqualFunc(once, twice, judge.Challenge.Same) {
			t.Errorf("%q gave %+v, and then %+v", text, once, twice)
		}
	})
}
