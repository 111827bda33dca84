// Package picture draws a link's preview, and its QR code.
package picture

import (
	"image"

	"minefield/game"
)

// A Card is all that a preview shows. It is in English, since whoever fetches it
// does so for a whole chat.
type Card struct {
	Kind     game.Kind
	Brand    string
	Headline [2]string
	Details  [2]string
}

// These give the card's size, and the places of its field and its text.
const (
	width, height       = 1200, 630
	fieldLeft, fieldBox = 80, 470
	textLeft, textWidth = 620, 530
)

// PNG draws the card.
func (c Card) PNG() ([]byte, error) {
	canvas := image.NewPaletted(image.Rect(0, 0, width, height), palette)
	c.drawField(canvas)
	for _, line := range []struct {
		text string
		style
		baseline int
	}{
		{c.Brand, style{bold, 36, ink}, 180},
		{c.Headline[0], style{bold, 72, ink}, 280},
		{c.Headline[1], style{bold, 72, ink}, 360},
		{c.Details[0], style{regular, 34, soft}, 425},
		{c.Details[1], style{regular, 34, soft}, 472},
	} {
		if err := line.write(canvas, line.text, image.Pt(textLeft, line.baseline), textWidth); err != nil {
			return nil, err
		}
	}
	return encode(canvas)
}

func (c Card) drawField(canvas *image.Paletted) {
	pitch := fieldBox / max(c.Kind.Rows(), c.Kind.Cols())
	side := pitch - max(pitch/14, 2)
	origin := image.Pt(fieldLeft+(fieldBox-pitch*c.Kind.Cols())/2, (height-pitch*c.Kind.Rows())/2)
	at := func(cell game.Cell) image.Point { return origin.Add(image.Pt(cell.Col-1, cell.Row-1).Mul(pitch)) }
	tile := rounded(side, float64(side)/6)
	for cell := range c.Kind.Cells() {
		ground := turf
		if cell == game.Start() {
			ground = sand
		} else if c.Kind.InClearCorner(cell) {
			ground = pale
		}
		paint(canvas, tile, at(cell), ground)
	}
	inset := side / 8
	paint(canvas, rounded(side-2*inset, float64(side-2*inset)/2), at(game.Start()).Add(image.Pt(inset, inset)), marker)

	check := side / 6
	square, corner := rounded(check, 0), at(c.Kind.Goal()).Add(image.Pt(side-4*check, side-4*check).Div(2))
	for i := range 16 {
		paint(canvas, square, corner.Add(image.Pt(i%4, i/4).Mul(check)), [...]ramp{ink, white}[(i%4+i/4)%2])
	}
}
