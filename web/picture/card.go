// Package picture draws a link's preview, and its QR code.
package picture

import (
	"image"
	"image/color"

	"minefield/game"
)

// A Card is all that a preview shows. It is in English, since whoever fetches it
// does so for a whole chat.
type Card struct {
	Kind     game.Kind
	Brand    string
	Headline [2]string
	Details  [2]string

	// ShowsStars tells a result that earned no stars from a card that has no result.
	ShowsStars bool
	Stars      int
}

// These give the card's size, and the places of its field and its text.
const (
	width, height       = 1200, 630
	fieldLeft, fieldBox = 55, 520
	textLeft, textWidth = 635, 515
	logoSide, starSide  = 68, 84
)

// PNG draws the card.
func (c Card) PNG() ([]byte, error) {
	canvas := image.NewPaletted(image.Rect(0, 0, width, height), palette)
	c.drawField(canvas)

	// The lines of text move apart to make room for the stars, so the block stays centred.
	top, bottom := 116, 464
	if c.ShowsStars {
		top, bottom = top-56, bottom+54
		for i := range 3 {
			drawStar(pen{canvas, image.Pt(textLeft+i*(starSide+12), bottom-starSide-58), starSide}, i < c.Stars)
		}
	}
	drawLogo(pen{canvas, image.Pt(textLeft, top), logoSide})
	for _, line := range []struct {
		text string
		style
		indent, baseline int
	}{
		{c.Brand, style{bold, 46, ink}, logoSide + 20, top + 51},
		{c.Headline[0], style{bold, 92, ink}, 0, top + 174},
		{c.Headline[1], style{bold, 92, ink}, 0, top + 268},
		{c.Details[0], style{bold, 36, ink}, 0, bottom},
		{c.Details[1], style{regular, 36, soft}, 0, bottom + 48},
	} {
		err := line.write(canvas, line.text, image.Pt(textLeft+line.indent, line.baseline), textWidth-line.indent)
		if err != nil {
			return nil, err
		}
	}
	return encode(canvas)
}

// drawField knows only the field's size, so it cannot give away a mine or a route.
func (c Card) drawField(canvas *image.Paletted) {
	pitch := fieldBox / max(c.Kind.Rows(), c.Kind.Cols())
	size := image.Pt(c.Kind.Cols(), c.Kind.Rows()).Mul(pitch)
	lawn := image.Rectangle{Max: size}.Add(image.Pt(fieldLeft+(fieldBox-size.X)/2, (height-size.Y)/2))
	for cell := range c.Kind.Cells() {
		at := lawn.Min.Add(image.Pt(cell.Col-1, cell.Row-1).Mul(pitch))
		ground := grass
		if c.Kind.InClearCorner(cell) {
			ground = pale
		}
		block(canvas, square(at, pitch), ground[(cell.Row+cell.Col)%2])
	}
	roundOff(canvas, lawn, max(pitch/3, 18))

	// Small cells would be lost in a thumbnail, so the marker and the flag may outgrow them.
	side := max(pitch, min(3*pitch/2, 62))
	drawMarker(pen{canvas, lawn.Min, 2 * pitch}, 16*float64(side)/float64(2*pitch))
	drawFlag(pen{canvas, lawn.Max.Sub(image.Pt(side, side)), side})
}

func square(corner image.Point, side int) image.Rectangle {
	return image.Rect(0, 0, side, side).Add(corner)
}

// drawMarker takes a pen for the whole pale corner. The path sets off both ways, so it
// favours no route. The start's neighbours are all clear, so its count is always 0.
func drawMarker(p pen, radius float64) {
	centre := point{radius, radius}
	across, down := point{24, radius}, point{radius, 24}
	p.stroke(mix(pale[0], grass[0], shades/2), 11, []point{{across.x, across.y + 0.8}, centre, {down.x, down.y + 0.8}})
	p.stroke(trail, 11, []point{across, centre, down})
	p.disc(white, centre, 0.86*radius)
	p.disc(marker, centre, 0.74*radius)
	// The font's zero has a slash, which would read as a road sign here.
	zero := []point{centre.towards(-0.25, 0.13*radius), centre.towards(0.25, 0.13*radius)}
	p.stroke(white, 0.56*radius, zero)
	p.stroke(marker, 0.26*radius, zero)
}

func drawFlag(p pen) {
	check := p.side / 7
	cloth := p.corner.Add(image.Pt(p.side/4, p.side/6))
	for i := range 12 {
		block(p.canvas, square(cloth.Add(image.Pt(i%4, i/4).Mul(check)), check), [...]color.RGBA{ink, white}[(i%4+i/4)%2])
	}
	p.stroke(ink, 2, []point{{7.4, 5}, {7.4, 27}})
}

// drawLogo follows web/static/icon.svg, so change the two together.
func drawLogo(p pen) {
	block(p.canvas, square(p.corner, p.side), grass[1])
	roundOff(p.canvas, square(p.corner, p.side), p.side/4)
	p.stroke(shadow, 6, []point{{6.5, 10}, {11, 10}, {11, 24}, {24, 24}})
	p.stroke(trail, 6, []point{{6.5, 9}, {11, 9}, {11, 23}, {24, 23}})
	mine := point{22, 11}
	for i := range 8 {
		p.stroke(ink, 1.8, []point{mine, mine.towards(float64(i)/8, 5.5)})
	}
	p.disc(ink, mine, 4.4)
	p.disc(white, point{20.6, 9.6}, 1.2)
}

// drawStar leaves a star hollow until it is earned, for those who cannot tell the colours apart.
func drawStar(p pen, earned bool) {
	var outline []point
	for i := range 11 {
		outline = append(outline, point{16, 17}.towards(float64(i)/10-0.25, [...]float64{15, 7.6}[i%2]))
	}
	if earned {
		p.fill(gold, outline)
		p.stroke(gold, 2.4, outline)
	} else {
		p.stroke(soft, 1.4, outline)
	}
}
