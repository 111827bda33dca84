package backup

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"minefield/game/solver"
	"minefield/handlers/internal/calendar"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/session"
	"minefield/handlers/internal/token"
)

var now = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

// The sample came from a real server. It must open in every release.
func TestTheReleasedBackupOpens(t *testing.T) {
	code, err := os.ReadFile("testdata/backup-v1")
	if err != nil {
		t.Fatal(err)
	}
	p, err := Read(string(code), now)
	if err != nil {
		t.Fatal(err)
	}
	if p.Name != "Zoë" || p.Chosen != solver.Hard || p.Stats.Played != 2 || p.Stats.FewestClean != 30 || len(p.Stats.Progress) != 1 || p.Dailies.Streak(now) != 1 {
		t.Errorf("%+v", p)
	}
}

func TestWhatNoPlayerCouldHaveIsDamaged(t *testing.T) {
	for _, p := range []*player.Player{
		{Stats: player.Stats{Played: 1<<30 - 1}},
		{Stats: player.Stats{Progress: make([]player.Stretch, 99)}},
		{Name: strings.Repeat("a", 99)},
		{Dailies: player.Dailies{Latest: calendar.DayOf(now) + 9}},
	} {
		if _, err := Read(Write(p), now); !errors.Is(err, token.ErrDamaged) {
			t.Errorf("%+v: %v", p, err)
		}
	}
}

// The checksum would turn nearly every input away, so this fuzzes what it seals.
func FuzzRead(f *testing.F) {
	f.Add(session.Encode(&player.Player{Name: "Ana", Stats: player.Stats{Played: 3, Progress: []player.Stretch{{Day: 20_000, Wins: 1, Moves: 20, Par: 18}}}}))
	f.Fuzz(func(t *testing.T, body []byte) {
		p, err := Read(token.Seal(purpose, body), now)
		if err != nil {
			return
		}
		code := Write(p)
		if again, err := Read(code, now); err != nil || Write(again) != code || len(code) > 1500 {
			t.Errorf("% x was written as %s: %v", body, code, err)
		}
	})
}
