package judge

import "minefield/game"

// Costly reports whether a route on a kind of board can be long enough to take the
// solver milliseconds.
func Costly(kind game.Kind) bool {
	classic := game.Classic()
	return kind.MaxMoves() > classic.MaxMoves() || kind.Rows()*kind.Cols() > classic.Rows()*classic.Cols()
}

// CostlyToPlay reports whether the next action in a game may need costly work. The coach
// judges any step. Otherwise only a win is judged as it is made, and only a goal beside the
// trail can be reached at once.
func CostlyToPlay(g game.Game, coached bool) bool {
	kind := g.Field().ID().Kind()
	if !Costly(kind) || coached {
		return Costly(kind)
	}
	trail := g.Window().Visited()
	return trail.Has(kind.Goal().Step(game.Up)) || trail.Has(kind.Goal().Step(game.Left))
}

// CostlyToShow reports whether showing a game may need costly work: its own report
// once it is decided, a hint, or the report on a rival's attempt.
func CostlyToShow(g game.Game, hinted Stage, rival Challenge) bool {
	return Costly(g.Field().ID().Kind()) && (g.Over() || hinted > 0 || rival.Route != "" || SpareMoves(g).Unwinnable())
}
