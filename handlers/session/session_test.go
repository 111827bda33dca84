package session

import (
	"encoding/binary"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/solver"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(data))
}

func wantLoaded(t *testing.T, store *Store, cookie string, want *player.Player) {
	t.Helper()
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	r.Header.Set("Cookie", cookie)
	if got, err := store.For(nil, r).Load(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v, %v\nwant %+v", got, err, want)
	}
}

// samplePlayer is what was played to make testdata/cookie-v1.
func samplePlayer() *player.Player {
	custom, _ := game.ParseBoard("7-6x13-25-50")
	var flags game.CellSet
	flags.Add(game.Cell{Row: 1, Col: 4})
	flags.Add(game.Cell{Row: 6, Col: 11})
	return &player.Player{
		Plays: []player.Play{
			{BoardID: custom, Attempt: judge.Attempt{Route: "DDD", Number: 1, Hints: 1}, Notes: player.Notes{Flags: flags}, Hinted: 1},
			{BoardID: game.Classic().Board(42), Attempt: judge.Attempt{Route: "DD", Number: 2}, Rival: judge.Challenge{Attempt: judge.Attempt{Route: "DDDDDDRDDRRRRRRDRR", Hints: 2, Number: 2}}},
			{BoardID: game.Classic().Board(261225085), Attempt: judge.Attempt{Route: "RDRDRULLLDDDRRRDDRLLRRRRRDRDRD", Number: 1}, OnItsDay: true},
		},
		Chosen:  solver.Medium,
		Stats:   player.Stats{WinCount: player.WinCount{Played: 2, Won: 1}, Clean: 1, ClassicWins: [12]int{6: 1}},
		Dailies: player.Dailies{Latest: deal.DayAt(time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)), Begun: 1, Won: 1, Best: 1},
	}
}

// The sample came from a real server. It must open whole in every release.
func TestTheReleasedCookieOpens(t *testing.T) {
	// The clock in here stands at 2000, so the sample never expires.
	synctest.Test(t, func(t *testing.T) {
		store, _ := NewStore("/", false, sample(t, "secret"))
		wantLoaded(t, store, "minefield="+sample(t, "cookie-v1"), samplePlayer())
	})
}

func fullestPlayer() *player.Player {
	const many, days = 1<<30 - 1, math.MaxUint64
	kind, _ := game.NewKind(20, 20, 30, 200)
	route := game.Route(strings.Repeat("DRUL", 50))
	p := &player.Player{
		Chosen: solver.Medium, Tag: player.MaxTag,
		Stats:   player.Stats{WinCount: player.WinCount{Played: many, Won: many - 1}, Clean: many - 2, ClassicWins: [12]int(slices.Repeat([]int{many}, 12))},
		Dailies: player.Dailies{Latest: 47_000, Begun: days, Won: days - 1, Lost: days - 2, Earlier: many, Best: many - 1},
	}
	for i := range uint32(8) {
		play := player.Play{
			BoardID: kind.Board(math.MaxUint32 - i), Attempt: judge.Attempt{Route: route, Number: many, Hints: 200}, Hinted: 1, OnItsDay: true,
			Rival: judge.Challenge{Attempt: judge.Attempt{Route: route, Hints: many, Number: many}},
		}
		for c := range kind.Cells() {
			play.Flags.Add(c)
		}
		p.Plays = append(p.Plays, play)
	}
	return p
}

func TestTheFullestPlayerFitsInACookie(t *testing.T) {
	store, _ := NewStore("/", false, sample(t, "secret"))
	w := httptest.NewRecorder()
	if err := store.For(w, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil)).Save(fullestPlayer(), time.Now()); err != nil {
		t.Fatal(err)
	}
	cookie, _, _ := strings.Cut(w.Header().Get("Set-Cookie"), ";")
	t.Logf("a payload of %d bytes in a cookie of %d", len(codec.EncodePlayer(fullestPlayer())), len(cookie))
	wantLoaded(t, store, cookie, fullestPlayer())
}

func TestASaveNeverFailsForSize(t *testing.T) {
	store, _ := NewStore("/", false, sample(t, "secret"))
	for _, newer := range []int{0, 1200, 2100} {
		p := fullestPlayer()
		p.Name, p.Stats.Played, p.Stats.Won, p.Stats.Clean, p.Stats.ClassicWins = strings.Repeat("é", 24), 99_999, 99_999, 99_999, [12]int{9999, 9999}
		p.Stats.Progress = slices.Repeat([]player.WinGroup{{Day: 47_000, Wins: 100, Moves: 9000, Par: 8000}}, 30)
		p.Unknown.Records = string(append(binary.AppendUvarint([]byte{99}, uint64(newer)), make([]byte, newer)...))
		for i := range p.Plays {
			play := &p.Plays[i]
			play.Number, play.Rival.Number, play.Rival.Hints = 2, 1, 200
			play.Rival.Sender, play.Rival.Name = player.MaxTag, p.Name
			play.First, play.Marks = play.Attempt, play.Flags
		}
		current, w := p.Plays[0], httptest.NewRecorder()
		cookies := store.For(w, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil))
		if err := cookies.Save(p, time.Now()); err != nil || p.Plays[0] != current || newer == 0 && len(p.Plays) != 8 {
			t.Errorf("beside %d unknown bytes, %d plays were saved: %v", newer, len(p.Plays), err)
		}
		cookies.SetOpened(slices.Repeat([]Opened{{current.BoardID, strings.Repeat("a", 30)}}, 99))
		cookies.SetLanguage("en")
		cookies.SetCurrent(current.BoardID)
		cookies.SetFlash("/games/mines/b/"+current.BoardID.String(), Flash{Code: "unreadable"})
		size := 0
		for _, line := range w.Header().Values("Set-Cookie") {
			size += strings.Index(line, ";") + len("; ")
		}
		if size+len("minefield_zone=-720; minefield_path=/games/mines") >= 5500 {
			t.Errorf("the cookies take %d bytes", size)
		}
	}
}

// This sample has every field that release 835779f added.
func TestTheReleasedCookieWithNamesOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, _ := NewStore("/", false, sample(t, "secret"))
		r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
		r.Header.Set("Cookie", "minefield="+sample(t, "cookie-v1-with-names"))
		p, err := store.For(nil, r).Load()
		if err != nil {
			t.Fatal(err)
		}
		play := p.Plays[0]
		got := fmt.Sprintln(p.Name, p.Chosen, p.Tag > 0, p.Stats.ByLevel, p.Stats.FewestClean, p.Stats.Progress,
			play.Attempt, play.First, play.Hinted, slices.Collect(play.Marks.All()), play.Rival.Name, play.Rival.Sender > 0)
		if want := "Zoë hard true [{2 1} {0 0} {0 0}] 30 [{2026-12-25 1 30 30}] {D 1 2} {DDRDRR 0 1} 1 [row 3, column 1] 李 true\n"; got != want {
			t.Errorf("got  %swant %s", got, want)
		}
	})
}

// This player won a daily, crossed the journey's second board with a hint, lost board 42
// and carried on, began a lesson, and gave a name.
func TestTheReleasedCookieWithStarsOpens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, _ := NewStore("/", false, sample(t, "secret"))
		r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
		r.Header.Set("Cookie", "minefield="+sample(t, "cookie-v1-with-stars"))
		p, err := store.For(nil, r).Load()
		if err != nil {
			t.Fatal(err)
		}
		play := p.Plays[0]
		got := fmt.Sprintln(p.Name, p.NameAsked, p.Stats.Stars, p.Days, p.Journey, p.Lessons, len(p.Plays), play.Attempt, play.First, play.Resumed, slices.Collect(play.Flags.All()))
		if want := "Zoë true [1 0 1] map[2026-12-30:3] map[2:1] 1 3 {DDRD 0 2} {DDRDRR 0 1} true [row 4, column 4]\n"; got != want {
			t.Errorf("got  %swant %s", got, want)
		}
	})
}

func TestATableThatTheLastReleaseKeptStaysOpen(t *testing.T) {
	store, _ := NewStore("/", false, sample(t, "secret"))
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	r.Header.Set("Cookie", "minefield_vs=7:abc/; minefield_table=42:def-ghi")
	want := []Opened{{game.Classic().Board(7), "abc"}, {game.Classic().Board(42), "def-ghi"}}
	if got := store.For(nil, r).Opened(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
