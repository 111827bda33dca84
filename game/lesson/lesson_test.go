package lesson_test

import (
	"slices"
	"testing"

	"minefield/game"
	"minefield/game/lesson"
	"minefield/game/solver"
)

// crosses explores a field with no move limit, over the cells that one idea allows.
func crosses(f game.Field, allows func(c game.Cell, zeros *game.CellSet) bool) bool {
	kind, mines, dirs := f.ID().Kind(), f.Mines(), game.Dirs()
	var visited, zeros game.CellSet
	for range kind.Rows() * kind.Cols() {
		for c := range kind.Cells() {
			reached := c == game.Start() || slices.ContainsFunc(dirs[:], func(d game.Dir) bool { return visited.Has(c.Step(d)) })
			if reached && (kind.InClearCorner(c) || allows(c, &zeros)) {
				visited.Add(c)
				if mines.Around(c) == 0 {
					zeros.Add(c)
				}
			}
		}
	}
	return visited.Has(kind.Goal())
}

func byZeros(c game.Cell, zeros *game.CellSet) bool { return zeros.Around(c) > 0 }

func TestEachBoardNeedsItsIdea(t *testing.T) {
	zeros, full, pair, moves, guess := lesson.All[0].Board, lesson.All[1].Board, lesson.All[2].Board, lesson.All[3], lesson.All[4]
	if crosses(zeros.Field, func(game.Cell, *game.CellSet) bool { return false }) || !crosses(zeros.Field, byZeros) || zeros.After("DD").Status() != game.HitMine {
		t.Error("the first board should need zeros, and no more")
	}
	if crosses(full.Field, byZeros) || full.Level != solver.Easy {
		t.Error("the second should need a count other than zero, and no pair")
	}
	if pair.Level != solver.Medium {
		t.Error("the third should need a pair")
	}

	start := moves.Board.After(moves.Opening)
	hint, _ := solver.Advise(start.Window(), true)
	_, back := start.Window().Count(start.Position().Step(hint.Dir))
	aside, _ := start.Move(game.Left)
	if _, fits := aside.Shortest(); !back || hint.Risk > 0 || fits || solver.Review(aside)[len(moves.Opening)].Verdict != solver.Safe {
		t.Error("the fourth should need a step back, and be lost by a safe step aside")
	}

	roomy, _ := game.NewKind(5, 5, 20, 200)
	_, hasPar := solver.Par(roomy.BoardID(guess.Board.ID.Seed()).Field())
	if worse := guess.Board.After(guess.Opening + "D"); hasPar || worse.Status() != game.HitMine || solver.Review(worse)[len(guess.Opening)].Risk < 2*guess.Risk {
		t.Error("the fifth should need a guess, and be lost by a worse one")
	}

	suppose := lesson.All[lesson.Supposing-1]
	hint, _ = solver.Advise(suppose.Board.After(suppose.Opening).Window(), true)
	if steps := hint.Explanation; suppose.Board.Level != solver.Expert || len(steps) != 1 || steps[0].Supposition == nil || !steps[0].Supposition.Mine {
		t.Error("the sixth should need one supposed mine, and nothing before it")
	}
}
