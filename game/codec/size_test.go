package codec

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/record"
)

var farFuture = time.Date(2099, time.December, 31, 12, 0, 0, 0, time.UTC)

// largestPlayer has every part of the record at the limit that a backup is held to.
func largestPlayer() *player.Player {
	p := &player.Player{Name: strings.Repeat("é", 24), Tag: player.MaxTag, OtherTags: slices.Repeat([]int{player.MaxTag - 1}, player.MaxOtherTags)}
	r := &p.Record
	r.Tallies.Own, r.BestStreak, r.Lessons, r.Days.RunBefore = record.LastBrowserID, record.MaxCount, 1<<30-1, record.MaxCount
	for i := range record.ID(record.MaxTallies) {
		tally := record.Tally{Totals: record.Totals{FewestClean: 40}}
		for j := range record.ID(record.MaxTallyIDs) {
			tally.IDs = append(tally.IDs, 1<<20+i*record.MaxTallyIDs+j)
		}
		for _, count := range tally.Counts() {
			*count = record.MaxCount
		}
		r.Tallies.All = append(r.Tallies.All, tally)
	}
	r.Tallies.All[record.MaxTallies-1].IDs = []record.ID{r.Tallies.Own}
	for i := range record.ID(record.MaxRetired) {
		r.Tallies.Retired = append(r.Tallies.Retired, record.Retired{ID: record.FirstBrowserID + i, Played: record.MaxCount})
	}
	// Long gaps take the most bytes, and the rest of the pages follow them in one run.
	for i := range deal.Day(25) {
		r.Days.Improve(deal.FirstDaily+i*130*record.PageLength, record.Lost)
	}
	for date := deal.DayAt(farFuture); len(r.Days.Pages) < 222; date -= record.PageLength {
		r.Days.Improve(date, record.Lost)
	}
	r.Journey.Improve(mostJourneyBoards, record.Lost)
	r.Spent = make(record.Spent, mostSpent)
	for i := range deal.Day(record.MaxChartDays) {
		r.Chart.Add(record.ChartDay{Date: deal.FirstDaily + 200*i, Wins: record.MaxCount, OverPar: 200 * record.MaxCount})
	}
	return p
}

// largestPlay has the longest routes, the highest numbers and a note in the last cells.
func largestPlay(seed uint32) player.Play {
	kind, _ := game.NewKind(20, 20, 30, 200)
	attempt := judge.Attempt{Route: game.Route(strings.Repeat("DRUL", 50)), Hints: 200, Number: 9999}
	play := player.Play{
		BoardID: kind.BoardID(math.MaxUint32 - seed), Attempt: attempt, First: attempt, Hinted: 99, Sender: player.MaxTag,
		Rival: judge.Challenge{Attempt: judge.Attempt{Route: attempt.Route, Hints: 1<<30 - 1, Number: 1<<30 - 1}, Sender: 1<<30 - 1, Name: strings.Repeat("é", 24)},
	}
	play.Hit.Add(kind.Goal())
	play.Flags.Add(kind.Goal())
	play.Marks.Add(kind.Goal().Step(game.Left))
	return play
}

func TestTheLargestRecordSavesWithTheGameBeingPlayed(t *testing.T) {
	p, want := largestPlayer(), largestPlayer().Record
	if _, err := DecodeBackup(EncodeBackup(p), farFuture); err != nil || want.Days.KeptFrom != 0 {
		t.Fatalf("this is not the largest record: %v, with days from %v", err, want.Days.KeptFrom)
	}
	for seed := range uint32(10) {
		p.Plays = append(p.Plays, largestPlay(seed))
	}
	p.Unknown = string(appendSection(nil, 99, make([]byte, 500)))
	Shrink(p, farFuture)
	payload := EncodePlayer(p)
	got, err := DecodePlayer(payload)
	if err != nil || len(payload) > payloadLimit || got.Plays[0].Attempt != largestPlay(0).Attempt {
		t.Fatalf("a payload of %d bytes: %v", len(payload), err)
	}
	got.Record.Spent, got.Record.Chart, want.Spent, want.Chart = nil, nil, nil, nil // Eviction may shorten these two.
	if !reflect.DeepEqual(got.Record, want) {
		t.Errorf("got  %+v\nwant %+v", got.Record, want)
	}
	undo := largestPlayer()
	if EncodeUndo(p, undo, farFuture); len(EncodePlayer(undo)) > undoLimit {
		t.Errorf("the link to undo has a payload of %d bytes", len(EncodePlayer(undo)))
	}
}

func TestSpentBoardsGoBeforeTheEighthGame(t *testing.T) {
	p := &player.Player{Record: record.Record{Spent: make(record.Spent, mostSpent)}}
	for seed := range uint32(20) {
		p.Plays = append(p.Plays, largestPlay(seed))
	}
	Shrink(p, farFuture)
	if spent := len(p.Record.Spent); len(p.Plays) != 8 || spent == 0 || spent == mostSpent {
		t.Errorf("%d games and %d spent boards are left", len(p.Plays), spent)
	}
}

// BenchmarkCookie reports the payload's bytes by part, and the games that it still holds, for a
// player who wins each day's daily and one other classic board, and has finished the journey.
func BenchmarkCookie(b *testing.B) {
	for name, days := range map[string]int{"one-year": 365, "five-years": 5*365 + 1} {
		b.Run(name, func(b *testing.B) {
			p := playEveryDay(b, days)
			for b.Loop() {
				if _, err := DecodePlayer(EncodePlayer(p)); err != nil {
					b.Fatal(err)
				}
			}
			sizes := map[int]int{}
			for r := (&reader{data: EncodePlayer(p)[1:]}); r.more(); {
				before, section := len(r.data), r.int()
				r.bytes()
				sizes[section] += before - len(r.data)
			}
			for section, part := range map[int]string{
				playSection: "games", profileSection: "profile", tallySection: "tally", daysSection: "days",
				progressSection: "journey", spentSection: "spent", chartSection: "chart",
			} {
				b.ReportMetric(float64(sizes[section]), part+"-B")
			}
			b.ReportMetric(float64(len(p.Plays)), "games")
		})
	}
}

func playEveryDay(b *testing.B, days int) *player.Player {
	p, now := &player.Player{Name: "Zoë", Tag: player.MaxTag}, deal.Changeover.Time()
	p.Record.Tallies.Own = record.LastBrowserID
	win := func(id game.BoardID) {
		turn := p.Open(judge.NewBoard(id), now)
		for dir := range turn.Board.ParRoute.Steps() {
			if err := turn.Move(dir); err != nil {
				b.Fatal(err)
			}
		}
		Shrink(p, now)
	}
	for _, board := range deal.Journey {
		win(board)
	}
	for seed := uint32(10_000_000); days > 0; seed++ {
		if board := game.Classic().BoardID(seed); judge.NewBoard(board).Par > 0 {
			now, days = now.AddDate(0, 0, 1), days-1
			daily, _ := deal.Daily(deal.DayAt(now))
			win(daily)
			win(board)
		}
	}
	return p
}
