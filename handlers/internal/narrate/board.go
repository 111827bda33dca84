// Package narrate picks the message that tells of a value. The pages and the
// other formats share it, so they cannot tell different stories.
package narrate

import (
	"errors"
	"regexp"
	"strconv"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/player"
	"minefield/web/words"
)

// Name is what players call a board.
func Name(board boards.Profile) words.Message {
	if board.Day != 0 {
		return words.New("board.daily_name", "Date", board.Day.Time())
	}
	return words.New("board.name", "ID", board.ID.String())
}

var levels = map[solver.Level]string{
	solver.Easy: "level.easy", solver.Medium: "level.medium", solver.Hard: "level.hard", "": "level.none",
	player.AnyLevel: "level.any",
}

// Level names a board's level, or says that it has none.
func Level(level solver.Level) words.Message { return words.New(levels[level]) }

var outOfRange = map[string]string{
	"rows": "no_board.rows", "columns": "no_board.columns", "percent": "no_board.percent", "moves": "no_board.moves",
}

// NoBoard explains an error of [game.ParseBoard] or [game.NewKind].
func NoBoard(err error) words.Message {
	if outside, ok := errors.AsType[*game.RangeError](err); ok {
		value, least, most := outside.Range()
		return words.New(outOfRange[outside.Name()], "Value", value, "Least", least, "Most", most)
	}
	if errors.Is(err, strconv.ErrRange) {
		return words.New("no_board.seed")
	}
	return words.New("no_board.format")
}

var startOfAnID = regexp.MustCompile(`^\d+-[\dxX-]*$`)

// BrokenLink is [NoBoard] for the id in a link, which may have lost its end.
func BrokenLink(id string, err error) words.Message {
	outside, ranged := errors.AsType[*game.RangeError](err)
	switch {
	case ranged && outside.Name() == "moves":
		return words.Join(NoBoard(err), words.New("no_board.maybe_cut"))
	case !ranged && startOfAnID.MatchString(id):
		return words.New("no_board.cut")
	}
	return NoBoard(err)
}

// NoRoute explains an error of [game.ParseRoute], or of a replay that got as far as g.
func NoRoute(err error, g game.Game) words.Message {
	bad, unread := errors.AsType[*game.RouteError](err)
	switch {
	case unread && bad.TooMany:
		return words.New("problem.route_too_long", "Step", bad.Step)
	case unread:
		return words.New("problem.route_letter", "Step", bad.Step, "Letter", strconv.QuoteRune(bad.Letter))
	case errors.Is(err, game.ErrEdge):
		return words.New("problem.route_off_edge", "Step", len(g.Route())+1)
	}
	return words.New("problem.route_after_end", "Step", len(g.Route())+1)
}
