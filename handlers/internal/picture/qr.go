package picture

import (
	"image"
	"image/color"

	qr "github.com/piglig/go-qr"
)

const (
	qrWidth   = 1000 // enough for a projector
	quietZone = 4    // modules
)

// QR draws the code for a link. The library's own PNG is RGBA, at four times the memory.
func QR(link string) ([]byte, error) {
	code, err := qr.EncodeText(link, qr.Low) // a screen has no smudges, and larger modules carry further
	if err != nil {
		return nil, err
	}
	modules := code.Size() + 2*quietZone
	scale := qrWidth/modules + 1
	canvas := image.NewPaletted(image.Rect(0, 0, modules*scale, modules*scale), color.Palette{color.White, color.Black})
	for i := range canvas.Pix {
		if code.Module(i%canvas.Stride/scale-quietZone, i/canvas.Stride/scale-quietZone) {
			canvas.Pix[i] = 1
		}
	}
	return encode(canvas)
}
