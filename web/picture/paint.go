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
	"golang.org/x/image/vector"
)

// These are the colours of the pages' light theme.
var (
	page, white   = rgb(0xf7f4ea), rgb(0xffffff)
	ink, soft     = rgb(0x17251c), rgb(0x566257)
	grass         = [2]color.RGBA{rgb(0x5c9e52), rgb(0x55964c)}
	pale          = [2]color.RGBA{rgb(0xa9d47f), rgb(0xa1cd77)}
	shadow, trail = rgb(0x427c3c), rgb(0xf6e9c4)
	marker, gold  = rgb(0x17324f), rgb(0xf2b01e)
)

func rgb(hex int) color.RGBA { return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff} }

// An edge is smoothed in this many steps. A PNG's palette then has room for 21 pairs of colours.
const shades = 12

// The palette has the shades between each two colours that meet. Painting straight into
// it encodes three times faster than RGBA. The page is first, so a new canvas is blank.
var palette = func() (p color.Palette) {
	for _, pair := range [...][2]color.RGBA{
		{page, ink}, {page, soft}, {grass[0], pale[0]}, {grass[1], pale[1]},
		{page, gold}, {page, grass[0]}, {page, grass[1]}, {page, pale[0]}, {grass[1], shadow}, {grass[1], ink},
		{shadow, trail}, {pale[0], trail}, {pale[0], white}, {pale[0], ink}, {white, marker}, {white, ink},
	} {
		for shade := range shades {
			p = append(p, mix(pair[0], pair[1], shade))
		}
	}
	return p
}()

func mix(under, over color.RGBA, shade int) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(shades-1-shade) + int(b)*shade) / (shades - 1)) }
	return color.RGBA{channel(under.R, over.R), channel(under.G, over.G), channel(under.B, over.B), 0xff}
}

// paint lays a colour on the canvas through a mask. The standard library's draw.DrawMask
// would search the palette for every pixel, where this searches once for each mixture.
func paint(canvas *image.Paletted, mask *image.Alpha, at image.Point, colour color.RGBA) {
	var known [256][shades]bool
	var mixtures [256][shades]uint8
	for y := range mask.Rect.Dy() {
		for x, alpha := range mask.Pix[y*mask.Stride:][:mask.Rect.Dx()] {
			shade := int(alpha) * shades / 256
			if shade == 0 {
				continue
			}
			under := canvas.ColorIndexAt(at.X+x, at.Y+y)
			if !known[under][shade] {
				known[under][shade] = true
				mixtures[under][shade] = uint8(palette.Index(mix(palette[under].(color.RGBA), colour, shade)))
			}
			canvas.SetColorIndex(at.X+x, at.Y+y, mixtures[under][shade])
		}
	}
}

// block fills whole pixels. They need no smoothing, so it is much faster than a pen.
func block(canvas *image.Paletted, area image.Rectangle, colour color.RGBA) {
	row := bytes.Repeat([]byte{uint8(palette.Index(colour))}, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(canvas.Pix[canvas.PixOffset(area.Min.X, y):], row)
	}
}

type point struct{ x, y float64 }

// towards goes some way from p. The angle is in turns, clockwise from the right.
func (p point) towards(angle, distance float64) point {
	sin, cos := math.Sincos(2 * math.Pi * angle)
	return point{p.x + distance*cos, p.y + distance*sin}
}

// arc is part of a circle, as a polygon that is fine enough to pass for a curve.
func arc(centre point, radius, from, to float64) []point {
	points := make([]point, 25)
	for i := range points {
		points[i] = centre.towards(from+(to-from)*float64(i)/float64(len(points)-1), radius)
	}
	return points
}

// A pen draws inside one square of the canvas. Like the icon's SVG, it measures the
// square as 32 units a side, so a drawing can be of any size.
type pen struct {
	canvas *image.Paletted
	corner image.Point
	side   int
}

// fill paints polygons. Those that overlap must wind in the same direction, or they cancel out.
func (p pen) fill(colour color.RGBA, polygons ...[]point) {
	shape, scale := vector.NewRasterizer(p.side, p.side), float64(p.side)/32
	for _, polygon := range polygons {
		shape.MoveTo(float32(polygon[0].x*scale), float32(polygon[0].y*scale))
		for _, to := range polygon[1:] {
			shape.LineTo(float32(to.x*scale), float32(to.y*scale))
		}
		shape.ClosePath()
	}
	mask := image.NewAlpha(shape.Bounds())
	shape.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	paint(p.canvas, mask, p.corner, colour)
}

func (p pen) disc(colour color.RGBA, centre point, radius float64) {
	p.fill(colour, arc(centre, radius, 0, 1))
}

// stroke paints lines with round ends and joins. The rasteriser can only fill, so each
// stretch is given to it as a capsule.
func (p pen) stroke(colour color.RGBA, thickness float64, lines ...[]point) {
	var capsules [][]point
	for _, line := range lines {
		for i, to := range line[1:] {
			from := line[i]
			angle := math.Atan2(to.y-from.y, to.x-from.x) / (2 * math.Pi)
			capsules = append(capsules, append(arc(to, thickness/2, angle-0.25, angle+0.25), arc(from, thickness/2, angle+0.25, angle+0.75)...))
		}
	}
	p.fill(colour, capsules...)
}

// roundOff paints the page over the corners of an area.
func roundOff(canvas *image.Paletted, area image.Rectangle, radius int) {
	for i, corner := range [...]image.Point{{1, 1}, {0, 1}, {0, 0}, {1, 0}} {
		at := area.Min.Add(image.Pt(corner.X*(area.Dx()-radius), corner.Y*(area.Dy()-radius)))
		tip := point{32 * float64(corner.X), 32 * float64(corner.Y)}
		curve := arc(point{32 - tip.x, 32 - tip.y}, 32, float64(i)/4, float64(i+1)/4)
		pen{canvas, at, radius}.fill(page, append(curve, tip))
	}
}

// The fonts are compiled in, so any test would meet an error.
var (
	bold, _    = opentype.Parse(gobold.TTF)
	regular, _ = opentype.Parse(goregular.TTF)
)

type style struct {
	font   *opentype.Font
	size   float64
	colour color.RGBA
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
	// A font.Drawer is slow on anything but RGBA, so the glyphs are painted one by one.
	dot := fixed.P(at.X, at.Y)
	for _, letter := range text {
		area, glyph, _, advance, _ := face.Glyph(dot, letter)
		mask, ok := glyph.(*image.Alpha)
		if ok {
			paint(canvas, mask, area.Min, s.colour)
		}
		dot.X += advance
	}
	return nil
}

func encode(picture image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, picture)
	return bytes.Clone(out.Bytes()), err // The copy has no spare capacity for the cache to hold on to.
}
