package picture

import (
	"errors"
	"image"
	"image/color"

	qr "github.com/piglig/go-qr"
)

const (
	qrWidth   = 1000 // This is enough for a projector.
	quietZone = 4    // It is counted in modules.
)

// These are the bytes that fit in a code of 97 modules a side, and in the largest code.
// A phone 320 pixels wide draws each module of the first at about 2.5 pixels.
const phoneCapacity, fullCapacity = 858, 2953

// ErrTooLong means that no QR code can hold a link.
var ErrTooLong = errors.New("the link is too long for a QR code")

// A QR is the QR code of a link.
type QR string

// ScansFromAPhone reports whether the code is coarse enough to scan from a phone's screen.
func (link QR) ScansFromAPhone() bool { return len(link) <= phoneCapacity }

// PNG draws the code. The library's own PNG is RGBA, which takes four times the memory.
func (link QR) PNG() ([]byte, error) {
	if len(link) > fullCapacity {
		return nil, ErrTooLong
	}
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
