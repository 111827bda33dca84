package words

import (
	"math"
	"strconv"
	"time"

	"minefield/game"
)

var (
	dirs     = map[game.Dir]string{game.Up: "dir.up", game.Down: "dir.down", game.Left: "dir.left", game.Right: "dir.right"}
	weekdays = [...]string{"weekday.sunday", "weekday.monday", "weekday.tuesday", "weekday.wednesday", "weekday.thursday", "weekday.friday", "weekday.saturday"}
	months   = [...]string{
		"month.jan", "month.feb", "month.mar", "month.apr", "month.may", "month.jun",
		"month.jul", "month.aug", "month.sep", "month.oct", "month.nov", "month.dec",
	}
)

// Month names the month and the year of a date.
func Month(date time.Time) Message {
	return New("grammar.month", "Month", New(months[date.Month()-1]), "Year", strconv.Itoa(date.Year()))
}

// spell puts the game's own kinds of value into words, and leaves the rest.
func (l *Language) spell(value any) any {
	var m Message
	switch v := value.(type) {
	case Message:
		m = v
	case game.Dir:
		m = New(dirs[v])
	case game.Cell:
		m = New("grammar.cell", "Row", v.Row, "Col", v.Col)
	case time.Time:
		m = New("grammar.date", "Day", v.Day(), "Month", New(months[v.Month()-1]), "Year", strconv.Itoa(v.Year()))
	case time.Weekday:
		m = New(weekdays[v])
	case float64:
		m = percent(v)
	case int:
		if v < 1000 {
			return v
		}
		return bigNumber{v, l.numbers.Sprint(v)}
	default:
		return value
	}
	return m.In(l)
}

// A bigNumber is written with its language's separators, and can still be compared in a message.
type bigNumber struct {
	value int
	text  string
}

func (n bigNumber) String() string { return n.text }

// comparisons take the place of the templates' own, which know nothing of a bigNumber.
var comparisons = map[string]any{
	"eq": func(a, b any) bool { return valueOf(a) == valueOf(b) },
	"gt": func(a, b any) bool { return valueOf(a) > valueOf(b) },
}

func valueOf(number any) int {
	if big, ok := number.(bigNumber); ok {
		return big.value
	}
	return number.(int)
}

// percent keeps 0% and 100% for what is proved.
func percent(chance float64) Message {
	switch rounded := int(math.Round(100 * chance)); {
	case rounded == 0 && chance > 0:
		return New("grammar.almost_never")
	case rounded == 100 && chance < 1:
		return New("grammar.almost_always")
	default:
		return New("grammar.percent", "Number", rounded)
	}
}
