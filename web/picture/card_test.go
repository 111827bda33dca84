package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"testing"

	"minefield/game"
)

func longest() Card {
	kind, _ := game.NewKind(20, 20, 30, 200)
	return Card{kind, "Minefield", [2]string{"Match", "200 moves"}, [2]string{"Board 4294967295-20x20-30-200 and more", "20×20 · Medium · par 200"}, true, 2}
}

// drawn returns a card as a chat would see it, and checks that it is light enough to send.
func drawn(t *testing.T, c Card) *image.Paletted {
	t.Helper()
	data, err := c.PNG()
	if err != nil || len(data) > 60_000 {
		t.Fatalf("%+v: %v, in %d bytes", c, err, len(data))
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.Paletted)
}

// find returns how many pixels have a colour, and the box around them.
func find(picture *image.Paletted, colour color.RGBA) (count int, box image.Rectangle) {
	index := uint8(picture.Palette.Index(colour))
	for i, pixel := range picture.Pix {
		if pixel == index {
			count, box = count+1, box.Union(square(image.Pt(i%width, i/width), 1))
		}
	}
	return count, box
}

func TestStarsDifferInShapeAndNotOnlyInColour(t *testing.T) {
	card := longest()
	card.Stars = 3
	_, row := find(drawn(t, card), gold)
	for earned := range 4 {
		card.Stars = earned
		picture := drawn(t, card)
		for i := range 3 {
			want := page
			if i < earned {
				want = gold
			}
			centre := image.Pt(row.Min.X+row.Dx()*(2*i+1)/6, row.Min.Y+row.Dy()/2)
			if got := picture.At(centre.X, centre.Y); got != want {
				t.Errorf("with %d earned, the middle of star %d is %v", earned, i+1, got)
			}
			outlined := false
			for y := row.Min.Y; y < centre.Y; y++ {
				outlined = outlined || picture.At(centre.X, y) == soft
			}
			if outlined != (i >= earned) {
				t.Errorf("with %d earned, star %d has an outline: %t", earned, i+1, outlined)
			}
		}
	}
}

func TestStarsAreDrawnOnlyWhenAskedFor(t *testing.T) {
	card := longest()
	card.ShowsStars = false
	if count, _ := find(drawn(t, card), gold); count > 0 {
		t.Errorf("%d pixels are gold", count)
	}
}

func TestFieldsOfEveryShapeFitAndHaveAMarker(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {5, 20}, {20, 5}, {7, 13}, {10, 10}, {19, 19}, {20, 20}} {
		card := longest()
		card.Kind, _ = game.NewKind(size[0], size[1], 15, 200)
		picture := drawn(t, card)
		_, lawn := find(picture, grass[0])
		_, player := find(picture, marker)
		if player.Empty() || !player.In(lawn) || !lawn.In(image.Rect(fieldLeft, 0, fieldLeft+fieldBox, height)) {
			t.Errorf("%v: the lawn is at %v, and the marker at %v", size, lawn, player)
		}
	}
}

func TestLongTextStaysOnTheCard(t *testing.T) {
	picture := drawn(t, longest())
	inked := func(from, to int) bool {
		for y := range height {
			for x := from; x < to; x++ {
				if picture.At(x, y) != picture.At(0, 0) {
					return true
				}
			}
		}
		return false
	}
	if edge := textLeft + textWidth; !inked(edge-40, edge) || inked(edge, width) {
		t.Error("the longest line should just fill its room")
	}
}

// The baseline only encodes a blank picture of the same size.
func BenchmarkCard(b *testing.B) {
	b.Run("baseline", func(b *testing.B) {
		blank := image.NewRGBA(image.Rect(0, 0, width, height))
		for b.Loop() {
			_ = png.Encode(io.Discard, blank)
		}
	})
	b.Run("largest", func(b *testing.B) {
		for b.Loop() {
			data, _ := longest().PNG()
			b.ReportMetric(float64(len(data)), "B")
		}
	})
}
