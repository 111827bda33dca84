package session

import (
	"encoding/binary"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/player"
	"minefield/game/record"
)

func saveTo(t *testing.T, w http.ResponseWriter, p *player.Player) Cookies {
	t.Helper()
	store, _ := NewStore("/", false, sample(t, "secret"))
	cookies := store.For(w, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil))
	if err := cookies.Save(p, sampleTime); err != nil {
		t.Fatal(err)
	}
	return cookies
}

func save(t *testing.T, p *player.Player) (cookie string) {
	t.Helper()
	w := httptest.NewRecorder()
	saveTo(t, w, p)
	cookie, _, _ = strings.Cut(w.Header().Get("Set-Cookie"), ";")
	return cookie
}

func TestTheLargestPayloadFitsBesideTheOtherCookies(t *testing.T) {
	const payloadLimit = 2190
	p, w := &player.Player{Tag: 1}, httptest.NewRecorder()
	padding := payloadLimit - len(codec.EncodePlayer(p)) - 3
	p.Unknown = string(append(binary.AppendUvarint([]byte{99}, uint64(padding)), make([]byte, padding)...))
	cookies := saveTo(t, w, p)
	if size := len(codec.EncodePlayer(p)); size != payloadLimit {
		t.Fatalf("the payload has %d bytes", size)
	}
	board, _ := game.ParseBoardID("4294967295-20x20-30-200")
	cookies.SetOpened(slices.Repeat([]Opened{{board, strings.Repeat("a", 30)}}, 99))
	cookies.SetLanguage("en")
	cookies.SetCurrent(board)
	cookies.SetFlash("/games/mines/b/"+board.String(), Flash{Code: "unreadable"})
	size := len("minefield_zone=-720; minefield_path=/games/mines")
	for _, line := range w.Header().Values("Set-Cookie") {
		size += strings.Index(line, ";") + len("; ")
	}
	if size >= 5800 || len(w.Header().Get("Set-Cookie")) > 4096 {
		t.Errorf("the cookies take %d bytes, and the session's line %d", size, len(w.Header().Get("Set-Cookie")))
	}
}

func TestABrowserKeepsItsID(t *testing.T) {
	p := load(t, "")
	id := p.Record.Tallies.Own
	if id < record.FirstBrowserID || load(t, save(t, p)).Record.Tallies.Own != id {
		t.Errorf("the id is %d", id)
	}
}

func TestATableThatRelease835779fKeptStaysOpen(t *testing.T) {
	store, _ := NewStore("/", false, sample(t, "secret"))
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	r.Header.Set("Cookie", "minefield_vs=7:abc/; minefield_table=42:def-ghi")
	want := []Opened{{game.Classic().BoardID(7), "abc"}, {game.Classic().BoardID(42), "def-ghi"}}
	if got := store.For(nil, r).Opened(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
