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

	printsDays bool
}

type day struct {
	Date  string `json:"date"`
	Stars *int   `json:"stars"`
	Late  bool   `json:"late"`
}

// NewToday is the data of the Today page, with some days. As text it lists them only if printsDays is set.
func NewToday(v *view.Today, days []view.Day, printsDays bool) *Today {
	t := &Today{Date: v.Date.String(), Streak: v.Streak.Days, printsDays: printsDays}
	for _, d := range days {
		entry := day{Date: d.Date.String(), Late: d.Late()}
		if d.Played() {
			entry.Stars = new(d.Stars())
		}
		t.Days = append(t.Days, entry)
	}
	return t
}

// Print writes the date and the streak as MATLAB variables, and then any days as a table.
func (t *Today) Print(w io.Writer) {
	fmt.Fprintf(w, "date = '%s'\nstreak = %d\n", t.Date, t.Streak)
	if !t.printsDays {
		return
	}
	fmt.Fprintln(w, "date\tstars\tlate")
	for _, d := range t.Days {
		fmt.Fprintf(w, "%s\t%s\t%t\n", d.Date, orEmpty(d.Stars), d.Late)
	}
}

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
