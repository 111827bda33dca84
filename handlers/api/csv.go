package api

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"minefield/web/view"
)

// WriteCSV writes a row for each player, with the stars and moves on each board.
// A loss has 0 stars and no moves, and a board that was not played has neither.
func (s *Standings) WriteCSV(w io.Writer) error {
	header := []string{"rank", "name", "stars", "crossed", "over_par"}
	for _, board := range s.grid.Boards {
		label := board.ID.String()
		if board.Date != 0 {
			label = board.Date.String()
		}
		header = append(header, label+" stars", label+" moves")
	}
	rows := [][]string{header}
	for _, p := range s.grid.Players {
		row := []string{strconv.Itoa(p.Rank), asCellText(view.StandingName(p), s.Separator), strconv.Itoa(p.Stars), strconv.Itoa(p.Crossed), strconv.Itoa(p.OverPar)}
		for _, score := range p.Scores {
			switch {
			case score == nil:
				row = append(row, "", "")
			case score.Won():
				row = append(row, strconv.Itoa(score.Stars), strconv.Itoa(score.Moves))
			default:
				row = append(row, "0", "")
			}
		}
		rows = append(rows, row)
	}
	fmt.Fprint(w, "\uFEFF") // Excel reads UTF-8 only after a byte-order mark.
	out := csv.NewWriter(w)
	out.Comma, out.UseCRLF = s.Separator, true
	return out.WriteAll(rows)
}

// A spreadsheet set to one of the game's languages reads a cell that starts like this as a value.
var valuePatterns = []string{
	`[=+\-@＝＋－＠]`,                                      // A formula.
	`[\pP\p{Sc} ]*\pN`,                                 // A number, such as 007, .5, (5) or $5.
	`.*\b` + monthPrefix + `\pL*[\pP ]*\pN`,            // A date, such as MARCH1 or Mon Jan 2.
	`.*\pN[\pP ]*` + monthPrefix,                       // A date, such as Mon 2 Jan.
	`.*(?:\pN[./\-]\pN|[\pN元]年)`,                       // A date, such as Mo 2.1. or 令和元年5月.
	`(?:true|false|wahr|falsch|verdadero|falso)[ "]*$`, // A truth value.
	`#.*(?:[!?]|n/?[avd])[ "]*$`,                       // An error, such as #N/A or #REF!.
}

// These begin the names of the months in English, German and Spanish.
const monthPrefix = "(?:jan|ene|feb|mar|mär|mrz|apr|abr|may|mai|jun|jul|aug|ago|sep|oct|okt|nov|dec|dez|dic)"

var startsAsValue = regexp.MustCompile(`(?i)^[ "]*(?:` + strings.Join(valuePatterns, "|") + `)`)

// asCellText puts an apostrophe wherever a spreadsheet would stop reading a name as text.
// One that expects the other separator would start a new cell there, so each such part is checked.
func asCellText(name string, separator rune) string {
	otherSeparator := map[rune]string{',': ";", ';': ","}[separator]
	parts := strings.Split(name, otherSeparator)
	for i, part := range parts {
		if startsAsValue.MatchString(part) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, otherSeparator)
}
