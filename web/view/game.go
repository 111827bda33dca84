// Package view works out what a page may show, and which messages it uses. The
// templates and the API draw from the same view, so they cannot tell different
// stories. The view of a live game holds no mines, so neither can leak them.
package view

import (
	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/solver"
	"minefield/web/words"
)

// A Game is one player's game on a board, as it stands.
type Game struct {
	judge.Attempt
	Options
	Board  judge.Profile
	Status game.Status
	Field  Field

	// Spare is 0 on a board with no route, whose page has said from the start that it cannot be won.
	Spare judge.Spare
	// Key is the move to carry on from, in a game that is lost or unwinnable. It is 0 if there is none.
	Key int
	// NextKind and NextLevel are what Next deals.
	NextKind  game.Kind
	NextLevel solver.Level
	// Newcomer means that the player has yet to win a game.
	Newcomer bool
	// HasLearned means that the player has taken the offer of lessons.
	HasLearned bool
	// NeededLesson is an unfinished lesson that this board calls for, if there is one.
	NeededLesson *LessonLink
	// HintCostsStars means that Hint should say its price before it gives one.
	HintCostsStars bool
	// Table holds the results that the player can add their own to.
	Table judge.Table
	Daily Daily
	// Fingerprint goes in the forms, so that the server can tell when this page is out of date.
	Fingerprint string

	// Each of these is nil unless the game has one.
	Hint      *Hint
	Coach     *Coach
	Selection *Selection
	Rival     *Rival
	Ending    *Ending
	Lesson    *Lesson
}

// Options are what one request adds to the page of a game.
type Options struct {
	Notices
	// Mode is "flag" or "mark" while pressing a cell sets a note.
	Mode string
	// Matrix shows the board as the game_window matrix.
	Matrix bool
	// ShowMines reveals all the mines of a lost game.
	ShowMines bool
	// AskedForToday means that the player came for today's daily, whatever its date.
	AskedForToday bool
	// Selected is the cell that the player has pointed at, if any.
	Selected game.Cell
	// Hovering means that the mouse only rests on that cell, so no walk is offered.
	Hovering bool
	// AsksPrice means that the player has pressed Hint once, and is to be told what it costs.
	AsksPrice bool
	// Held is the step that the coach has just held back, if any.
	Held game.Dir
	// From is where a replay would have started, had it not needed confirming.
	From game.Route
	// Received holds the results that the request brought. Forms pass them on.
	Received judge.Table
}

// Notices are the messages that a response shows beside the game.
type Notices struct {
	Refusal Notice        // It says why this request's action was not applied.
	Warning Notice        // It tells of anything else that went wrong.
	Info    Notice        // It tells of something that is worth knowing, though nothing is wrong.
	Done    words.Message // It confirms an action whose effect a screen reader would miss.
}

// A Notice is a message, with the code that programs know it by and any link that goes with it.
type Notice struct {
	words.Message
	Code     string
	Link     string
	LinkName words.Message
	// Calm means that nothing is wrong.
	Calm bool
}

// Alert is the warning, or else the refusal.
func (n Notices) Alert() Notice {
	if n.Warning.IsZero() {
		return n.Refusal
	}
	return n.Warning
}

// NewGame is the view of a player's turn.
func NewGame(turn *player.Turn, options Options) *Game {
	g := gameAt(turn.Board, turn.Attempt, turn.Game)
	g.Options, g.Field.Notes = options, turn.Notes
	g.Fingerprint = turn.Fingerprint()
	g.NextKind, g.NextLevel, g.Newcomer = g.Board.ID.Kind(), turn.Player.Level(), turn.Player.IsNewcomer()
	if g.Board.Journey != 0 { // Its size and its move limit suit that board alone.
		g.NextKind = game.Classic()
	}
	if g.Board.Journey != 0 && turn.Player.Record.Journey.Next() == 0 {
		g.NextLevel = solver.Expert
	}
	g.HasLearned = turn.Player.Record.Lessons.Begun()
	g.Rival, g.Table, g.Daily = newRival(turn.Board, turn.Rival), turn.TableToJoin(), newDaily(turn)
	if turn.Game.Over() {
		g.addPlayersEnding(turn)
		if g.Ending.Lost {
			g.Key = g.Ending.Key
		}
		return g
	}
	g.NeededLesson, g.HintCostsStars = neededLesson(turn.Player, g.Board), turn.HintCostsStars()
	g.AsksPrice = g.AsksPrice && g.HintCostsStars
	if turn.Board.Shortest > 0 {
		g.Spare = turn.Spare()
	}
	if g.Spare.Unwinnable() {
		g.Key = turn.Report(turn.Board).Key
	}
	switch {
	case g.Selected != (game.Cell{}) && g.Selected != turn.Game.Position():
		g.addSelection()
	case turn.Hinted > 0:
		g.addHint(turn)
	}
	return g
}

// gameAt returns the parts of the view that do not depend on the player.
func gameAt(board *judge.Board, attempt judge.Attempt, played game.Game) *Game {
	return &Game{Attempt: attempt, Board: board.Profile, Status: played.Status(), Field: fieldOf(played)}
}

// Carried is the table that this page's address holds, if it holds one. A long table is
// kept nowhere else, so each link that leads away and back must carry it.
func (g *Game) Carried() judge.Table {
	if len(g.Received) < 2 {
		return nil
	}
	return g.Received
}

// ShowsRules reports whether the page should say what the game is. The matrix has a key of its own.
func (g *Game) ShowsRules() bool { return g.Newcomer && g.Route == "" && !g.Matrix }

// FewToSpare reports whether it is time to warn that the spare moves are running out.
func (g *Game) FewToSpare() bool { return g.Spare <= 4 && !g.NoRoute() }

// CanCarryOn reports whether a lost game has a place to be resumed from, other than its start.
func (g *Game) CanCarryOn() bool { return g.Key > 1 && !g.NoRoute() }

// ConfirmsReplay reports whether to ask before a replay uses up an unplayed board's first attempt.
func (g *Game) ConfirmsReplay() bool {
	return g.Notices.Alert().Code == "under_way" && g.Route == "" && g.From != ""
}

// Alert is [Notices.Alert], in words that suit the position.
func (g *Game) Alert() Notice {
	alert := g.Notices.Alert()
	if g.ConfirmsReplay() {
		alert.Message = words.New("refusal.unplayed")
	}
	if alert.Code == HeldCode { // Nothing has gone wrong, and the coach speaks for itself.
		return Notice{}
	}
	return alert
}

// NoRoute reports whether the board cannot be crossed at all.
func (g *Game) NoRoute() bool { return g.Board.Shortest == 0 }

// Announcement is what a screen reader says after each action.
func (g *Game) Announcement() words.Message {
	switch alert := g.Alert().Message; {
	case g.Ending != nil && g.Lesson != nil:
		return words.Join(g.Ending.Headline, g.Ending.Reason)
	case g.Ending != nil:
		return words.First(alert, words.Join(g.Ending.Sentences(g.Board.Par), g.Ending.Duel.Winner))
	case !alert.IsZero():
		return words.Join(alert, g.standing())
	case g.Coach != nil:
		return words.Join(g.Coach.Sentence, words.New("coach.choices"))
	case g.AsksPrice:
		return words.New("hint.price")
	case g.Selection != nil:
		return words.Join(g.Selection.Sentence, g.Selection.Walk, g.spareWarning())
	case g.Hint != nil:
		return words.First(g.Done, g.Hint.Spoken)
	case g.Lesson != nil:
		return words.Join(words.First(g.Done, g.standing()), g.Lesson.Spoken)
	}
	return words.First(g.Done, g.standing())
}

func (g *Game) standing() words.Message {
	w := g.Field.Window
	position := words.New("board.standing", "Row", w.Position().Row, "Col", w.Position().Col,
		"Nearby", words.New("amount.mines_nearby", "Count", w.NearbyMines()), "Count", w.MovesLeft())
	return words.Join(position, g.spareWarning())
}

func (g *Game) spareWarning() words.Message {
	switch {
	case g.Spare.Unwinnable():
		return words.New("board.out_of_reach")
	case g.FewToSpare():
		return words.New("board.spare", "Count", int(g.Spare))
	}
	return words.Message{}
}
