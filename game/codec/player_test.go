package codec

import (
	"reflect"
	"slices"
	"testing"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/solver"
)

// somePlayer has a value in every part of the payload.
func somePlayer() *player.Player {
	attempt := judge.Attempt{Route: "DDRDRR", Hints: 1, Number: 2}
	play := player.Play{BoardID: game.Classic().Board(42), Attempt: attempt, First: attempt, Rival: judge.Challenge{Attempt: attempt, Sender: 7, Name: "Ana"}, Replaced: true, Sender: 8}
	play.Flags.Add(game.Cell{Row: 9, Col: 1})
	play.Marks.Add(game.Cell{Row: 2, Col: 8})
	return &player.Player{
		Plays: []player.Play{play}, Chosen: solver.Hard, Name: "Bo", NameAsked: true, Tag: 9,
		Stats:   player.Stats{Clean: 1, Stars: [3]int{1, 2, 3}, CountsStars: true, Progress: []player.WinGroup{{Day: 20_000, Wins: 1, Moves: 20, Par: 18}}},
		Dailies: player.Dailies{Latest: 20_000, Begun: 3, Won: 1, Lost: 2, Best: 1},

		Achievements: player.Achievements{Days: map[deal.Day]int{19_999: 0, 20_000: 3}, Journey: map[int]int{2: 1}, Lessons: 3},
	}
}

func TestWhatALaterReleaseAddsIsCarriedThrough(t *testing.T) {
	p := somePlayer()
	payload := appendRecord([]byte{payloadVersion}, playRecord, append(encodePlay(&p.Plays[0]), 7, 8, 9))
	payload = appendRecord(payload, statsRecord, append(encodeStats(&p.Stats), 1))
	payload = appendRecord(payload, dailiesRecord, append(encodeDailies(&p.Dailies), 2))
	payload = appendRecord(payload, choicesRecord, append(encodeChoices(p), 3))
	payload = appendRecord(payload, spentRecord, nil)
	payload = appendRecord(payload, achievementsRecord, append(encodeAchievements(&p.Achievements), 4))
	payload = appendRecord(payload, 99, []byte("a record from a later release"))
	got, err := DecodePlayer(payload)
	if err != nil || got.Plays[0].Attempt != p.Plays[0].Attempt || !slices.Equal(EncodePlayer(got), payload) {
		t.Errorf("% x opened as %+v, %v, and was written as % x", payload, got, err, EncodePlayer(got))
	}
}

func TestMissingFieldsReadAsZero(t *testing.T) {
	if got, err := DecodePlayer(appendRecord([]byte{payloadVersion}, statsRecord, appendInts(nil, 5))); err != nil || !reflect.DeepEqual(got.Stats, player.Stats{WinCount: player.WinCount{Played: 5}}) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestAnotherVersionOrACutRecordIsAnError(t *testing.T) {
	whole := EncodePlayer(somePlayer())
	for _, payload := range [][]byte{nil, {payloadVersion + 1}, whole[:10]} {
		if _, err := DecodePlayer(payload); err == nil {
			t.Errorf("% x was accepted", payload)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, p := range []*player.Player{{}, somePlayer()} {
		f.Add(EncodePlayer(p))
	}
	f.Add([]byte{payloadVersion, playRecord, 0xff, 0xff, 0xff, 0xff, 0xff})
	f.Fuzz(func(t *testing.T, payload []byte) {
		p, err := DecodePlayer(payload)
		if err != nil {
			return
		}
		if again, err := DecodePlayer(EncodePlayer(p)); err != nil || !reflect.DeepEqual(again, p) {
			t.Errorf("% x opened as %+v, then as %+v, %v", payload, p, again, err)
		}
	})
}
