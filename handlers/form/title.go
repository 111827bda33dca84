package form

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"minefield/game"
	"minefield/game/solver"
	"minefield/web/view"
	"minefield/web/words"
)

var (
	idInName   = regexp.MustCompile(`\d(?:[\dx,'_ .-]*\d)?`)
	dayAndYear = regexp.MustCompile(`\d+`)
	afterAName = regexp.MustCompile(`[^\pL\d]+$`)
)

const longestTitle = 100 // It is counted in bytes.

// isTitle reports whether some text, as typed, is a message in any language.
func isTitle(text string, m words.Message) bool {
	bare := func(text string) string { return afterAName.ReplaceAllString(text, "") }
	for _, language := range words.Languages() {
		if bare(ASCII(asTyped(m.In(language)))) == bare(text) {
			return true
		}
	}
	return false
}

// withoutLevel drops the level that stands beside a name at the top of a page.
func withoutLevel(text string) string {
	for _, language := range words.Languages() {
		for _, level := range append(solver.Levels[:], "") {
			if name, ok := strings.CutSuffix(text, asTyped(view.LevelName(level).In(language))); ok {
				return strings.TrimRight(name, " ,、")
			}
		}
	}
	return text
}

// namedBoard finds the id in a board's title.
func namedBoard(text string) (id string, ok bool) {
	id = idInName.FindString(text)
	if id == "" || len(text) > longestTitle {
		return "", false
	}
	return id, isTitle(text, words.New("board.name", "ID", id))
}

// namedPresetBoard finds the board that has a title such as "Large board 7".
func namedPresetBoard(text string) (game.BoardID, bool) {
	id := idInName.FindString(text)
	seed, err := strconv.ParseUint(Digits(id), 10, 32)
	if err != nil || len(text) > longestTitle {
		return game.BoardID{}, false
	}
	for kind, name := range view.PresetBoardNames {
		if isTitle(text, words.New(name, "Seed", id)) {
			return kind.BoardID(uint32(seed)), true
		}
	}
	return game.BoardID{}, false
}

// namedDaily finds the date in a daily's title. Languages order its parts as they
// like, so it tries each that the numbers could make.
func namedDaily(text string) (time.Time, bool) {
	if len(text) > longestTitle {
		return time.Time{}, false
	}
	numbers := dayAndYear.FindAllString(text, 3)
	for _, yearText := range numbers {
		for _, dayText := range numbers {
			year, _ := strconv.Atoi(yearText)
			day, _ := strconv.Atoi(dayText)
			for month := time.January; month <= time.December && len(yearText) == 4 && day <= 31; month++ {
				if date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC); isTitle(text, words.New("board.daily_name", "Date", date)) {
					return date, true
				}
			}
		}
	}
	return time.Time{}, false
}
