package codec

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/game/solver"
)

var now = time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)

func TestWhatNoPlayerCouldHaveIsDamaged(t *testing.T) {
	for name, spoil := range map[string]func(*player.Player){
		"a game":       func(p *player.Player) { p.Plays = somePlayer().Plays },
		"a long name":  func(p *player.Player) { p.Name = strings.Repeat("a", 99) },
		"a huge count": func(p *player.Player) { p.Record.Tallies.All[0].Played = record.MaxCount + 1 },
		"too many tallies": func(p *player.Player) {
			p.Record.Tallies.All = append(largestPlayer().Record.Tallies.All, p.Record.Tallies.All...)
		},
		"too many boards":   func(p *player.Player) { p.Record.Spent = make(record.Spent, mostSpent+1) },
		"a future streak":   func(p *player.Player) { p.Record.Days.Improve(deal.DayAt(now)+9, record.Win(3, true)) },
		"a future chart":    func(p *player.Player) { p.Record.Chart[1].Date = deal.DayAt(now) + 9 },
		"no day to be kept": func(p *player.Player) { p.Record.Days = record.Days{KeptFrom: 40_000} },
	} {
		p := somePlayer().Backup()
		if _, err := DecodeBackup(EncodeBackup(p), now); err != nil {
			t.Fatal(err)
		}
		spoil(p)
		if _, err := DecodeBackup(EncodeBackup(p), now); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheReleasedBackupWithTalliesOpens(t *testing.T) {
	p := sampleBackup(t, "backup-v1-tallies")
	r, totals := p.Record, p.Record.Totals()
	if p.Name != "Zoë" || p.Chosen != solver.Expert || len(r.Tallies.All) != 2 || totals.Played != 6 || totals.ByLevel[3].Won != 2 ||
		r.Journey.At(49).Stars() != 3 || !r.Lessons.Finished(6) || !r.Days.At(deal.FirstDaily+1).Late() || !r.HasSpent(game.Classic().BoardID(7)) {
		t.Errorf("%+v", p)
	}
}

// The checksum would turn nearly every input away, so this fuzzes what it seals.
func FuzzRestore(f *testing.F) {
	f.Add(EncodePlayer(somePlayer().Backup()))
	for _, name := range []string{"backup-v1", "backup-v1-achievements", "backup-v1-full", "backup-v1-tallies"} {
		code, _ := os.ReadFile("testdata/" + name)
		body, err := unseal(backupPurpose, string(code))
		if err != nil {
			f.Fatal(err)
		}
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		backup, err := DecodeBackup(seal(backupPurpose, body), now)
		if err != nil {
			return
		}
		p := somePlayer()
		p.Restore(backup)
		Shrink(p, now)
		_, unsaved := DecodePlayer(EncodePlayer(p))
		if _, err := DecodeBackup(EncodeBackup(p.Backup()), now); err != nil || unsaved != nil || len(EncodePlayer(p)) > payloadLimit {
			t.Errorf("after restoring % x, the player does not save or back up: %v, %v", body, unsaved, err)
		}
	})
}
