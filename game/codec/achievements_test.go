package codec

import (
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
)

// someAchievements has days from the last of a span, and sometimes boards that only a later release knows.
func someAchievements(random *rand.Rand, span int) player.Achievements {
	a := player.Achievements{Days: map[deal.Day]int{}, Journey: map[int]int{}, Lessons: random.IntN(64)}
	for range random.IntN(2 * span) {
		a.Days[deal.Changeover-deal.Day(random.IntN(span))] = random.IntN(judge.MaxStars + 1)
	}
	boards := []int{len(deal.Journey), storedJourneyBoards}[random.IntN(2)]
	for range random.IntN(100) {
		a.Journey[1+random.IntN(boards)] = 1 + random.IntN(judge.MaxStars)
	}
	return a
}

func TestAchievementsComeBackWithTheLatest64Days(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		want := someAchievements(random, 1+random.IntN(100))
		got, err := DecodePlayer(EncodePlayer(&player.Player{Achievements: want}))
		latest := largestKey(want.Days)
		maps.DeleteFunc(want.Days, func(day deal.Day, _ int) bool { return latest-day >= 64 })
		if err != nil || !maps.Equal(got.Days, want.Days) || !maps.Equal(got.Journey, want.Journey) || got.Lessons != want.Lessons {
			t.Fatalf("%+v opened as %+v, %v", want, got, err)
		}
	}
}

// The sample came from a real server. It must open in every release.
func TestTheReleasedAchievementsOpen(t *testing.T) {
	code, err := os.ReadFile("testdata/backup-v1-achievements")
	if err != nil {
		t.Fatal(err)
	}
	later := now.AddDate(0, 0, 4)
	p, err := DecodeBackup(string(code), later)
	if err != nil {
		t.Fatal(err)
	}
	day := deal.DayAt(later)
	want := player.Achievements{Days: map[deal.Day]int{day - 2: 0, day: 3}, Journey: map[int]int{1: 3, 2: 1}, Lessons: 0b11}
	if !reflect.DeepEqual(p.Achievements, want) {
		t.Errorf("%+v", p.Achievements)
	}
}

func TestAllAchievementsTogetherTakeUnder40Bytes(t *testing.T) {
	a := player.Achievements{Days: map[deal.Day]int{}, Journey: map[int]int{}, Lessons: 63}
	for age := range deal.Day(storedDays) {
		a.Days[deal.Changeover-age] = judge.MaxStars
	}
	for i := range deal.Journey {
		a.Journey[i+1] = judge.MaxStars
	}
	if size := len(EncodePlayer(&player.Player{Achievements: a})) - len(EncodePlayer(&player.Player{})); size >= 40 {
		t.Errorf("they take %d bytes", size)
	}
}

func withAchievements(fields []byte) []byte {
	return appendRecord([]byte{payloadVersion}, achievementsRecord, fields)
}

func TestImpossibleAchievementsAreDamaged(t *testing.T) {
	head := func(latest int) []byte { return appendInts(nil, 0, latest) }
	ones := func(n int) []int { return slices.Repeat([]int{1}, n) }
	for name, fields := range map[string][]byte{
		"too many days":      appendDigits(head(20_000), ones(storedDays+1), dayBase),
		"a day before 1970":  appendDigits(head(3), ones(4), dayBase),
		"too many boards":    appendDigits(appendDigits(head(0), nil, dayBase), ones(storedJourneyBoards+1), journeyBase),
		"days that stop":     append(head(20_000), 9, 1),
		"a date past all":    head(1 << 30),
		"a number that ends": {0x80},
	} {
		if p, err := DecodePlayer(withAchievements(fields)); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s opened as %+v, %v", name, p, err)
		}
	}
}

func TestADamagedRecordIsRefusedOrOpensTheSameWayAgain(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 2000 {
		fields := encodeAchievements(new(someAchievements(random, storedDays)))
		fields[random.IntN(len(fields))] = byte(random.IntN(256))
		fields = fields[:random.IntN(len(fields)+1)]
		p, err := DecodePlayer(withAchievements(fields))
		if err != nil {
			continue
		}
		if again, err := DecodePlayer(EncodePlayer(p)); err != nil || !reflect.DeepEqual(again, p) {
			t.Fatalf("% x opened as %+v, then as %+v, %v", fields, p, again, err)
		}
	}
}
