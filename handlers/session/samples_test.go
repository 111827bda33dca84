package session

import (
	"encoding/json"
	"fmt"
	"maps"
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
	"minefield/game/record"
	"minefield/game/solver"
)

// The samples came from real servers. They must open whole in every release.

var sampleTime = time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)

func sample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(data))
}

func load(t *testing.T, cookie string) *player.Player {
	t.Helper()
	store, _ := NewStore("/", false, sample(t, "secret"))
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	r.Header.Set("Cookie", cookie)
	p, err := store.For(nil, r).Load()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func loadSample(t *testing.T, name string) (p *player.Player) {
	t.Helper()
	// The clock in here stands at 2000, so a sample never expires.
	synctest.Test(t, func(t *testing.T) { p = load(t, "minefield="+sample(t, name)) })
	return p
}

func wantLine(t *testing.T, want string, got ...any) {
	t.Helper()
	if line := strings.TrimSpace(fmt.Sprintln(got...)); line != want {
		t.Errorf("got  %s\nwant %s", line, want)
	}
}

func TestTheFirstReleasedCookieOpens(t *testing.T) {
	custom, _ := game.ParseBoardID("7-6x13-25-50")
	var flags game.CellSet
	flags.Add(game.Cell{Row: 1, Col: 4})
	flags.Add(game.Cell{Row: 6, Col: 11})
	plays := []player.Play{
		{BoardID: custom, Attempt: judge.Attempt{Route: "DDD", Number: 1, Hints: 1}, Notes: player.Notes{Flags: flags}, Hinted: 1},
		{BoardID: game.Classic().BoardID(42), Attempt: judge.Attempt{Route: "DD", Number: 2}, Rival: judge.Challenge{Attempt: judge.Attempt{Route: "DDDDDDRDDRRRRRRDRR", Hints: 2, Number: 2}}},
		{BoardID: game.Classic().BoardID(261225085), Attempt: judge.Attempt{Route: "RDRDRULLLDDDRRRDDRLLRRRRRDRDRD", Number: 1}, OnTime: true, Recorded: true},
	}
	totals := record.Totals{WinCount: record.WinCount{Played: 2, Won: 1}, Clean: 1, ClassicWins: [12]int{6: 1}, Stars: [3]int{2: 1}}
	p := loadSample(t, "cookie-v1")
	if !slices.Equal(p.Plays, plays) || p.Record.Totals() != totals || p.Chosen != solver.Medium ||
		p.Record.Days.At(deal.DayAt(sampleTime)-6) != record.Win(3, true) || p.Record.BestStreak != 1 {
		t.Errorf("%+v", p)
	}
}

// This sample has every field that release 835779f added.
func TestTheReleasedCookieWithNamesOpens(t *testing.T) {
	p := loadSample(t, "cookie-v1-with-names")
	play, totals := p.Plays[0], p.Record.Totals()
	wantLine(t, "Zoë hard true [{2 1} {0 0} {0 0}] 30 [{2026-12-25 1 0}] {D 1 2} {DDRDRR 0 1} 1 [row 3, column 1] 李 true",
		p.Name, p.Chosen, p.Tag > 0, totals.ByLevel[:3], totals.FewestClean, p.Record.Chart,
		play.Attempt, play.First, play.Hinted, slices.Collect(play.Marks.All()), play.Rival.Name, play.Rival.Sender > 0)
}

// This player won a daily, crossed the journey's second board with a hint, lost board 42
// and carried on, began a lesson, and gave a name.
func TestTheReleasedCookieWithStarsOpens(t *testing.T) {
	p := loadSample(t, "cookie-v1-with-stars")
	play, r := p.Plays[0], p.Record
	wantLine(t, "Zoë true [1 0 1] 3 1 1 3 {DDRD 0 2} {DDRDRR 0 1} true [row 4, column 4]",
		p.Name, p.NameAsked, r.Totals().Stars, r.Days.At(deal.DayAt(sampleTime)-1).Stars(), r.Journey.At(2).Stars(), r.Lessons,
		len(p.Plays), play.Attempt, play.First, play.Resumed, slices.Collect(play.Flags.All()))
}

// This player won two dailies, one of them late, Cavern 49 and another Expert board. They restored
// a backup with a Hard win, finished lesson 6, chose Expert, and lost board 42 and carried on.
func TestTheReleasedCookieWithTalliesOpens(t *testing.T) {
	p := loadSample(t, "cookie-v1-with-tallies")
	play, r, totals := p.Plays[0], p.Record, p.Record.Totals()
	wantLine(t, "Zoë expert 2 {6 5} {2 2} true true 3 true 5 {DDRD 0 2} [row 4, column 4]",
		p.Name, p.Chosen, len(r.Tallies.All), totals.WinCount, totals.ByLevel[3], r.Days.At(deal.DayAt(sampleTime)).OnTime(),
		r.Days.At(deal.FirstDaily+1).Late(), r.Journey.At(49).Stars(), r.Lessons.Finished(6), len(p.Plays), play.Attempt, slices.Collect(play.Hit.All()))
}

// shown is what a sample's own release answered in JSON, for its stats, Today and the journey.
type shown struct {
	Stats struct {
		Played, Won, Streak int
		Name                string
		Stars               [3]int
		Levels              map[solver.Level]record.WinCount
		Clean               int         `json:"clean_wins"`
		Best                int         `json:"best_streak"`
		FewestClean         int         `json:"fewest_clean_moves"`
		ByMoves             map[int]int `json:"wins_by_moves"`
	}
	Today   struct{ Days []struct{ Stars *int } }
	Journey struct{ Boards []struct{ Stars int } }
}

func wantShown(t *testing.T, name string, p *player.Player) {
	t.Helper()
	var want shown
	if err := json.Unmarshal([]byte(sample(t, name+".json")), &want); err != nil || len(want.Today.Days) != 56 {
		t.Fatal(name, err)
	}
	r, totals, stats := p.Record, p.Record.Totals(), want.Stats
	streak, _ := r.Days.Streak(sampleTime)
	wantLine(t, strings.TrimSpace(fmt.Sprintln(stats.Played, stats.Won, stats.Clean, stats.Stars, stats.Streak, stats.Best, stats.FewestClean, stats.ByMoves, stats.Levels["easy"], stats.Levels["medium"], stats.Levels["hard"], stats.Name)),
		totals.Played, totals.Won, totals.Clean, totals.Stars, streak, r.BestStreak, totals.FewestClean, maps.Collect(totals.ByMoves()), totals.ByLevel[0], totals.ByLevel[1], totals.ByLevel[2], p.Name)
	for i, day := range want.Today.Days {
		if got := r.Days.At(deal.DayAt(sampleTime) - 55 + deal.Day(i)); got.Played() != (day.Stars != nil) || day.Stars != nil && got.Stars() != *day.Stars {
			t.Errorf("%s: day %d has the outcome %d", name, i+1, got)
		}
	}
	for i, board := range want.Journey.Boards {
		if got := r.Journey.At(i + 1).Stars(); got != board.Stars {
			t.Errorf("%s: journey board %d has %d stars, want %d", name, i+1, got, board.Stars)
		}
	}
}

func TestACookieShowsWhatItsReleaseShowedBeforeAndAfterASave(t *testing.T) {
	for _, name := range []string{"cookie-v1-full", "cookie-v1-swapped-a", "cookie-v1-swapped-b"} {
		p := loadSample(t, name)
		wantShown(t, name, p)
		if again := load(t, save(t, p)); !reflect.DeepEqual(again.Plays, loadSample(t, name).Plays) {
			t.Errorf("%s has %d games after a save", name, len(again.Plays))
		} else {
			wantShown(t, name, again)
		}
	}
}

func TestAnUnwinnableGameInAReleasedCookieIsNotCountedAgain(t *testing.T) {
	for name, played := range map[string]int{"cookie-v1-full": 170, "cookie-v1-swapped-b": 23} {
		p := loadSample(t, name)
		turn := p.Open(judge.NewBoard(game.Classic().BoardID(42)), sampleTime)
		for dir := range game.Route(strings.Repeat("DU", 8)).Steps() {
			if err := turn.Move(dir); err != nil {
				t.Fatal(err)
			}
		}
		if got := p.Record.Totals().Played; got != played || turn.Replay() || !turn.Game.Over() {
			t.Errorf("%s: %d games after attempt %d, want %d", name, got, turn.Number, played)
		}
	}
}

// The two had 18 games when they swapped backups, and then played three and five more.
func TestBrowsersThatHadSwappedBackupsCountNoGameTwice(t *testing.T) {
	a, b := loadSample(t, "cookie-v1-swapped-a"), loadSample(t, "cookie-v1-swapped-b")
	a.Restore(b.Backup())
	b.Restore(a.Backup())
	if got := a.Record.Totals(); got != b.Record.Totals() || got.WinCount != (record.WinCount{Played: 23, Won: 9}) {
		t.Errorf("one has %+v, and the other %+v", got, b.Record.Totals())
	}
}

func TestABackupFromBeforeTheUpgradeAddsNothingToItsOwnCookie(t *testing.T) {
	code, err := os.ReadFile("../../game/codec/testdata/backup-v1-full")
	if err != nil {
		t.Fatal(err)
	}
	backup, err := codec.DecodeBackup(string(code), sampleTime)
	if err != nil {
		t.Fatal(err)
	}
	p := loadSample(t, "cookie-v1-full")
	p.Restore(backup)
	wantShown(t, "cookie-v1-full", p)
}
