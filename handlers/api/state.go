// Package api writes a view as JSON or as text. Programs depend on its names, and
// its sentences stay in English.
package api

import (
	"io"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/solver"
	"minefield/web/view"
	"minefield/web/words"
)

// A Document is a response for programs. It is encoded as JSON, or printed as text.
type Document interface{ Print(io.Writer) }

// State is a game.
type State struct {
	Board       string        `json:"board"`
	GameWindow  [][]int       `json:"game_window"`
	MyPosition  [2]int        `json:"my_position"`
	NearbyMines int           `json:"nearby_mines"`
	MovesUsed   int           `json:"moves_used"`
	MaxMoves    int           `json:"max_moves"`
	Route       game.Route    `json:"route"`
	Status      game.Status   `json:"status"`
	Flags       [][2]int      `json:"flags"`
	Marks       [][2]int      `json:"marks"`
	Par         *int          `json:"par"`
	Level       *solver.Level `json:"level"`
	HintsUsed   int           `json:"hints_used"`
	Hint        *hint         `json:"hint,omitempty"`
	Date        string        `json:"date,omitempty"`
	Journey     int           `json:"journey,omitempty"`
	Challenge   string        `json:"challenge,omitempty"`
	Notice      string        `json:"notice,omitempty"`
	*ending
	Problem

	window *game.Window
}

type ending struct {
	Mines             [][]int     `json:"mines"`
	MineProbabilities [][]float64 `json:"mine_probabilities"`
	ReviewURL         string      `json:"review_url"`
	ChallengeURL      string      `json:"challenge_url"`
	ShareText         string      `json:"share_text"`
	LostOn            *int        `json:"lost_on"`
	Survival          *float64    `json:"survival"`
	Stars             *int        `json:"stars"`

	result words.Message
}

// NewState is the state of a game.
func NewState(g *view.Game, urls view.URLs) *State {
	w, notice, challenge := g.Field.Window, words.First(g.Warning.Message, g.Info.Message), g.Rival.Challenge()
	s := &State{
		Board: g.Board.ID.String(), GameWindow: w.Matrix(), MyPosition: pair(w.Position()), NearbyMines: w.NearbyMines(),
		MovesUsed: w.MovesUsed(), MaxMoves: w.Kind().MaxMoves(), Route: g.Route, Status: g.Status,
		Flags: pairs(g.Field.Flags), Marks: pairs(g.Field.Marks), Par: nullIfZero(g.Board.Par), Level: nullIfZero(g.Board.Level),
		HintsUsed: g.Hints, Journey: g.Board.Journey, Problem: Problem{g.Refusal.String(), g.Refusal.Code}, window: w,
	}
	if g.Board.Date != 0 {
		s.Date = g.Board.Date.String()
	}
	if g.NoRoute() {
		notice = words.First(notice, words.New("board.no_route"))
	}
	if g.Hint != nil {
		s.Hint = newHint(g.Hint)
	}
	if g.Ending != nil {
		s.ending, challenge = newEnding(g, urls), words.Join(challenge, g.Ending.Duel.Winner)
	}
	s.Notice, s.Challenge = notice.String(), challenge.String()
	return s
}

func newEnding(g *view.Game, urls view.URLs) *ending {
	board, e := g.Board.ID, g.Ending
	link := urls.Absolute(urls.Play(board, e.Shared.Challenge))
	out := &ending{
		Mines: make([][]int, board.Kind().Rows()), MineProbabilities: board.MineProbabilities(), Survival: survival(e.Report), Stars: stars(e.Score),
		ReviewURL: urls.Review(board, g.Route), ChallengeURL: link, ShareText: e.Shared.Summary.String() + "\n" + link,
		result: e.Sentences(g.Board.Par),
	}
	for row := range out.Mines {
		out.Mines[row] = make([]int, board.Kind().Cols())
	}
	for c := range e.Mines.All() {
		out.Mines[c.Row-1][c.Col-1] = 1
	}
	if e.Status == game.OutOfMoves {
		out.LostOn = nullIfZero(e.LostOn)
	}
	return out
}

func stars(s judge.Score) *int {
	if !s.Rated {
		return nil
	}
	return &s.Stars
}

func survival(r *judge.Report) *float64 {
	if chance, ok := r.Survival(); ok {
		return &chance
	}
	return nil
}

// A Problem is why a request was refused.
type Problem struct {
	Error string `json:"error,omitempty"`
	Code  string `json:"code,omitempty"`
}

func nullIfZero[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

func pair(c game.Cell) [2]int { return [2]int{c.Row, c.Col} }

func pairs(cells game.CellSet) [][2]int {
	all := [][2]int{}
	for c := range cells.All() {
		all = append(all, pair(c))
	}
	return all
}
