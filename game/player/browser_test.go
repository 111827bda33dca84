package player_test

import (
	"strings"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/record"
)

var boards = judge.NewCache()

// A world is some browsers that share a clock.
type world struct {
	t        testing.TB
	now      time.Time
	browsers int
	seeds    uint32
}

func newWorld(t testing.TB) *world {
	return &world{t: t, now: deal.Changeover.Time().Add(12 * time.Hour), seeds: 5_000_000}
}

func (w *world) today() deal.Day { return deal.DayAt(w.now) }

func (w *world) nextDay() { w.now = w.now.AddDate(0, 0, 1) }

// newBoard is a classic board that nobody has played.
func (w *world) newBoard() game.BoardID {
	w.seeds++
	return game.Classic().BoardID(w.seeds)
}

func daily(date deal.Day) game.BoardID {
	board, _ := deal.Daily(date)
	return board
}

// A browser keeps nothing but its cookie's payload, as a real one does.
type browser struct {
	*world
	payload []byte
}

func (w *world) newBrowser() *browser {
	w.browsers++
	p := &player.Player{Tag: w.browsers}
	p.Record.Tallies.Own = record.LastBrowserID - record.ID(w.browsers)
	return &browser{w, codec.EncodePlayer(p)}
}

func (b *browser) load() *player.Player {
	b.t.Helper()
	p, err := codec.DecodePlayer(b.payload)
	if err != nil {
		b.t.Fatal(err)
	}
	return p
}

// change loads the player, changes them and saves them, as one POST does.
func (b *browser) change(apply func(*player.Player)) {
	p := b.load()
	apply(p)
	codec.Shrink(p, b.now)
	b.payload = codec.EncodePlayer(p)
}

func (b *browser) open(board game.BoardID) *player.Turn {
	return b.load().Open(boards.Get(board), b.now)
}

func (b *browser) act(board game.BoardID, action func(*player.Turn) error) {
	b.t.Helper()
	b.change(func(p *player.Player) {
		if err := action(p.Open(boards.Get(board), b.now)); err != nil {
			b.t.Fatalf("board %v: %v", board, err)
		}
	})
}

func (b *browser) walk(board game.BoardID, route game.Route) {
	b.t.Helper()
	b.act(board, func(turn *player.Turn) error {
		for dir := range route.Steps() {
			if err := turn.Move(dir); err != nil {
				return err
			}
		}
		return nil
	})
}

// pace goes to and fro in the clear corner.
func pace(moves int) game.Route { return game.Route(strings.Repeat("DU", moves)[:moves]) }

func (b *browser) win(board game.BoardID) { b.walk(board, boards.Get(board).ParRoute) }

// lose plays some boards that nobody has played, until their moves run out.
func (b *browser) lose(games int) *browser {
	for range games {
		b.walk(b.newBoard(), pace(40))
	}
	return b
}

func (b *browser) backup() string { return codec.EncodeBackup(b.load().Backup()) }

// restore returns the code that undoes it.
func (b *browser) restore(code string) (undo string) {
	b.t.Helper()
	backup, err := codec.DecodeBackup(code, b.now)
	if err != nil {
		b.t.Fatal(err)
	}
	b.change(func(p *player.Player) {
		undo = codec.EncodeUndo(p, p.Backup(), b.now)
		p.Restore(backup)
	})
	return undo
}

func (b *browser) wantPlayed(want int) {
	b.t.Helper()
	if got := b.load().Record.Totals().Played; got != want {
		b.t.Errorf("%d games played, want %d", got, want)
	}
}

func (b *browser) wantStreak(want int) {
	b.t.Helper()
	if got, _ := b.load().Record.Days.Streak(b.now); got != want {
		b.t.Errorf("a streak of %d, want %d", got, want)
	}
}

func (b *browser) wantDay(date deal.Day, want record.Outcome) {
	b.t.Helper()
	if got := b.load().Record.Days.At(date); got != want {
		b.t.Errorf("%v has the outcome %d, want %d", date, got, want)
	}
}

func (b *browser) wantEvictedReplay(board game.BoardID) {
	b.t.Helper()
	if turn := b.open(board); turn.Route != "" || !turn.Replay() {
		b.t.Errorf("board %v opens as attempt %d at %q, want a replay at the start", board, turn.Number, turn.Route)
	}
}
