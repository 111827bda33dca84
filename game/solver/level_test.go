package solver

import (
	"testing"

	"minefield/game"
)

// allStalls goes on past each deep stall with the exact odds.
func allStalls(t *testing.T, e *explorer) (stalls, deeps int) {
	t.Helper()
	e.sweeper = newSweeper(e.Kind)
	for {
		more, deep := e.explore(Hard.mostStalls())
		stalls += more
		if !deep {
			return stalls, deeps
		}
		deeps++
		if !e.settle() || !e.spread() {
			t.Fatal("the exact odds open no cell")
		}
	}
}

func TestLevelVectors(t *testing.T) {
	for _, want := range vectors[struct {
		Board        string
		Level        Level
		Stalls, Deep int
	}](t, "levels") {
		field := play(t, want.Board, "").Field()
		wantPar, _ := Par(field)
		if par, level := ParAndLevel(field); par != wantPar || level != want.Level {
			t.Errorf("board %s: level %q with par %q, want %q with %q", want.Board, level, par, want.Level, wantPar)
		}
		if want.Level == "" {
			continue
		}
		if stalls, deep := allStalls(t, newExplorer(field)); stalls != want.Stalls || deep != want.Deep {
			t.Errorf("board %s: %d stalls, %d deep, want %+v", want.Board, stalls, deep, want)
		}
	}
}

func BenchmarkLevel(b *testing.B) {
	large := make([]game.Field, 2000)
	for i := range large {
		large[i] = largest(b, 15).BoardID(uint32(i)).Field()
	}
	for _, size := range []struct {
		name   string
		fields []game.Field
	}{{"classic", classicFields()}, {"largest", large}} {
		b.Run(size.name+"/baseline-par", func(b *testing.B) { timeEach(b, size.fields, func(f game.Field) { Par(f) }) })
		b.Run(size.name+"/par-and-level", func(b *testing.B) { timeEach(b, size.fields, func(f game.Field) { ParAndLevel(f) }) })
	}
}
