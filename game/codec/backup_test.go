package codec

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"minefield/game/deal"
	"minefield/game/player"
	"minefield/game/solver"
)

var now = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

// The sample came from a real server. It must open in every release.
func TestTheReleasedBackupOpens(t *testing.T) {
	code, err := os.ReadFile("testdata/backup-v1")
	if err != nil {
		t.Fatal(err)
	}
	p, err := DecodeBackup(string(code), now)
	if err != nil {
		t.Fatal(err)
	}
	if streak, _ := p.Dailies.Streak(now); p.Name != "Zoë" || p.Chosen != solver.Hard || p.Stats.Played != 2 || p.Stats.FewestClean != 30 || len(p.Stats.Progress) != 1 || streak != 1 {
		t.Errorf("%+v", p)
	}
}

func TestWhatNoPlayerCouldHaveIsDamaged(t *testing.T) {
	for _, p := range []*player.Player{
		{Stats: player.Stats{WinCount: player.WinCount{Played: 1<<30 - 1}}},
		{Stats: player.Stats{Progress: make([]player.WinGroup, 99)}},
		{Name: strings.Repeat("a", 99)},
		{Dailies: player.Dailies{Latest: deal.DayAt(now) + 9}},
		{Achievements: player.Achievements{Days: map[deal.Day]int{deal.DayAt(now) + 9: 3}}},
	} {
		if _, err := DecodeBackup(EncodeBackup(p), now); !errors.Is(err, ErrDamaged) {
			t.Errorf("%+v: %v", p, err)
		}
	}
}

// The checksum would turn nearly every input away, so this fuzzes what it seals.
func FuzzDecodeBackup(f *testing.F) {
	f.Add(EncodePlayer(&player.Player{Name: "Ana", Stats: player.Stats{WinCount: player.WinCount{Played: 3}, Progress: []player.WinGroup{{Day: 20_000, Wins: 1, Moves: 20, Par: 18}}}}))
	f.Fuzz(func(t *testing.T, body []byte) {
		p, err := DecodeBackup(seal(backupPurpose, body), now)
		if err != nil {
			return
		}
		code := EncodeBackup(p)
		if again, err := DecodeBackup(code, now); err != nil || EncodeBackup(again) != code || len(code) > 3000 {
			t.Errorf("% x was written as %s: %v", body, code, err)
		}
	})
}
