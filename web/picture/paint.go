package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A ramp is a colour's shades over its background. Painting straight into a
// palette of them keeps edges smooth, and encodes three times faster than RGBA.
type ramp uint8

const (
	ink ramp = iota
	soft
	turf
	pale
	sand
	white
	marker

	shades = 16
)

var palette = func() (p color.Palette) {
	const page = 0xf6f2e7
	for _, pair := range [...][2]int{
		ink: {page, 0x22291f}, soft: {page, 0x565e4f}, turf: {page, 0x5b8a4e}, pale: {page, 0x83a877},
		sand: {page, 0xeadcb6}, white: {page, 0xffffff}, marker: {0xeadcb6, 0x16324f},
	} {
		for shade := range shades {
			mix := func(shift int) uint8 {
				return uint8((pair[0]>>shift&0xff*(shades-1-shade) + pair[1]>>shift&0xff*shade) / (shades - 1))
			}
			p = append(p, color.RGBA{mix(16), mix(8), mix(0), 0xff})
		}
	}
	return p
}()

func paint(canvas *image.Paletted, mask *image.Alpha, at image.Point, colour ramp) {
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			if shade := mask.AlphaAt(x, y).A / (256 / shades); shade > 0 {
				canvas.SetColorIndex(at.X+x, at.Y+y, uint8(colour)*shades+shade)
			}
		}
	}
}

// rounded is a square with rounded corners.
func rounded(side int, radius float64) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	beyond := func(i int) float64 { return max(math.Abs(float64(i)+0.5-float64(side)/2)-(float64(side)/2-radius), 0) }
	for i := range mask.Pix {
		outside := math.Hypot(beyond(i%side), beyond(i/side)) - max(radius, 1)
		mask.Pix[i] = uint8(255 * min(max(0.5-outside, 0), 1))
	}
	return mask
}

// The fonts are compiled in, so any test would meet an error.
var (
	bold, _    = opentype.Parse(gobold.TTF)
	regular, _ = opentype.Parse(goregular.TTF)
)

type style struct {
	font   *opentype.Font
	size   float64
	colour ramp
}

// write sets a line of text, smaller if that is what it takes to fit.
func (s style) write(canvas *image.Paletted, text string, at image.Point, room int) error {
	face, err := opentype.NewFace(s.font, &opentype.FaceOptions{Size: s.size, DPI: 72})
	if err != nil {
		return err
	}
	defer face.Close()
	if length := font.MeasureString(face, text).Ceil(); length > room {
		s.size = math.Floor(s.size * float64(room) / float64(length))
		return s.write(canvas, text, at, room)
	}
	mask := image.NewAlpha(image.Rect(0, -int(s.size), room, int(s.size/3)))
	(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.Point26_6{}}).DrawString(text)
	paint(canvas, mask, at, s.colour)
	return nil
}

func encode(picture image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, picture)
	return bytes.Clone(out.Bytes()), err // The copy has no spare capacity for the cache to hold on to.
}
