package form

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"minefield/game"
	"minefield/web/words"
)

var (
	// Whatever is not part of a word separates moves.
	wordInRoute = regexp.MustCompile(`[\pL\pN][\pL\pN\pM]*`)
	// A script that joins its moves with nothing prints "downdownright".
	initials = strings.NewReplacer("UP", "U", "DOWN", "D", "LEFT", "L", "RIGHT", "R")

	// MATLAB prints these round a value: its name, its shape and the numbers of its columns.
	// The group holds the name. "D => R" and "D == R" name nothing.
	echoedName  = regexp.MustCompile(`([A-Za-z][\w.]*(?:[({][\d,: ]+[)}])?)[\t\p{Zs}]*(=[=>]*)`)
	promptLine  = regexp.MustCompile(`(?m)^[\t\p{Zs}]*(?:K|EDU)?>>.*`)
	echoedShape = regexp.MustCompile(`(?m)^\s*(?:\d+[x×]\d+ (?:cell|char|string|categorical) array|Columns? \d+(?: (?:through|and) \d+)?)`)
)

// Route reads moves as a person would type them or a script would print them:
// letters or words, in a list of any shape. It reads all of the text, however many
// moves that makes, or returns a [*FieldError] for the first word that is no move.
func Route(text string) (game.Route, error) {
	text = width.Fold.String(text)
	// A command at MATLAB's prompt is left out, unless there is no output for it to have printed.
	if printed := promptLine.ReplaceAllString(text, ""); wordInRoute.MatchString(printed) {
		text = printed
	}
	items := wordInRoute.FindAllString(withoutEcho(text), -1)
	if items == nil {
		return arrows(text), nil
	}
	var route strings.Builder
	for _, item := range items {
		moves, ok := movesIn(item)
		if !ok {
			return "", unknownWord(item, route.Len()+1)
		}
		route.WriteString(moves)
	}
	return game.Route(route.String()), nil
}

// movesIn returns the letters of the moves that one word spells.
func movesIn(word string) (moves string, ok bool) {
	moves = initials.Replace(strings.ToUpper(word))
	return moves, strings.Trim(moves, "UDLR") == ""
}

// arrows reads a text that has no words. Between words, an arrow only separates them.
func arrows(text string) game.Route {
	var route []game.Dir
	for _, r := range text {
		if dir, ok := arrowDirs[r]; ok {
			route = append(route, dir)
		}
	}
	return game.Route(route)
}

var arrowDirs = map[rune]game.Dir{
	'↑': game.Up, '↓': game.Down, '←': game.Left, '→': game.Right,
	'⬆': game.Up, '⬇': game.Down, '⬅': game.Left, '➡': game.Right,
}

// withoutEcho drops what MATLAB prints besides the moves.
func withoutEcho(text string) string {
	var out strings.Builder
	for line := range strings.Lines(echoedShape.ReplaceAllString(text, "")) {
		first := strings.IndexFunc(line, isInWord)
		alone, kept := strings.Count(line, "=") == 1, 0
		for _, m := range echoedName.FindAllStringSubmatchIndex(line, -1) {
			name, sign := line[m[2]:m[3]], line[m[4]:m[5]]
			// A variable may be called r, but in "D = D = R" every letter is a move.
			if sign == "=" && (alone && m[0] == first || !startsWithMove(name)) {
				out.WriteString(line[kept:m[0]] + " ")
				kept = m[1]
			}
		}
		out.WriteString(line[kept:])
	}
	return out.String()
}

func startsWithMove(text string) bool {
	_, ok := movesIn(wordInRoute.FindString(text))
	return ok
}

// unknownWord names a word that would have begun at a step. In a run of moves with
// a slip in it, such as "DDxD", it names the slip.
func unknownWord(word string, step int) error {
	letters, _ := movesIn(word)
	others := strings.NewReplacer("U", "", "D", "", "L", "", "R", "").Replace(letters)
	if 2*utf8.RuneCountInString(others) < utf8.RuneCountInString(letters) {
		rest := strings.TrimLeft(letters, "UDLR")
		slip, _ := utf8.DecodeRuneInString(rest)
		word, step = string(slip), step+len(letters)-len(rest)
	}
	return &FieldError{"route", words.New("problem.route_word", "Step", step, "Text", excerpt(word))}
}
