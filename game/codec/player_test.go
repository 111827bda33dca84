package codec

import (
	"reflect"
	"slices"
	"testing"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/game/solver"
)

// somePlayer has a value in every part of the payload.
func somePlayer() *player.Player {
	attempt := judge.Attempt{Route: "DDRDRR", Hints: 1, Number: 2}
	large, _ := game.Preset("large")
	play := player.Play{
		BoardID: large.BoardID(42), Attempt: attempt, First: attempt, Hinted: 2, Rival: judge.Challenge{Attempt: attempt, Sender: 7, Name: "Ana"},
		OnTime: true, Resumed: true, Recorded: true, Sender: 8,
	}
	play.Flags.Add(game.Cell{Row: 9, Col: 1})
	play.Hit.Add(game.Cell{Row: 3, Col: 3})
	play.Marks.Add(game.Cell{Row: 2, Col: 8})
	p := &player.Player{
		Plays:  []player.Play{play, {BoardID: game.Classic().BoardID(1), Attempt: judge.Attempt{Route: "D", Number: 1}}},
		Chosen: solver.Hard, Name: "Bo", NameAsked: true, Tag: 9, OtherTags: []int{3, 4},
	}
	tally := record.Tally{IDs: []record.ID{3, 9}, Totals: record.Totals{FewestClean: 20}}
	for i, count := range tally.Counts() {
		*count = 200 - i
	}
	p.Record = record.Record{
		Tallies:    record.Tallies{Own: record.LastBrowserID, All: []record.Tally{tally}, Retired: []record.Retired{{ID: 5, Played: 6, IntoOwn: true}}},
		Days:       record.Days{KeptFrom: 16_000, RunBefore: 2},
		BestStreak: 4, Journey: record.Journey{record.Unplayed, record.Lost, 9: record.Win(3, false)}, Lessons: 3,
		Spent: record.Spent{1, 1 << 31}, Chart: record.Chart{{Date: 20_000, Wins: 1, OverPar: -2}, {Date: 20_003, Wins: 2, OverPar: 70}},
	}
	for i, date := range []deal.Day{deal.FirstDaily, 20_000, 20_001, 20_002, 20_007, 20_008, 20_100} {
		p.Record.Days.Improve(date, record.Outcome(1+i))
	}
	return p
}

func TestEveryPartComesBack(t *testing.T) {
	if got, err := DecodePlayer(EncodePlayer(somePlayer())); err != nil || !reflect.DeepEqual(got, somePlayer()) {
		t.Errorf("got  %+v, %v\nwant %+v", got, err, somePlayer())
	}
}

func TestAnUnknownSectionIsWrittenBack(t *testing.T) {
	payload := appendSection(EncodePlayer(somePlayer()), 99, []byte("a section from a later release"))
	if got, err := DecodePlayer(payload); err != nil || !slices.Equal(EncodePlayer(got), payload) {
		t.Errorf("% x opened as %+v, %v", payload, got, err)
	}
}

func TestMissingFieldsReadAsZero(t *testing.T) {
	if got, err := DecodePlayer(appendSection([]byte{payloadVersion}, profileSection, appendInts(nil, 5))); err != nil || !reflect.DeepEqual(got, &player.Player{Tag: 5}) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestAnotherVersionOrACutSectionIsAnError(t *testing.T) {
	whole := EncodePlayer(somePlayer())
	for _, payload := range [][]byte{nil, {payloadVersion + 1}, whole[:10]} {
		if _, err := DecodePlayer(payload); err == nil {
			t.Errorf("% x was accepted", payload)
		}
	}
}

func TestOneDateFrom2020CostsAFewBytes(t *testing.T) {
	var p player.Player
	p.Record.Days.Improve(deal.Changeover, record.Lost)
	before := len(EncodePlayer(&p))
	p.Record.Days.Improve(deal.FirstDaily, record.Lost)
	if cost := len(EncodePlayer(&p)) - before; cost > 6 {
		t.Errorf("it costs %d bytes", cost)
	}
}

func FuzzDecode(f *testing.F) {
	for _, p := range []*player.Player{{}, somePlayer()} {
		f.Add(EncodePlayer(p))
	}
	f.Add([]byte{payloadVersion, playSection, 0xff, 0xff, 0xff, 0xff, 0xff})
	f.Fuzz(func(t *testing.T, payload []byte) {
		p, _, err := readPayload(payload) // Only a cookie that we signed is converted with its games.
		if err != nil {
			return
		}
		written := EncodePlayer(p)
		if again, err := DecodePlayer(written); err != nil || !slices.Equal(EncodePlayer(again), written) {
			t.Errorf("% x opened as %+v, then as %+v, %v", payload, p, again, err)
		}
	})
}
