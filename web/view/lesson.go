package view

import (
	"net/url"
	"slices"
	"strconv"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/lesson"
	"minefield/game/player"
	"minefield/game/solver"
	"minefield/web/words"
)

var lessonMessages = map[string]struct{ title, intro, moral string }{
	"zeros":   {"lesson.zeros", "lesson.zeros_intro", "lesson.zeros_moral"},
	"full":    {"lesson.full", "lesson.full_intro", "lesson.full_moral"},
	"pair":    {"lesson.pair", "lesson.pair_intro", "lesson.pair_moral"},
	"moves":   {"lesson.moves", "lesson.moves_intro", "lesson.moves_moral"},
	"guess":   {"lesson.guess", "lesson.guess_intro", "lesson.guess_moral"},
	"suppose": {"lesson.suppose", "lesson.suppose_intro", "lesson.suppose_moral"},
}

// LessonTitle names a lesson.
func LessonTitle(l *lesson.Lesson) words.Message { return words.New(lessonMessages[l.ID].title) }

// A Lesson is what a lesson adds to the page of a game.
type Lesson struct {
	*lesson.Lesson
	Number int // It counts from 1.
	// Prompt is what the lesson says now, and Spoken adds what the field only draws.
	Prompt, Spoken words.Message
	// Slipped means that the last step was taken back.
	Slipped bool
	// Onward is the player's next board in the journey, if it is in this lesson's chapter.
	Onward int
	// GameWaits means that the player left a game to take the lesson.
	GameWaits bool
	// State is the pupil's play as form fields, which pages carry in place of a cookie.
	State url.Values
}

// NewLesson is the view of a pupil's turn, after any slip that was just taken back.
func NewLesson(l *lesson.Lesson, turn *player.Turn, slip *lesson.Slip, options Options) *Game {
	g := NewGame(turn, options)
	g.Lesson = &Lesson{Lesson: l, Number: slices.Index(lesson.All, l) + 1, Slipped: slip != nil, State: url.Values{
		"after": {string(turn.Route)}, "flags": {cellsField(turn.Flags)}, "marks": {cellsField(turn.Marks)}, "hinted": {strconv.Itoa(int(turn.Hinted))},
	}}
	g.Newcomer, g.HintCostsStars, g.AsksPrice = false, false, false
	switch {
	case g.Ending != nil:
		g.Ending.Awards, g.Ending.Best = nil, 0
		g.Ending.Headline, g.Ending.Reason = words.New("lesson.done"), words.New(lessonMessages[l.ID].moral)
	case g.Hint != nil || g.Selection != nil:
	case slip != nil:
		g.Lesson.Prompt = explainSlip(&g.Field, slip)
	default:
		g.prompt()
	}
	g.Lesson.Spoken = words.First(g.Lesson.Spoken, g.Lesson.Prompt)
	return g
}

func explainSlip(f *Field, slip *lesson.Slip) words.Message {
	next, _ := solver.Advise(f.Window, true) // A lesson lets no game become hopeless.
	switch {
	case slip.Fault == lesson.OntoAMine:
		proof := judge.NewProof(solver.Prove(f.Window, slip.To), f.Window, f.Flags, f.Marks)
		last := proof[len(proof)-1]
		f.showProof(&judge.ProofPage{ProofStep: last})
		return words.Join(words.New("slip.mine"), deduction(last))
	case slip.Fault == lesson.NoMovesForIt:
		f.showAdvice(next.Target, next.Odds)
		return words.New("slip.moves", "Count", f.Window.MovesLeft()-1, "Guess", next.Risk > 0)
	case next.Risk > 0:
		f.showOdds(next.Odds)
		return words.New("slip.worse_guess", "Risk", slip.Risk, "Least", next.Risk)
	}
	f.Target, f.Odds = next.Target, map[game.Cell]float64{slip.To: slip.Risk}
	return words.New("slip.guess", "Risk", slip.Risk)
}

// prompt points the pupil to the next thing to see.
func (g *Game) prompt() {
	l, f := g.Lesson, &g.Field
	next, _ := solver.Advise(f.Window, true)
	proof := judge.NewProof(next.Explanation, f.Window, f.Flags, f.Marks)
	untaught := !l.Pairs && slices.ContainsFunc(proof, func(s judge.ProofStep) bool { return s.Rule != solver.Single })
	beside := f.Window.Position().Step(next.Dir) == next.Target
	atOpening := g.Route == l.Opening && f.Notes == player.Notes{}

	// At the opening the page only rings the counts, so that the pupil gets the first look.
	var page *judge.ProofPage
	worthShowing := func(s judge.ProofStep) bool {
		return s.Last || !s.Noted && (s.Mines.Len() > 0 || s.Supposed.Phase == judge.Supposes)
	}
	if i := slices.IndexFunc(proof, worthShowing); i >= 0 && beside && !untaught {
		page = &judge.ProofPage{ProofStep: proof[i], Glance: atOpening && proof[i].Supposed.Phase == 0}
	}
	switch {
	case atOpening:
		l.Prompt = words.New(lessonMessages[l.ID].intro)
	case next.Risk > 0:
		l.Prompt = words.New("prompt.guess")
	case f.Flags.Has(next.Target):
		l.Prompt = words.New("prompt.wrong_flag")
		f.Wrong = next.Target
	case !beside:
		l.Prompt = words.New("prompt.go_back")
	case untaught:
		l.Prompt = words.New("prompt.later")
	case page == nil:
		l.Prompt = words.New("prompt.corner")
	case page.Supposed.Phase == judge.Supposes:
		l.Prompt = words.Join(deduction(page.ProofStep), words.New("prompt.follow"))
	case page.Last:
		l.Prompt = words.Join(deduction(page.ProofStep), words.New("prompt.step"))
	default:
		l.Prompt = words.Join(deduction(page.ProofStep), words.New("prompt.flag", "Count", page.Mines.Len()))
	}
	switch {
	case next.Risk > 0:
		f.showOdds(next.Odds)
	case page != nil:
		f.showProof(page)
		l.Spoken = spoken(l.Prompt, page)
	case !atOpening:
		f.Target, l.Spoken = next.Target, words.Join(l.Prompt, words.New("proof.outlined_at", "Cell", next.Target))
	}
}

// LeadOn points a finished lesson at the journey, if the player has reached its chapter and
// the next lesson does not open that chapter too.
func (l *Lesson) LeadOn(p *player.Player, gameWaits bool) {
	l.GameWaits = gameWaits
	followed := l.Number < len(lesson.All) && lesson.All[l.Number].Chapter == l.Chapter
	if next := p.Record.Journey.Next(); next != 0 && deal.ChapterOf(next) == l.Chapter && !followed {
		l.Onward = next
	}
}
