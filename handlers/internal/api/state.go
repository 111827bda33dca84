// Package api writes a snapshot as JSON and as text. Programs depend on its
// names, and its sentences stay in English.
package api

import (
	"cmp"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/result"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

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
	luck

	result words.Message
}

// NewState is the state of a snapshot.
func NewState(s *snapshot.Snapshot, urls templates.URLs) *State {
	w := s.Window
	state := &State{
		Board: s.Board.ID.String(), GameWindow: w.Matrix(), MyPosition: pair(w.Position()), NearbyMines: w.NearbyMines(),
		MovesUsed: w.MovesUsed(), MaxMoves: w.Kind().MaxMoves(), Route: s.Route, Status: s.Status,
		Flags: pairs(s.Flags), Marks: pairs(s.Marks), Par: nullIfZero(s.Board.Par()), Level: nullIfZero(s.Board.Level()), HintsUsed: s.Hints,
		Notice: cmp.Or(s.News.Notice.String(), s.News.Aside.String()), Problem: Problem{s.News.Refusal.String(), s.News.Code}, window: w,
	}
	if s.Board.Day != 0 {
		state.Date = s.Board.Day.String()
	}
	if s.Board.Shortest == 0 {
		state.Notice = cmp.Or(state.Notice, words.New("board.no_route").String())
	}
	if h := s.Hint; h != nil {
		state.Hint = newHint(h, w)
	}
	challenge := narrate.Challenge(s.Rival, s.Board.Shortest)
	if e := s.Ending; e != nil {
		if state.ending = newEnding(s, urls); e.Duel != nil {
			challenge = words.Join(challenge, narrate.Winner(e.Duel.Ours, e.Duel.Theirs.Score, s.Rival.Name))
		}
	}
	state.Challenge = challenge.String()
	return state
}

func newEnding(s *snapshot.Snapshot, urls templates.URLs) *ending {
	board, e := s.Board.ID, s.Ending
	mines := make([][]int, board.Kind().Rows())
	for row := range mines {
		mines[row] = make([]int, board.Kind().Cols())
	}
	for c := range e.Mines.All() {
		mines[c.Row-1][c.Col-1] = 1
	}
	link := urls.Challenge(board, e.Shared.Token)
	var lostOn *int
	if e.Status == game.OutOfMoves {
		lostOn = nullIfZero(e.LostOn)
	}
	return &ending{
		LostOn: lostOn, luck: newLuck(e.Result),
		Mines: mines, MineProbabilities: board.MineProbabilities(),
		ReviewURL: urls.Review(board, s.Route), ChallengeURL: link,
		ShareText: narrate.Shared(s.Board, e.Shared).String() + "\n" + link,
		result:    words.Join(narrate.Headline(e.Score), narrate.Reason(e.Report, s.Board.Par())),
	}
}

type luck struct {
	Survival *float64 `json:"survival"`
}

func newLuck(r *result.Result) luck {
	if chance, ok := r.Survival(); ok {
		return luck{&chance}
	}
	return luck{}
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
