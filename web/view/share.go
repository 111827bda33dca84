package view

import (
	"strings"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/web/picture"
	"minefield/web/words"
)

// Shared is the attempt that a player can challenge a friend with.
type Shared struct {
	judge.Challenge
	// Summary is the result at a glance. It gives away no direction.
	Summary words.Message
	// AskName means that the player has no name, and has not yet been asked for one.
	AskName bool
}

// Table is a table of this result alone.
func (s *Shared) Table() judge.Table { return judge.Table{s.Challenge} }

// newShared returns nil until an attempt has ended.
func newShared(turn *player.Turn) *Shared {
	c, ok := turn.Challenge()
	if !ok {
		return nil
	}
	text := summary(turn.Board.Profile, turn.Board.Judge(c.Attempt))
	if reached := milestone(turn); !reached.IsZero() {
		if !turn.Board.Outcome(c.Attempt).Won() { // The result is of the first attempt, which was lost.
			reached = words.Join(words.New("share.crossed_later"), reached)
		}
		text = words.Lines(text, reached)
	}
	if week := weekSoFar(turn); !week.IsZero() {
		text = words.Lines(text, week)
	}
	return &Shared{c, text, c.Name == "" && !turn.Player.NameAsked}
}

// weekSoFar goes with a daily of the current week, so that a chat shows who is ahead.
func weekSoFar(turn *player.Turn) words.Message {
	monday := deal.DayAt(turn.Now).Monday()
	if turn.Board.Date == 0 || turn.Board.Date.Monday() != monday {
		return words.Message{}
	}
	stars, days := 0, 0
	for date := monday; date < monday+7; date++ {
		if outcome := turn.Player.Record.Days.At(date); outcome.Played() {
			stars, days = stars+outcome.Stars(), days+1
		}
	}
	return words.New("share.week", "Stars", stars, "Count", days)
}

const squaresInARow = 10

var sharedScores = map[game.Status]string{game.Won: "share.won", game.HitMine: "share.hit_mine", game.OutOfMoves: "share.out_of_moves"}

func summary(board judge.Profile, r *judge.Report) words.Message {
	var strip strings.Builder
	for i, step := range r.Steps {
		if i > 0 && i%squaresInARow == 0 {
			strip.WriteString("\n")
		}
		if r.Status == game.HitMine && i+1 == r.Moves {
			strip.WriteString("💥")
		} else {
			strip.WriteString(symbol(step))
		}
	}
	score := withAids(words.New(sharedScores[r.Status], "Moves", r.Moves, "Par", words.New("amount.par", "Par", board.Par)), r.Score)
	return words.New("share.result", "Name", BoardName(board), "Level", LevelName(board.Level), "Stars", starText(r.Score), "Score", score, "Strip", strip.String())
}

// starText writes a result's stars and a space, if it has any to show.
func starText(s judge.Score) string {
	if !ShowsStars(s) {
		return ""
	}
	return strings.Repeat("★", s.Stars) + strings.Repeat("☆", judge.MaxStars-s.Stars) + " "
}

// withAids follows an outcome with whatever helped: guesses, hints or a replay.
func withAids(outcome words.Message, s judge.Score) words.Message {
	items := []words.Message{outcome}
	if s.Won() && s.Guesses > 0 {
		items = append(items, guesses(s))
	}
	if s.Hints > 0 {
		items = append(items, hints(s))
	}
	if s.Replay {
		items = append(items, words.New("share.replay"))
	}
	return words.List(items...)
}

// Share is the page of ways to pass a board on.
type Share struct {
	Board  judge.Profile
	Shared *Shared // It is nil until an attempt has ended.
	Name   NameForm
	// Table holds the player's result, with their rival's or the table that they have opened.
	Table judge.Table
	// Carried is the table that the board's page had in its address, for the way back to it.
	Carried judge.Table
}

// A NameForm asks for the player's name.
type NameForm struct {
	Value string
	Error words.Message
}

// NewShare is what a player has to share of a board.
func NewShare(turn *player.Turn, carried judge.Table) *Share {
	s := &Share{turn.Board.Profile, newShared(turn), NameForm{Value: turn.Player.Name}, turn.TableToJoin(), carried}
	if s.Shared != nil {
		s.Table = s.Table.With(s.Shared.Challenge)
	}
	return s
}

// Card is the preview of a board, with any score to beat. It has nobody's name.
func Card(board *judge.Board, c judge.Challenge) picture.Card {
	headline := words.New("card.cross")
	rival := newRival(board, c)
	switch {
	case rival == nil:
	case !rival.Won():
		headline = words.New("card.do_better")
	case rival.Unbeatable:
		headline = words.New("card.match", "Moves", rival.Moves)
	default:
		headline = words.New("card.beat", "Moves", rival.Moves)
	}
	kind := board.ID.Kind()
	details := words.New("card.details", "Rows", kind.Rows(), "Cols", kind.Cols(), "Level", LevelName(board.Level), "Par", board.Par)
	first, second, _ := strings.Cut(headline.String(), "\n")
	card := picture.Card{
		Kind: kind, Brand: words.New("site.name").String(),
		Headline: [2]string{first, second}, Details: [2]string{BoardName(board.Profile).String(), details.String()},
	}
	if rival != nil {
		card.ShowsStars, card.Stars = ShowsStars(rival.Score), rival.Stars
	}
	return card
}
