package browsertest

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"minefield/game/deal"
)

// groundColours gives the colours of two unknown cells and two pale ones, as red, green and blue.
const groundColours = `['#r1c4', '#r1c5', '#r1c2', '#r2c2'].map(cell => getComputedStyle(document.querySelector(cell)).backgroundColor.match(/\d+/g).map(Number))`

func luminance(colour [3]float64) (sum float64) {
	for i, weight := range [3]float64{0.2126, 0.7152, 0.0722} {
		sum += weight * math.Pow((colour[i]/255+0.055)/1.055, 2.4)
	}
	return sum
}

func TestEachChapterHasItsOwnGroundWithTheLawnsContrast(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	for _, scheme := range []string{"light", "dark"} {
		b.prefer("prefers-color-scheme", scheme)
		b.visit("/b/42")
		lawn := eval[[4][3]float64](b, groundColours)
		var seen [][4][3]float64
		for number := 1; number <= len(deal.Journey); number += deal.ChapterLength {
			b.visit("/journey/" + strconv.Itoa(number))
			ground := eval[[4][3]float64](b, groundColours)
			if slices.Contains(seen, ground) {
				t.Errorf("board %d has the %s colours of an earlier chapter", number, scheme)
			}
			seen = append(seen, ground)
			for i := range ground {
				if got, want := luminance(ground[i]), luminance(lawn[i]); math.Abs(got-want) > 0.01 {
					t.Errorf("board %d has a %s colour of luminance %.3f, want %.3f", number, scheme, got, want)
				}
			}
		}
	}
}
