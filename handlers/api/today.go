package api

import (
	"fmt"
	"io"

	"minefield/web/view"
)

// Today is the player's recent dailies.
type Today struct {
	Date   string `json:"date"`
	Streak int    `json:"streak"`
	Days   []day  `json:"days"`
}

type day struct {
	Date  string `json:"date"`
	Stars *int   `json:"stars"`
}

// NewToday is the data of the Today page.
func NewToday(v *view.Today) *Today {
	t := &Today{Date: v.Date.String(), Streak: v.Streak.Days}
	for _, d := range v.Recent {
		entry := day{Date: d.Date.String()}
		if d.Played {
			entry.Stars = &d.Stars
		}
		t.Days = append(t.Days, entry)
	}
	return t
}

// Print writes the date and the streak as MATLAB variables.
func (t *Today) Print(w io.Writer) { fmt.Fprintf(w, "date = '%s'\nstreak = %d\n", t.Date, t.Streak) }

// Journey is the player's progress on the journey.
type Journey struct {
	Stars  int    `json:"stars"`
	Next   *int   `json:"next"`
	Boards []stop `json:"boards"`
}

type stop struct {
	Number  int    `json:"number"`
	Chapter int    `json:"chapter"`
	Board   string `json:"board"`
	Stars   *int   `json:"stars"`
}

// NewJourney is the data of the map.
func NewJourney(v *view.Journey) *Journey {
	j := &Journey{Stars: v.Stars, Next: nullIfZero(v.Next)}
	for _, chapter := range v.Chapters {
		for _, s := range chapter.Stops {
			j.Boards = append(j.Boards, stop{s.Number, chapter.Number, s.Board.String(), nullIfZero(s.Stars)})
		}
	}
	return j
}

// Print writes the stars and the next board's number as MATLAB variables.
func (j *Journey) Print(w io.Writer) {
	fmt.Fprintf(w, "stars = %d\nnext = %s\n", j.Stars, orEmpty(j.Next))
}
