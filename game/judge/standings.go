package judge

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"minefield/game"
	"minefield/game/deal"
)

// These are the limits of a group's standings, and how many boards count unless the group chooses.
const (
	MaxStandingsPlayers    = 100
	MaxStandingsBoards     = 31
	DefaultStandingsBoards = 7
)

// ErrTooManyPlayers means that standings would have more than [MaxStandingsPlayers].
var ErrTooManyPlayers = errors.New("too many players")

// An Entry is a challenge with the board that it was played on.
type Entry struct {
	Challenge
	Board game.Board
}

// Standings rank the players of several boards.
type Standings struct {
	Boards  []Profile  // Dailies come first, by date.
	Players []Standing // The best comes first.
}

// A Standing is one player's results, and their totals.
type Standing struct {
	Rank   int // Equal totals share a rank.
	Sender int
	Name   string
	// Scores has a score for each board, or nil where the player sent none.
	Scores []*Score
	// OverPar covers only crossings of boards with a par, and may be negative.
	Stars, Crossed, OverPar int
}

// A playerKey tells players apart by their tags. An entry with no tag is a player of its own.
type playerKey struct {
	tag      int
	untagged Entry
}

func (e Entry) player() playerKey {
	if e.Sender == 0 {
		return playerKey{untagged: e}
	}
	return playerKey{tag: e.Sender}
}

// CountedEntries keeps each player's first attempt at each of the last boards to
// appear, under the latest name that the player gave. The order is kept, so fewer
// boards can later be chosen from the result.
func CountedEntries(entries []Entry, last int) (counted []Entry) {
	names, appeared := latestNames(entries), map[game.Board]int{}
	for _, e := range entries {
		if _, ok := appeared[e.Board]; !ok && !e.Replay() {
			appeared[e.Board] = len(appeared)
		}
	}
	type cell struct {
		player playerKey
		board  game.Board
	}
	filled := map[cell]bool{}
	for _, e := range entries {
		c := cell{e.player(), e.Board}
		if !e.Replay() && appeared[e.Board] >= len(appeared)-last && !filled[c] {
			filled[c], e.Name = true, names[c.player]
			counted = append(counted, e)
		}
	}
	return counted
}

// latestNames skips repeats, since a reply that quotes an old link would bring back an old name.
func latestNames(entries []Entry) map[playerKey]string {
	names, seen := map[playerKey]string{}, map[Entry]bool{}
	for _, e := range entries {
		if e.Name != "" && !seen[e] {
			names[e.player()], seen[e] = e.Name, true
		}
	}
	return names
}

// NewStandings judges entries that [CountedEntries] has chosen. Costly boards can
// take long, so it stops when the context ends. It uses no [Cache], whose answers
// belong to the games that are being played.
func NewStandings(ctx context.Context, entries []Entry) (*Standings, error) {
	s, rows := &Standings{}, map[playerKey]int{}
	for _, e := range entries {
		if _, ok := rows[e.player()]; !ok {
			rows[e.player()] = len(s.Players)
			s.Players = append(s.Players, Standing{Sender: e.Sender, Name: e.Name})
		}
	}
	if len(s.Players) > MaxStandingsPlayers {
		return nil, ErrTooManyPlayers
	}
	for column, id := range boardsInOrder(entries) {
		board := NewBoard(id)
		s.Boards = append(s.Boards, board.Profile)
		for i := range s.Players {
			s.Players[i].Scores = append(s.Players[i].Scores, nil)
		}
		for _, e := range entries {
			if e.Board != id {
				continue
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			s.Players[rows[e.player()]].add(column, board, e.Attempt)
		}
	}
	s.rank()
	return s, nil
}

// boardsInOrder puts the dailies in date order, and then the other boards as they appeared.
func boardsInOrder(entries []Entry) (boards []game.Board) {
	for _, e := range entries {
		if !slices.Contains(boards, e.Board) {
			boards = append(boards, e.Board)
		}
	}
	date := func(b game.Board) deal.Day { return cmp.Or(deal.DateOf(b), math.MaxInt32) }
	slices.SortStableFunc(boards, func(a, b game.Board) int { return cmp.Compare(date(a), date(b)) })
	return boards
}

func (p *Standing) add(column int, board *Board, a Attempt) {
	score := board.Outcome(a)
	p.Scores[column] = &score
	if !score.Won() {
		return
	}
	score.Stars = board.CrossingStars(a)
	if board.Par > 0 {
		p.OverPar += score.Moves - board.Par
	}
	p.Stars += score.Stars
	p.Crossed++
}

func (s *Standings) rank() {
	compare := func(a, b Standing) int { return cmp.Or(b.Stars-a.Stars, b.Crossed-a.Crossed, a.OverPar-b.OverPar) }
	slices.SortStableFunc(s.Players, compare)
	for i := range s.Players {
		s.Players[i].Rank = i + 1
		if i > 0 && compare(s.Players[i-1], s.Players[i]) == 0 {
			s.Players[i].Rank = s.Players[i-1].Rank
		}
	}
}
