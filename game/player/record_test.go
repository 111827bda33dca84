package player_test

import (
	"testing"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/game/solver"
)

var board42 = game.Classic().BoardID(42)

// After this many classic games, no earlier one is still saved.
const cookieFull = player.MaxPlays

func TestAnUnwinnableGameCountsOnceAndOutlastsEviction(t *testing.T) {
	b := newWorld(t).newBrowser()
	b.walk(board42, pace(22))
	b.wantPlayed(0)
	b.walk(board42, pace(2))
	b.wantPlayed(1)
	if b.open(board42).Replay() {
		t.Error("the game is no longer a first attempt")
	}
	b.walk(board42, pace(16))
	b.act(board42, (*player.Turn).Retry)
	b.wantPlayed(1)

	other := b.newBoard()
	b.walk(other, pace(24))
	b.lose(cookieFull).wantPlayed(2 + cookieFull)
	b.wantEvictedReplay(board42)
	b.wantEvictedReplay(other)
}

func TestAWalkThatLeavesAGameUnwinnableCountsIt(t *testing.T) {
	b := newWorld(t).newBrowser()
	b.walk(board42, pace(22)+"DD")
	b.wantPlayed(0)
	b.act(board42, func(turn *player.Turn) error { return turn.Walk(game.Start()) })
	b.wantPlayed(1)
}

func TestADailyIsLostHoweverItsFirstAttemptEnds(t *testing.T) {
	for name, lose := range map[string]func(*browser, game.BoardID){
		"unwinnable": func(b *browser, board game.BoardID) { b.walk(board, pace(24)) },
		"given up":   func(b *browser, board game.BoardID) { b.walk(board, "D"); b.act(board, (*player.Turn).Retry) },
		"used up": func(b *browser, board game.BoardID) {
			b.act(board, func(turn *player.Turn) error { return turn.TryFrom("D") })
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newWorld(t).newBrowser()
			b.win(daily(b.today()))
			b.nextDay()
			lose(b, daily(b.today()))
			b.wantDay(b.today(), record.Lost)
			b.wantStreak(0)
		})
	}
}

func TestADailyAndAJourneyBoardStaySpentForYears(t *testing.T) {
	b := newWorld(t).newBrowser()
	first := b.today()
	b.win(daily(first))
	b.win(deal.Journey[0])
	b.walk(deal.Journey[1], pace(deal.Journey[1].Kind().MaxMoves()))
	for range 400 {
		b.nextDay()
		b.win(daily(b.today()))
		b.lose(1)
	}
	b.wantDay(first, record.Win(3, true))
	b.wantStreak(401)
	for _, board := range []game.BoardID{daily(first), deal.Journey[0], deal.Journey[1]} {
		b.wantEvictedReplay(board)
		b.win(board)
	}
	b.wantPlayed(803)
	if stars := b.load().Record.Journey.At(2).Stars(); stars != 3 {
		t.Errorf("the replay earned %d stars on the journey", stars)
	}
}

func TestRestoresAddUp(t *testing.T) {
	w := newWorld(t)
	a12 := w.newBrowser().lose(12)

	b := w.newBrowser().lose(80)
	b.restore(a12.backup())
	b.wantPlayed(92)

	b, a111 := w.newBrowser().lose(50), w.newBrowser().lose(111)
	for range 3 {
		b.restore(a111.backup())
		b.wantPlayed(161)
	}

	b = w.newBrowser().lose(4)
	b.restore(a12.backup())
	b.restore(w.newBrowser().lose(2).backup())
	b.wantPlayed(18)

	b = w.newBrowser().lose(4)
	b.restore(a12.backup())
	a12.restore(b.lose(150).backup())
	a12.wantPlayed(166)
}

func TestAStreakKeptInTwoBrowsersIsOne(t *testing.T) {
	w := newWorld(t)
	a, b := w.newBrowser(), w.newBrowser()
	for range 80 {
		w.nextDay()
		if weekday := w.now.Weekday(); weekday == time.Saturday || weekday == time.Sunday {
			b.win(daily(w.today()))
		} else {
			a.win(daily(w.today()))
		}
	}
	a.restore(b.backup())
	a.wantStreak(80)
	if best := a.load().Record.BestStreak; best != 80 {
		t.Errorf("the best streak is %d", best)
	}
}

func TestAnOldBackupPushesOutNoRecentBoard(t *testing.T) {
	b := newWorld(t).newBrowser().lose(100)
	old := b.backup()
	b.lose(100).walk(board42, pace(40))
	b.restore(old)
	b.lose(cookieFull).wantEvictedReplay(board42)
}

func TestUndoTakesOutOnlyWhatWasRestored(t *testing.T) {
	w := newWorld(t)
	a, b, c := w.newBrowser().lose(10), w.newBrowser().lose(1), w.newBrowser().lose(100)
	a.change(func(p *player.Player) { p.Name, p.Chosen = "Ana", solver.Hard })
	a.win(daily(w.today()))
	b.restore(c.backup())
	undo := b.restore(a.backup())
	b.lose(2).wantPlayed(114)
	redo := b.restore(undo)
	b.wantPlayed(103)
	b.wantStreak(1)
	if p := b.load(); p.Name != "" || p.Level() != solver.Easy {
		t.Errorf("the name is %q and the level %q", p.Name, p.Level())
	}
	b.restore(redo)
	b.wantPlayed(114)

	a.restore(undo) // Anywhere else it is an ordinary backup, and one with no name leaves yours.
	a.wantPlayed(112)
	if p := a.load(); p.Name != "Ana" || p.Level() != solver.Hard {
		t.Errorf("the name is %q and the level %q", p.Name, p.Level())
	}
}

func TestUndoCountsNoRetiredTallyTwice(t *testing.T) {
	w := newWorld(t)
	b := w.newBrowser().lose(1)
	for range record.MaxTallies - 1 {
		b.restore(w.newBrowser().lose(1).backup())
	}
	b.restore(b.restore(w.newBrowser().lose(5).backup()))
	b.wantPlayed(record.MaxTallies)
}

func TestTotalsStayExactWhenALaptopIsClearedEveryWeek(t *testing.T) {
	w := newWorld(t)
	phone, played := w.newBrowser().lose(20), 20
	for week := range 104 {
		laptop := w.newBrowser()
		laptop.restore(phone.backup())
		laptop.wantPlayed(played)
		laptop.lose(1 + week%3)
		phone.lose(1).restore(laptop.backup())
		played += 2 + week%3
		phone.wantPlayed(played)
	}
}

func TestALevelIsRememberedOnceOneHasBeenNamed(t *testing.T) {
	var p player.Player
	for _, c := range []struct {
		level          solver.Level
		named, changed bool
		want           solver.Level
	}{
		{deal.AnyLevel, false, false, solver.Easy},
		{solver.Hard, true, true, solver.Hard},
		{solver.Hard, true, false, solver.Hard},
		{deal.AnyLevel, false, true, deal.AnyLevel},
	} {
		if changed := p.RememberLevel(c.level, c.named); changed != c.changed || p.Level() != c.want {
			t.Errorf("%+v: the level is %q, and changed is %v", c, p.Level(), changed)
		}
	}
}

func TestARestoreMakesAnUnfinishedGameAReplayOnlyIfItsBoardIsSpent(t *testing.T) {
	w := newWorld(t)
	a, b, other := w.newBrowser(), w.newBrowser(), w.newBoard()
	a.walk(board42, pace(40))
	b.walk(board42, "D")
	b.walk(other, "D")
	b.restore(a.backup())
	if turn := b.open(board42); !turn.Replay() || turn.Route != "D" || b.open(other).Replay() {
		t.Errorf("%+v", b.load().Plays)
	}
}

func TestAResultKeepsTheTagThatItWasSentUnder(t *testing.T) {
	w := newWorld(t)
	a, b := w.newBrowser(), w.newBrowser()
	b.walk(board42, pace(40))
	sent, _ := b.open(board42).Challenge()
	b.restore(a.backup())
	again, _ := b.open(board42).Challenge()
	if p := b.load(); again != sent || p.Tag != a.load().Tag || !p.Sent(board42, sent) {
		t.Errorf("%+v is now sent as %+v, by %+v", sent, again, p)
	}
}
