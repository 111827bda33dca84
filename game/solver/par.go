package solver

import "minefield/game"

// Par returns the route of the par walker, who steps only on cells proved safe
// by the counts so far. It reports false if the walker gets stuck, runs out of
// moves or passes the bound on work: then the board may need a guess.
func Par(field game.Field) (game.Route, bool) {
	kind, mines := field.Board().Kind(), field.Mines()
	sw := newSweeper(kind)
	defer sw.done()
	k := newKnowledge(kind, sw)
	v := newSurvey(k)
	route := make([]game.Dir, 0, kind.MaxMoves())
	for at := game.Start(); at != kind.Goal(); {
		k.see(at, mines.Around(at))
		if !k.settle() {
			return "", false
		}
		v.measure(at)
		to, ok := v.candidate(kind.MaxMoves() - len(route))
		if !ok {
			return "", false
		}
		route, at = v.appendPath(route, to), to.cell()
	}
	return game.Route(route), true
}
