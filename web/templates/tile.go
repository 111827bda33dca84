package templates

import (
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	lru "github.com/hashicorp/golang-lru/v2"

	"minefield/game"
	"minefield/web/words"
)

// presses says what pressing a cell does without the script, if anything.
type presses struct {
	step bool
	note string // where to post the cell
}

// A tile is all that decides how a cell is drawn.
type tile struct {
	commonTile
	risk   float64
	action string // where a press posts the cell, if anywhere
}

// A commonTile is enough for the cells of an ordinary move.
type commonTile struct {
	ground          *layer
	language        *words.Language
	marks           uint32 // a bit for each row of marks
	row, col, count uint8
	step            game.Dir // the move that a press makes, if any
}

// A few thousand of them make up nearly every board, so each is drawn, and has
// its label looked up, only once.
var drawn, _ = lru.New[commonTile, string](4096)

func (t *tile) html(ctx context.Context) string {
	if t.risk > 0 || t.action != "" {
		return t.draw(ctx)
	}
	html, ok := drawn.Peek(t.commonTile) // Get would make requests take turns
	if !ok {
		html = t.draw(ctx)
		drawn.Add(t.commonTile, html)
	}
	return html
}

func (t *tile) draw(ctx context.Context) string {
	var b strings.Builder
	_ = drawTile(*t, t.face()).Render(ctx, &b) // a Builder cannot fail
	return b.String()
}

// A face is a tile's layers put together.
type face struct{ look, label, icon, count, odds string }

func (t *tile) face() face {
	f := face{look: t.ground.look, icon: t.ground.icon}
	details := []words.Message{words.New(t.ground.says, "Count", int(t.count))}
	for i, mark := range marks {
		if t.marks&(1<<i) == 0 {
			continue
		}
		f.look += " " + mark.look
		details = append(details, words.New(mark.says, "Risk", t.risk))
		if mark.icon != "" && f.icon != mine.icon {
			f.icon = mark.icon
		}
	}
	if t.ground == here || t.ground == walked {
		f.count = strconv.Itoa(int(t.count))
	}
	if t.risk > 0 && t.risk < 1 {
		f.odds = strings.TrimSuffix(Percent(t.risk), "%")
	}
	f.label = words.New("cell.label", "Row", t.row, "Col", t.col, "Details", words.List(details...)).In(t.language)
	return f
}

const maxSide = 20

// markBits holds tile.marks for each cell.
type markBits [maxSide + 1][maxSide + 1]uint32

func (f *Field) markBits() *markBits {
	var bits markBits
	for i, mark := range marks {
		cells := mark.on(f)
		for c := range cells.All() {
			bits[c.Row][c.Col] |= 1 << i
		}
	}
	return &bits
}

// tiles draws one row of cells.
func (f *Field) tiles(row int, bits *markBits, on presses, page *Frame) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		for c := (game.Cell{Row: row, Col: 1}); c.Col <= f.Window.Kind().Cols(); c.Col++ {
			count, visited := f.Window.Count(c)
			t := tile{commonTile{f.ground(c), page.Language, bits[c.Row][c.Col], uint8(c.Row), uint8(c.Col), uint8(count), 0}, f.Odds[c], ""}
			if on.step {
				t.step = stepTo(c, f.Window.Position())
			} else if on.note != "" && !visited {
				t.action = f.noteAction(c, on.note)
			}
			if _, err := io.WriteString(w, t.html(ctx)); err != nil {
				return err
			}
		}
		return nil
	})
}

func stepTo(c, from game.Cell) game.Dir {
	if from.Distance(c) == 1 {
		for _, dir := range game.Dirs() {
			if from.Step(dir) == c {
				return dir
			}
		}
	}
	return 0
}

func (t *tile) cellField() string { return strconv.Itoa(int(t.row)) + "," + strconv.Itoa(int(t.col)) }

// noteAction is where a press on c goes: it clears a note that is there.
func (f *Field) noteAction(c game.Cell, action string) string {
	if f.Flags.Has(c) {
		return With(action, "on", "0")
	}
	return action
}
