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
	"34584-5x6-18-21",
	"10886-7x5-18-26",
	"43550-6x6-18-20",
	"13496-5x7-20-24",
	"39741-7x6-20-27",
	"17628-6x7-20-27",
	"26465-7x7-20-26",

	// Chapter 2: finding mines, and flags.
	"226698-8x7-22-31",
	"159891-7x7-22-30",
	"44072-7x9-22-32",
	"67016-8x8-22-34",
	"202867-9x7-22-38",
	"247367-8x9-22-33",
	"218048-9x8-22-41",
	"178058-9x9-22-44",

	// Chapter 3: two numbers together.
	"78767-6x7-22-29",
	"37659-6x6-22-32",
	"56430-8x6-22-28",
	"41974-7x7-22-32",
	"5056-6x8-22-28",
	"31239-8x7-22-41",
	"7161-7x8-22-39",
	"68477-8x8-22-32",

	// Chapter 4: few moves to spare.
	"127179-7x9-22-28",
	"149246-8x8-22-28",
	"4413-10x7-22-29",
	"91097-8x9-22-33",
	"92683-8x8-22-32",
	"147768-7x10-22-29",
	"133961-9x8-22-29",
	"78052-9x9-22-34",

	// Chapter 5: long and narrow, with no way round.
	"131500-10x5-22-33",
	"172070-5x11-22-32",
	"69874-12x5-22-37",
	"57697-6x12-22-46",
	"187153-11x5-22-38",
	"210675-5x12-22-39",
	"38951-12x6-22-32",
	"2203-6x12-23-40",

	// Chapter 6: everything so far.
	"276152-9x9-24-46",
	"284277-10x9-24-37",
	"461017-8x11-24-41",
	"232637-10x10-24-42",
	"766193-11x9-24-44",
	"564839-9x11-24-50",
	"235034-10x9-25-49",
	"715799-10x10-24-60",

	// Chapter 7: supposing.
	"1177562-8x10-24-50",
	"1176839-10x10-24-54",
	"253342-9x11-24-62",
	"552557-11x9-24-60",
	"1240105-8x11-24-63",
	"1441978-10x8-24-54",
	"665859-9x9-24-58",
	"338749-11x8-24-61",
)

// JourneyNumber returns a board's place in the journey, counting from 1, or 0 if it has none.
func JourneyNumber(board game.BoardID) int { return slices.Index(Journey, board) + 1 }

// ChapterOf returns the chapter that holds a board of the journey. Both count from 1, and 0 is none.
func ChapterOf(number int) int { return (number + ChapterLength - 1) / ChapterLength }

func mustParseBoards(ids ...string) []game.BoardID {
	boards := make([]game.BoardID, len(ids))
	for i, id := range ids {
		board, err := game.ParseBoardID(id)
		if err != nil {
			panic(err) // The ids are compiled in, so every test would fail too.
		}
		boards[i] = board
	}
	return boards
}
