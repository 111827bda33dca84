package main

import (
	"minefield/game/deal"
	"minefield/game/solver"
)

// A slot says what is wanted at one place in the journey.
type slot struct {
	rows, cols, percent int
	level               solver.Level
	// thought is the figure to aim for. It is not exact, since some figures are rare.
	thought int
	// freePercent is the greatest free share allowed.
	freePercent int
	// spare is how far the move limit is over par.
	spare int
}

type chapter struct {
	// seeds is how many boards to try for each slot. Fair boards get rarer as they get harder.
	seeds uint32
	slots []slot
}

const easy, medium, hard, expert = solver.Easy, solver.Medium, solver.Hard, solver.Expert

// No side is over 12, so that a 320×568 phone has cells of 24 px. Each slot differs
// from the one before in its shape: square, wide or tall.
var plan = []chapter{
	{60_000, []slot{ // The number, and the 0.
		{5, 5, 16, easy, 2, 80, 10},
		{5, 6, 18, easy, 3, 75, 10},
		{7, 5, 18, easy, 4, 70, 10},
		{6, 6, 18, easy, 5, 65, 10},
		{5, 7, 20, easy, 6, 60, 10},
		{7, 6, 20, easy, 7, 55, 10},
		{6, 7, 20, easy, 8, 50, 10},
		{7, 7, 20, easy, 9, 50, 10},
	}},
	{250_000, []slot{ // Finding mines, and flags.
		{8, 7, 22, easy, 8, 50, 12},
		{7, 7, 22, easy, 9, 50, 12},
		{7, 9, 22, easy, 10, 50, 12},
		{8, 8, 22, easy, 11, 50, 12},
		{9, 7, 22, easy, 12, 50, 12},
		{8, 9, 22, easy, 13, 50, 12},
		{9, 8, 22, easy, 14, 50, 12},
		{9, 9, 22, easy, 15, 50, 12},
	}},
	{80_000, []slot{ // Two numbers together.
		{6, 7, 22, medium, 12, 45, 12},
		{6, 6, 22, medium, 13, 45, 12},
		{8, 6, 22, medium, 14, 45, 12},
		{7, 7, 22, medium, 15, 45, 12},
		{6, 8, 22, medium, 16, 45, 12},
		{8, 7, 22, medium, 17, 45, 12},
		{7, 8, 22, medium, 18, 45, 12},
		{8, 8, 22, medium, 19, 45, 12},
	}},
	{150_000, []slot{ // Few moves to spare.
		{7, 9, 22, medium, 16, 45, 6},
		{8, 8, 22, medium, 17, 45, 6},
		{10, 7, 22, medium, 18, 45, 6},
		{8, 9, 22, medium, 19, 45, 4},
		{8, 8, 22, hard, 20, 45, 6},
		{7, 10, 22, hard, 21, 45, 4},
		{9, 8, 22, hard, 22, 45, 4},
		{9, 9, 22, hard, 24, 45, 2},
	}},
	{250_000, []slot{ // Long and narrow, with no way round.
		{10, 5, 22, hard, 20, 40, 12},
		{5, 11, 22, hard, 21, 40, 12},
		{12, 5, 22, hard, 22, 40, 12},
		{6, 12, 22, hard, 23, 40, 12},
		{11, 5, 22, hard, 24, 40, 12},
		{5, 12, 22, hard, 26, 40, 12},
		{12, 6, 22, hard, 27, 40, 12},
		{6, 12, 23, hard, 29, 40, 12},
	}},
	{800_000, []slot{ // Everything.
		{9, 9, 24, hard, 24, 30, 12},
		{10, 9, 24, hard, 25, 30, 12},
		{8, 11, 24, hard, 27, 30, 12},
		{10, 10, 24, hard, 28, 30, 12},
		{11, 9, 24, hard, 30, 30, 12},
		{9, 11, 24, hard, 32, 30, 12},
		{10, 9, 25, hard, 34, 30, 12},
		{10, 10, 24, hard, 37, 30, 12},
	}},
	{1_500_000, []slot{ // Supposing.
		{8, 10, 24, expert, 29, 40, 12},
		{10, 10, 24, expert, 30, 40, 12},
		{9, 11, 24, expert, 31, 40, 12},
		{11, 9, 24, expert, 32, 40, 12},
		{8, 11, 24, expert, 34, 40, 12},
		{10, 8, 24, expert, 36, 40, 12},
		{9, 9, 24, expert, 38, 40, 12},
		{11, 8, 24, expert, 42, 40, 12},
	}},
}

// deepSteps is how many deep steps the par route has on each board of the Expert chapter.
// Three was the most among the fair boards of twelve million seeds.
var deepSteps = [deal.ChapterLength]int{1, 1, 1, 1, 1, 2, 2, 3}

// dull lists the boards that ranked well, but that a model judged dull from their par routes.
var dull = []string{
	// Much of the way is a straight march along an edge.
	"105964-9x8-22-43", "49405-6x6-22-32", "50645-8x8-22-34", "138860-9x8-22-35", "632766-10x9-24-39",
	"27606-8x8-22-40",
	// The thought, or all of the hard thought, falls in one or two spots.
	"219409-8x7-22-27", "13788-6x8-22-28", "13048-7x8-22-33",
	// A long run of the steps, at the start or the end, takes no thought.
	"58405-6x6-18-28", "48973-8x8-22-36",
	// It plays almost step for step like another candidate for its chapter.
	"50496-7x7-20-36", "162637-11x9-24-62",
	// There is too much walking back for a newcomer.
	"26451-6x7-20-37", "53057-7x7-20-40",
}
