package view

import (
	"cmp"
	"slices"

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
	// Heading and Sentence give the verdict on the move, or one page of the reason
	// for it. Spoken adds what the field only draws.
	Heading, Sentence, Spoken words.Message
	// More names the link to NextProof, the next of those pages, if there is one.
	More      words.Message
	NextProof int
}

// A Focus is what a link to a review asks to see.
type Focus struct {
	Step  int // It is the move, or 0 for the start.
	Proof int // It is the page of the reason for the move's verdict, or 0 for none.
	OfPar bool
	Mines bool
	// Typed means that the route was typed, so that no hint or earlier attempt can have helped it.
	Typed bool
	// Hit holds the mines that the player had hit before they carried on.
	Hit game.CellSet
	// Results are the challenge or table that the board's page had, for the way back to it.
	Results judge.Table
}

// KeyMoment stands, as a Step, for the move that mattered most. As a Proof, it
// stands for the proof of a three-star game's best deduction, and otherwise for none.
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
	r := &Review{Focus: focus, Asked: asked.Route(), Report: board.JudgeKnowing(attempt, focus.Hit), End: gameAt(board, attempt, board.After(attempt.Route)), OffersPar: OffersPar(board, asked)}
	if r.End.Status != game.Playing {
		r.End.addEnding(board, r.Report)
	}
	if r.Step == KeyMoment {
		r.Step = cmp.Or(r.Report.Key, r.Report.Moves)
	}
	before := board.After(attempt.Route[:max(r.Step-1, 0)])
	if r.Step == r.Report.Lapse.Move {
		before = before.Knowing(focus.Hit)
	}
	r.Field = fieldOf(before)
	r.Mines = r.Mines && r.End.Ending != nil
	if r.Mines {
		r.Field.Mines = r.End.Ending.Mines
	}
	r.Sentence = words.New("review.start")
	if r.Step > 0 {
		r.explain(r.Report.Steps[r.Step-1])
	}
	return r
}

// Tally sums up the verdicts.
func (r *Review) Tally() words.Message { return verdictTally(r.Report) }

// NextMoment is the next move worth jumping to, going round from the last to the first. It is 0 if there is no other.
func (r *Review) NextMoment() int {
	moments := slices.DeleteFunc(r.Report.Moments(), func(move int) bool { return move == r.Step })
	if len(moments) == 0 {
		return 0
	}
	next, _ := slices.BinarySearch(moments, r.Step)
	return moments[next%len(moments)]
}

// A whyPage is one step of a proof, under the claim that it proves. With no step,
// it compares a detour with the better way.
type whyPage struct {
	claim string
	step  *judge.ProofStep
}

func (r *Review) explain(step judge.Step) {
	f := &r.Field
	r.Heading, r.Sentence, r.Spoken = moveHeading(r.Report, r.Step), moveSentence(r.Report, r.Step), betterPlace(r.Report, r.Step)
	f.Played = step.Dir
	to := f.Window.Position().Step(step.Dir)
	praised := r.Step == r.Report.Key && r.Report.Stars == judge.MaxStars

	var pages []whyPage
	switch {
	case praised:
		pages = r.prove(to, "why.best")
	case step.Par.Detour && step.HasBetter():
		pages = []whyPage{{claim: "why.shorter"}}
	case step.Verdict == solver.Safe && step.Effort.AtLeast(solver.SingleEffort):
		pages = r.prove(to, "why.safe")
	case step.Verdict == solver.Blunder:
		pages = r.prove(to, "why.mine")
	case step.Verdict == solver.Gamble:
		f.Odds = map[game.Cell]float64{to: step.Risk}
	case step.Verdict == solver.Forced:
		if odds, err := solver.Odds(f.Window); err == nil {
			f.showOdds(odds)
		}
	}
	if step.HasBetter() {
		f.Target = step.Par.Target
		pages = append(pages, r.prove(f.Target, "why.better")...)
	} else if lapse := r.Report.Lapse; lapse.Move == r.Step {
		if odds, err := solver.Odds(f.Window); err == nil {
			f.showAdvice(lapse.Target, odds)
		}
	}
	if r.Proof == KeyMoment && praised {
		r.Proof = hardest(pages)
	}
	r.showPage(pages, min(max(r.Proof, 0), len(pages)))
}

func (r *Review) prove(c game.Cell, claim string) (pages []whyPage) {
	w := r.Field.Window
	for _, step := range judge.NewProof(solver.Explain(w, c), w, game.CellSet{}, game.CellSet{}) {
		pages = append(pages, whyPage{claim, &step})
	}
	return pages
}

// hardest is the number of the last page that reads the most counts at once.
func hardest(pages []whyPage) (number int) {
	for i, page := range pages {
		if number == 0 || len(page.step.Counts) >= len(pages[number-1].step.Counts) {
			number = i + 1
		}
	}
	return number
}

// showPage shows a page in place of the verdict. Page 0 only offers the first.
func (r *Review) showPage(pages []whyPage, number int) {
	r.NextProof = (number + 1) % (len(pages) + 1)
	switch {
	case len(pages) == 0:
		return
	case number == 0:
		r.More = words.New("review.why")
		return
	case number == len(pages):
		r.More = words.New("proof.again", "Of", len(pages))
	default:
		r.More = words.New("proof.next", "Number", number, "Of", len(pages))
	}
	f, page := &r.Field, pages[number-1]
	f.Odds, r.Heading = nil, words.New(page.claim, "Move", r.Step)
	if page.step == nil {
		f.BetterRoute, f.TakenRoute = solver.DetourRoutes(f.Window, f.Played)
		r.Sentence = words.New("why.lengths", "Dir", r.Report.Steps[r.Step-1].Par.Dir, "Better", len(f.BetterRoute), "Taken", len(f.TakenRoute))
		return
	}
	f.showProof(&judge.ProofPage{ProofStep: *page.step})
	r.Sentence, r.Spoken = deduction(*page.step), words.Join(countPlaces(*page.step), findings(*page.step))
}
