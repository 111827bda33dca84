// Package solver works out what follows from what a player sees: the odds of
// each cell, par, levels, hints and the review of a game.
//
// It uses only the counts seen (a count is the number of mines around a visited cell),
// the two clear corners and the fact that mines are laid independently.
//
// # Exact odds
//
// The solver first makes every deduction that follows from a single count. The remaining
// counts fall into groups that do not affect each other. It sweeps each group one cell at
// a time, and merges the partial layouts of mines that leave the unfinished counts with the
// same needs. Each merged layout is a state. One pass forward and one pass back give every
// cell's exact odds, and a cell is proved only if every possible layout agrees about it.
//
// Work is limited by a number of states, never by time, so every machine gives the same
// answer. The limits are 2¹⁵ states at one cell of a sweep, 2¹⁸ in a group, and 2²³ for
// one call. Finding the detours or the last chance of a whole game stops at 2¹⁹. Past a
// limit the solver reports that there are no odds, and never estimates. Classic boards
// have no limits, because the dailies depend on their par.
//
// # Proofs
//
// The search for a proof works like a search for a shortest path. It always takes the
// deduction that is cheapest to reach, and prefers those that use few counts near the
// target. It tries pairs only if single counts fail, and a deep step only if both fail.
// Finally it drops any step that the proof does not need. The tests verify each proof,
// and each link of a [Supposition], with a checker that shares no code with the solver.
//
// # Guesses
//
// On a board with no par, a hint takes a certain win if there is one. Otherwise a small
// learned model, in internal/guess, scores each frontier cell. Its weights come from
// self-play, and this command trains them again:
//
//	go run ./game/solver/internal/guess/train -o game/solver/internal/guess/weights.json
package solver
