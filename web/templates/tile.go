package templates

import (
	"strconv"
	"strings"

	"minefield/game"
	"minefield/web/words"
)

// A tile is all that decides how a cell is drawn.
type tile struct {
	ground          *layer
	language        *words.Language
	marks           uint32 // a bit for each row of marks
	row, col, count uint8
	step            game.Dir // the move that a press makes, if any
	last            game.Dir // the move that brought the player here, from which the marker slides in
	risk            float64
	action          string // where a press posts the cell, if anywhere
	look            bool   // a press points at the cell
}

// A face is a tile's layers put together.
type face struct{ look, label, icon, count, odds string }

func (t tile) face() face {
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

func (t tile) id() string { return "r" + strconv.Itoa(int(t.row)) + "c" + strconv.Itoa(int(t.col)) }

func cellField(c game.Cell) string { return strconv.Itoa(c.Row) + "," + strconv.Itoa(c.Col) }

func (t tile) cellField() string { return cellField(game.Cell{Row: int(t.row), Col: int(t.col)}) }
