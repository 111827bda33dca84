package player_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/game/solver"
)

// An event is an attempt that was decided.
type event struct {
	judge.Score
	board  judge.Profile
	onTime bool
}

// A ledger is the plain list of the events that one browser has made or been told of.
type ledger map[*event]bool

func (l ledger) hasPlayed(board game.BoardID) bool {
	for e := range l {
		if e.board.ID == board {
			return true
		}
	}
	return false
}

// expected is what a ledger says that the record must hold.
type expected struct {
	totals  record.Totals
	stars   map[deal.Day]int // A lost day has 0.
	onTime  map[deal.Day]bool
	journey map[int]int
}

func (l ledger) expect() expected {
	want := expected{stars: map[deal.Day]int{}, onTime: map[deal.Day]bool{}, journey: map[int]int{}}
	for e := range l {
		if n := e.board.Journey; n != 0 {
			want.journey[n] = max(want.journey[n], e.Stars)
		}
		if date := e.board.Date; date != 0 && !e.Replay {
			want.stars[date] = max(want.stars[date], e.Stars)
			want.onTime[date] = want.onTime[date] || e.Won() && e.onTime
		}
		if !e.Replay && e.Moves > 0 {
			count(&want.totals, e)
		}
	}
	return want
}

func count(t *record.Totals, e *event) {
	classic, level := e.board.ID.Kind() == game.Classic(), slices.Index(solver.Levels[:], e.board.Level)
	t.Played++
	if level >= 0 {
		t.ByLevel[level].Played++
	}
	if !e.Won() {
		return
	}
	t.Won++
	if level >= 0 {
		t.ByLevel[level].Won++
		t.Stars[e.Stars-1]++
	}
	if classic {
		t.ClassicWins[(e.Moves-18)/2]++
	}
	if e.Clean() {
		t.Clean++
	}
	if e.Clean() && classic && (t.FewestClean == 0 || e.Moves < t.FewestClean) {
		t.FewestClean = e.Moves
	}
}

// streaks is for noon UTC, when yesterday has ended everywhere. Nobody here plays tomorrow's daily.
func (want expected) streaks(today deal.Day) (streak, best int) {
	run := 0
	for date := deal.Changeover; date <= today; date++ {
		if _, played := want.stars[date]; want.onTime[date] {
			run++
		} else if date < today || played {
			run = 0
		}
		best = max(best, run)
	}
	return run, best
}

// A person plays in one browser, and writes down what happens.
type person struct {
	*browser
	ledger ledger
	random *rand.Rand
	// recent has the last few ordinary boards since a restore, which must all be remembered.
	recent []game.BoardID
}

func (p *person) check() error {
	r, want := p.load().Record, p.ledger.expect()
	if got := r.Totals(); got != want.totals {
		return fmt.Errorf("the totals are %+v, want %+v", got, want.totals)
	}
	for date := deal.Changeover - 400; date <= p.today(); date++ {
		stars, played := want.stars[date]
		if got := r.Days.At(date); got.Played() != played || got.Stars() != stars || got.OnTime() != want.onTime[date] {
			return fmt.Errorf("%v has the outcome %d, want played %v with %d stars", date, got, played, stars)
		}
	}
	for number := 1; number <= len(deal.Journey); number++ {
		if stars, tried := want.journey[number]; r.Journey.At(number).Stars() != stars || r.Journey.At(number).Played() != tried {
			return fmt.Errorf("journey board %d has the outcome %d, want %d stars", number, r.Journey.At(number), stars)
		}
	}
	streak, _ := r.Days.Streak(p.now)
	if wantStreak, wantBest := want.streaks(p.today()); streak != wantStreak || r.BestStreak != wantBest {
		return fmt.Errorf("the streak is %d and the best %d, want %d and %d", streak, r.BestStreak, wantStreak, wantBest)
	}
	return nil
}

func (p *person) chooseBoard() game.BoardID {
	switch n := p.random.IntN(10); {
	case n == 0:
		return daily(p.today() - 2 - deal.Day(p.random.IntN(300)))
	case n <= 2:
		return deal.Journey[p.random.IntN(len(deal.Journey))]
	case n == 3 && len(p.recent) > 0:
		return p.recent[p.random.IntN(len(p.recent))]
	}
	preset, _ := game.Preset([]string{"small", "classic", "dense"}[p.random.IntN(3)])
	board := preset.BoardID(p.newBoard().Seed())
	p.recent = append(p.recent[max(len(p.recent)-40, 0):], board)
	return board
}

// The ways in which an attempt can go.
const (
	flawless = iota
	hinted
	wasteful
	rushed
	outOfMoves
	unwinnable
	givenUp
	resumed
	ways
)

func (p *person) play(id game.BoardID, way int) {
	board, limit := boards.Get(id), id.Kind().MaxMoves()
	attempt := judge.Attempt{Number: 1}
	if p.ledger.hasPlayed(id) {
		attempt.Number = 2
		p.act(id, (*player.Turn).Retry)
	}
	if board.Par == 0 && (way < rushed || way == resumed) {
		way = rushed
	}
	begun := 0
	switch attempt.Route = board.ParRoute; way {
	case hinted:
		attempt.Hints = 1
		p.act(id, (*player.Turn).TakeHint)
	case wasteful:
		attempt.Route = board.After("DU" + board.ParRoute).Route()
	case rushed:
		attempt.Route = board.After(game.Route("DRDRDRDRDRDRDRDRDR")[:2*min(id.Kind().Rows(), id.Kind().Cols(), 10)-2]).Route()
		attempt.Route = board.After(attempt.Route + game.Route(slices.Repeat([]byte("UD"), limit))).Route()
	case outOfMoves:
		attempt.Route = pace(limit)
	case unwinnable:
		attempt.Route = pace(limit - 1)
	case givenUp:
		attempt.Route = "R"
	case resumed:
		begun = 3
		p.act(id, func(turn *player.Turn) error { return turn.TryFrom(board.ParRoute[:begun]) })
		p.ledger[&event{Score: judge.Score{Replay: attempt.Replay()}, board: board.Profile}] = true
		attempt.Number++
	}
	half := begun + p.random.IntN(len(attempt.Route)-begun)
	p.walk(id, attempt.Route[begun:half])
	p.walk(id, attempt.Route[half:])
	if way == givenUp {
		p.act(id, (*player.Turn).Retry)
	}
	e := &event{board.Judge(attempt).Score, board.Profile, board.Date == p.today()}
	if way == resumed {
		e.Stars = 1
	}
	p.ledger[e] = true
}

func (p *person) playADay() {
	if p.random.IntN(10) > 0 {
		p.play(daily(p.today()), max(p.random.IntN(4*ways)-3*ways, 0))
	}
	for range p.random.IntN(3) {
		p.play(p.chooseBoard(), p.random.IntN(ways))
	}
	p.walk(p.newBoard(), pace(p.random.IntN(6))) // A game that is left while it can be won counts for nothing.
}

func TestTheRecordAgreesWithALedger(t *testing.T) {
	type backup struct {
		code   string
		ledger ledger
	}
	for _, browsers := range []int{2, 5} {
		w, random := newWorld(t), rand.New(rand.NewPCG(31, uint64(browsers)))
		var people []*person
		for range browsers {
			people = append(people, &person{browser: w.newBrowser(), ledger: ledger{}, random: random})
		}
		anyone := func() *person { return people[random.IntN(browsers)] }
		var backups []backup
		for range 2 * 365 {
			anyone().playADay()
			if p := anyone(); random.IntN(5) == 0 {
				p.playADay()
				backups = append(backups, backup{p.backup(), maps.Clone(p.ledger)})
			}
			if p := anyone(); random.IntN(4) == 0 && backups != nil {
				b := backups[max(len(backups)-1-random.IntN(2), 0)]
				if random.IntN(3) == 0 {
					b = backups[random.IntN(len(backups))]
				}
				p.restore(b.code)
				maps.Copy(p.ledger, b.ledger)
				p.recent = nil
			}
			for i, p := range people {
				if err := p.check(); err != nil {
					t.Fatalf("browser %d of %d, on %v: %v", i+1, browsers, w.today(), err)
				}
			}
			w.nextDay()
		}
	}
}

func TestNoTotalFallsWhenBrowsersAreClearedAndRestoredEveryWeek(t *testing.T) {
	for seed := range uint64(5) {
		w, random := newWorld(t), rand.New(rand.NewPCG(seed, 31))
		all := []*browser{w.newBrowser(), w.newBrowser(), w.newBrowser()}
		for week := range 104 {
			for i, b := range all {
				before := b.load().Record.Totals()
				if random.IntN(3) > 0 {
					all[i] = w.newBrowser()
					all[i].restore(b.backup())
				}
				all[i].restore(all[random.IntN(len(all))].backup())
				after := all[i].load().Record.Totals()
				for j, count := range after.Counts() {
					if *count < *before.Counts()[j] {
						t.Fatalf("seed %d, week %d: the totals fell from %+v to %+v", seed, week, before, after)
					}
				}
				all[i].lose(random.IntN(3)).win(daily(w.today() - deal.Day(3*week+i)))
			}
		}
	}
}
