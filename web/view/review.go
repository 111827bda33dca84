package view

import (
	"cmp"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/solver"
	"minefield/web/words"
)

// A Review shows one move of a route, on the board as it stood before that move.
// It belongs to no player.
type Review struct {
	Focus
	// Asked is the route that the link holds. Report is on that route or, with
	// OfPar, on the par route, and End is the game at its end.
	Asked  game.Route
	Report *judge.Report
	End    *Game
	// OffersPar means that the par route may be shown.
	OffersPar bool
	// Notice says that the route went on after the game had ended, if it did.
	Notice words.Message

	Field Field
	// Sentence is the verdict on the move, or a step of its proof. Spoken adds what the field only draws.
	Sentence, Spoken words.Message
	// More names the link to NextProof, the next page of the proof, if there is one.
	More      words.Message
	NextProof int
}

// A Focus is what a link to a review asks to see.
type Focus struct {
	Step  int // It is the move, or 0 for the start.
	Proof int // It is the page of the move's proof, or 0 for none.
	OfPar bool
	Mines bool
}

// KeyMoment is a Step that stands for the move that mattered most.
const KeyMoment = -1

// OffersPar reports whether the par route may be shown beside a game. It would
// spoil one that is still being played.
func OffersPar(board *judge.Board, g game.Game) bool { return board.Par > 0 && g.Over() }

// NewReview shows a move of a game, or of the par route beside it.
func NewReview(board *judge.Board, asked game.Game, focus Focus) *Review {
	// Anyone can write a route with the mines in view, so it counts as a replay.
	attempt := judge.Attempt{Route: asked.Route(), Number: 2}
	if focus.OfPar {
		attempt.Route = board.ParRoute
	}
	r := &Review{Focus: focus, Asked: asked.Route(), End: gameAt(board, attempt), OffersPar: OffersPar(board, asked)}
	if r.End.Ending != nil {
		r.Report = r.End.Ending.Report
	} else {
		r.Report, r.Mines = board.Judge(attempt), false
	}
	if r.Step == KeyMoment {
		r.Step = cmp.Or(r.Report.Key, r.Report.Moves)
	}
	r.Field, r.Sentence = fieldOf(board.After(attempt.Route[:max(r.Step-1, 0)])), Judgement(r.Report, r.Step)
	if r.Mines {
		r.Field.Mines = board.Field.Mines()
	}
	if r.Step > 0 {
		r.explain(r.Report.Steps[r.Step-1])
	}
	return r
}

// Tally sums up the verdicts.
func (r *Review) Tally() words.Message { return verdictTally(r.Report) }

// MomentsAround finds the nearest moments before and after this step, or 0.
func (r *Review) MomentsAround() (before, after int) {
	for _, move := range r.Report.Moments {
		if move < r.Step {
			before = move
		} else if move > r.Step {
			return before, move
		}
	}
	return before, 0
}

func (r *Review) explain(step judge.Step) {
	f := &r.Field
	f.Played, f.Target = step.Dir, step.Better()
	to := f.Window.Position().Step(step.Dir)
	var proof judge.Proof
	switch step.Verdict {
	case solver.Gamble:
		f.Odds = map[game.Cell]float64{to: step.Risk}
	case solver.Forced:
		if odds, err := solver.Odds(f.Window); err == nil {
			f.showOdds(odds)
		} else {
			r.Sentence = words.Join(r.Sentence, words.New("review.no_odds"))
		}
	case solver.Blunder:
		proof = r.prove(to)
	}
	if proof := append(proof, r.prove(f.Target)...); len(proof) > 0 {
		r.showProof(proof)
	}
}

func (r *Review) prove(c game.Cell) judge.Proof {
	return judge.NewProof(solver.Prove(r.Field.Window, c), r.Field.Window, game.CellSet{}, game.CellSet{})
}

// showProof shows a page of the move's proof in place of its verdict, or points to the first.
func (r *Review) showProof(proof judge.Proof) {
	number := min(max(r.Proof, 0), len(proof))
	step := proof[max(number-1, 0)]
	r.Field.showProof(&judge.ProofPage{ProofStep: step, Glance: number == 0})
	r.NextProof = (number + 1) % (len(proof) + 1)
	switch number {
	case 0:
		r.More = words.New("review.why")
		return
	case len(proof):
		r.More = words.New("proof.again", "Of", len(proof))
	default:
		r.More = words.New("proof.next", "Number", number, "Of", len(proof))
	}
	r.Field.Odds, r.Sentence, r.Spoken = nil, deduction(step), words.Join(countPlaces(step), findings(step))
}
