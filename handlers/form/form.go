// Package form reads input as people really type and paste it: the values of fields,
// links as chat apps leave them, and the form that asks for a new board.
package form

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"minefield/game"
)

// Trim drops outer spaces, and the invisible marks that come with pasted text.
func Trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}

// Word is a choice as it is compared: trimmed, and in lower case.
func Word(text string) string { return strings.ToLower(Trim(text)) }

// Bool reads a yes or a no. An empty field gives the value of blank.
func Bool(text string, blank bool) (value, ok bool) {
	switch Word(text) {
	case "":
		return blank, true
	case "1", "t", "true", "on", "yes":
		return true, true
	case "0", "f", "false", "off", "no":
		return false, true
	}
	return false, false
}

// Int reads a whole number.
func Int(text string) (n int, ok bool) {
	n, err := strconv.Atoi(Digits(text))
	return n, err == nil
}

// Cell reads ROW,COL, which must be on a field of this kind.
func Cell(text string, kind game.Kind) (c game.Cell, ok bool) {
	rowText, colText, _ := strings.Cut(text, ",")
	row, rowOK := Int(rowText)
	col, colOK := Int(colText)
	c = game.Cell{Row: row, Col: col}
	return c, rowOK && colOK && kind.Contains(c)
}

// Cells reads cells that are separated by spaces, and leaves out any that make no sense.
func Cells(list string, kind game.Kind) (set game.CellSet) {
	for text := range strings.FieldsSeq(list) {
		if c, ok := Cell(text, kind); ok {
			set.Add(c)
		}
	}
	return set
}

var (
	// Thousands are grouped in threes, or as in India.
	grouped   = regexp.MustCompile(`^\d{1,3}([,'’_ ]\d{2,3})*[,'’_ ]\d{3}$`)
	pointZero = regexp.MustCompile(`\.0{0,2}$`)
)

// Digits rewrites a whole number as bare digits. It leaves "1.337" alone, which
// is a fraction in one country and a thousand in the next.
func Digits(text string) string {
	text = ASCII(Trim(text))
	text = pointZero.ReplaceAllString(strings.TrimPrefix(text, "+"), "")
	if grouped.MatchString(text) {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), "")
	}
	return text
}

// ASCII maps the digits, spaces and signs of other keyboards to plain ones. It is
// for numbers and ids: it would turn one phrase into another.
func ASCII(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '×':
			return 'x'
		case r == '٬':
			return ','
		case unicode.IsDigit(r):
			// Unicode has each script's digits in a row, from zero.
			zero := r
			for unicode.IsDigit(zero - 1) {
				zero--
			}
			return '0' + (r-zero)%10
		}
		return r
	}, width.Fold.String(text))
}
