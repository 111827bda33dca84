package codec

import (
	"maps"
	"math/big"
	"slices"

	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
)

const (
	storedDays = 64
	// This leaves room for the boards that later releases may add to the journey.
	storedJourneyBoards = 512
	// A board's digit is its stars. A day's is 0 if it was not played, and else one more than its stars.
	journeyBase, dayBase = judge.MaxStars + 1, judge.MaxStars + 2
)

// The days carry their own latest date, because an older release moves the dailies'
// record on and leaves this one as it was.
func encodeAchievements(a *player.Achievements) []byte {
	latest := largestKey(a.Days)
	days := make([]int, storedDays)
	for day, stars := range a.Days {
		if age := latest - day; age < storedDays {
			days[age] = stars + 1
		}
	}
	journey := make([]int, largestKey(a.Journey))
	for number, stars := range a.Journey {
		journey[number-1] = stars
	}
	b := appendInts(nil, a.Lessons, int(latest))
	return appendDigits(appendDigits(b, days, dayBase), journey, journeyBase)
}

func readAchievements(r *reader) player.Achievements {
	a := player.Achievements{Lessons: r.int(), Days: map[deal.Day]int{}, Journey: map[int]int{}}
	latest := deal.Day(r.int())
	for age, digit := range r.digits(dayBase, min(storedDays, int(latest))) {
		if digit > 0 {
			a.Days[latest-deal.Day(age)] = digit - 1
		}
	}
	for i, stars := range r.digits(journeyBase, storedJourneyBoards) {
		if stars > 0 {
			a.Journey[i+1] = stars
		}
	}
	if len(a.Days)+len(a.Journey)+a.Lessons == 0 {
		return player.Achievements{} // An empty record means the same as none.
	}
	return a
}

func largestKey[K ~int](m map[K]int) K {
	return slices.Max(append(slices.Collect(maps.Keys(m)), 0))
}

// appendDigits packs digits, the least significant first, into one number.
func appendDigits(b []byte, digits []int, base int) []byte {
	text := []byte{'0'}
	for _, digit := range slices.Backward(digits) {
		text = append(text, '0'+byte(digit))
	}
	number, _ := new(big.Int).SetString(string(text), base) // Every digit is below the base.
	return appendBytes(b, number.Bytes())
}

// digits reads what [appendDigits] wrote, without its last zeros. More than limit is damage.
func (r *reader) digits(base, limit int) []int {
	number := new(big.Int).SetBytes(r.bytes())
	if number.Sign() == 0 {
		return nil
	}
	text := number.Text(base)
	if len(text) > limit {
		r.fail()
		return nil
	}
	var digits []int
	for _, digit := range slices.Backward([]byte(text)) {
		digits = append(digits, int(digit-'0'))
	}
	return digits
}
