package picture

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"testing"

	"minefield/game"
)

func longest() Card {
	kind, _ := game.NewKind(20, 20, 30, 200)
	return Card{kind, "Minefield", [2]string{"Match", "200 moves"}, [2]string{"Board 4294967295-20x20-30-200 and more", "20×20 · Medium · par 200"}}
}

func TestLongTextStaysOnTheCard(t *testing.T) {
	data, _ := longest().PNG()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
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
