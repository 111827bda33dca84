package picture

import (
	"image"
	"image/color"

	qr "github.com/piglig/go-qr"
)

const (
	qrWidth   = 1000 // This is enough for a projector.
	quietZone = 4    // It is counted in modules.
)

// A QR is the QR code of a link.
type QR string

// PNG draws the code. The library's own PNG is RGBA, which takes four times the memory.
func (link QR) PNG() ([]byte, error) {
	// A screen has no smudges to correct, and larger modules can be read from further off.
	code, err := qr.EncodeText(string(link), qr.Low)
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
