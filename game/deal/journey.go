package deal

import (
	"slices"

	"minefield/game"
)

// ChapterLength is the number of boards in each chapter of the journey.
const ChapterLength = 8

// Journey is the journey's boards, in order. The program in internal/journey chose
// them. Progress is stored by a board's place in the list, so only add to the end.
var Journey = mustParseBoards(
	// Chapter 1: the number, and the 0.
	"860-5x5-16-18",
	"47932-5x6-18-19",
	"32549-7x5-18-20",
	"43550-6x6-18-20",
	"13496-5x7-20-24",
	"58570-7x6-20-25",
	"55910-6x7-20-25",
	"15048-7x7-20-26",

	// Chapter 2: finding mines, and flags.
	"219409-8x7-22-27",
	"159891-7x7-22-30",
	"82642-7x9-22-32",
	"4616-8x8-22-30",
	"229403-9x7-22-36",
	"247367-8x9-22-33",
	"105964-9x8-22-43",
	"52716-9x9-22-40",

	// Chapter 3: two numbers together.
	"79955-6x7-22-31",
	"49405-6x6-22-32",
	"19413-8x6-22-28",
	"48755-7x7-22-34",
	"13788-6x8-22-28",
	"69389-8x7-22-35",
	"13048-7x8-22-33",
	"50645-8x8-22-34",

	// Chapter 4: few moves to spare.
	"127179-7x9-22-28",
	"149246-8x8-22-28",
	"4413-10x7-22-29",
	"91097-8x9-22-33",
	"39723-8x8-22-28",
	"39846-7x10-22-31",
	"138860-9x8-22-35",
	"73457-9x9-22-30",

	// Chapter 5: long and narrow, with no way round.
	"245558-10x5-22-33",
	"172070-5x11-22-32",
	"69874-12x5-22-37",
	"213569-6x12-22-34",
	"135322-11x5-22-36",
	"99594-5x12-22-39",
	"124241-12x6-22-44",
	"146077-6x12-23-40",

	// Chapter 6: everything.
	"117446-9x9-24-30",
	"632766-10x9-24-39",
	"509493-8x11-24-39",
	"232637-10x10-24-42",
	"421234-11x9-24-42",
	"702071-9x11-24-42",
	"235034-10x9-25-49",
	"715799-10x10-24-60",
)

// JourneyNumber returns a board's place in the journey, counting from 1, or 0 if it has none.
func JourneyNumber(board game.Board) int { return slices.Index(Journey, board) + 1 }

func mustParseBoards(ids ...string) []game.Board {
	boards := make([]game.Board, len(ids))
	for i, id := range ids {
		board, err := game.ParseBoard(id)
		if err != nil {
			panic(err) // The ids are compiled in, so every test would fail too.
		}
		boards[i] = board
	}
	return boards
}
