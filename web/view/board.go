package view

import (
	"errors"
	"regexp"
	"strconv"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/solver"
	"minefield/web/words"
)

// BoardName is what players call a board.
func BoardName(board judge.Profile) words.Message {
	if board.Date != 0 {
		return words.New("board.daily_name", "Date", board.Date.Time())
	}
	if board.Journey != 0 {
		return StopName(board.Journey)
	}
	if name, ok := PresetBoardNames[board.ID.Kind()]; ok {
		return words.New(name, "Seed", strconv.FormatUint(uint64(board.ID.Seed()), 10))
	}
	return words.New("board.name", "ID", board.ID.String())
}

// PresetBoardNames has the messages that name a board by its preset and seed, in place of a long id.
var PresetBoardNames = map[game.Kind]string{game.Small(): "board.small", game.Dense(): "board.dense", game.Large(): "board.large"}

var levelNames = map[solver.Level]string{
	solver.Easy: "level.easy", solver.Medium: "level.medium", solver.Hard: "level.hard", solver.Expert: "level.expert",
	deal.AnyLevel: "level.any", "": "level.none",
}

// LevelName names a level, or says that a board has none.
func LevelName(level solver.Level) words.Message { return words.New(levelNames[level]) }

var outOfRange = map[string]string{
	"rows": "no_board.rows", "columns": "no_board.columns", "percent": "no_board.percent", "moves": "no_board.moves",
}

// NoBoard explains an error of [game.ParseBoardID] or [game.NewKind].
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

// BadRoute explains the error of a route that was legal only as far as g.
func BadRoute(err error, g game.Game) words.Message {
	if errors.Is(err, game.ErrEdge) {
		return words.New("problem.route_off_edge", "Step", len(g.Route())+1)
	}
	return words.New("problem.route_after_end", "Step", len(g.Route())+1)
}
