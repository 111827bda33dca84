package judge

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"minefield/game"
)

// MaxStandingsPlayers is the most players that one period may have.
const MaxStandingsPlayers = 100

// ErrTooManyPlayers means that standings would have more than [MaxStandingsPlayers].
var ErrTooManyPlayers = errors.New("too many players")

// Standings rank the players of a period.
type Standings struct {
	Boards  []Profile  // Dailies come first, by date.
	Players []Standing // The best comes first.
	// LeftOut is the number of results outside the period.
	LeftOut int
}

// A Standing is one player's results, and their totals.
type Standing struct {
	Rank int // Equal totals share a rank.
	Name string
	// Senders has the tag of each browser that the player used, or 0 where that is not known.
	Senders []int
	// Namesake numbers the players who share a name, from 1. It is 0 for the only one.
	Namesake int
	// Scores has a score for each board, or nil where the player sent none.
	Scores []*Score
	// OverPar covers only crossings of boards with a par, and may be negative.
	Stars, Crossed, OverPar int
}

// A contestant is the senders who count as one player.
type contestant struct {
	senders  []*sender
	namesake int
}

// playersOf joins the senders who have the same name, since a chat app's own browser gives
// a person a second tag. If two of them played the same board they are different people.
func playersOf(results []result) (players []contestant) {
	type nameOnBoard struct {
		name  string
		board game.BoardID
	}
	var order []*sender
	met, taken, clashes := map[*sender]bool{}, map[nameOnBoard]bool{}, map[string]bool{"": true}
	for _, r := range results {
		if !met[r.sender] {
			order, met[r.sender] = append(order, r.sender), true
		}
		at := nameOnBoard{foldCase(r.sender.name), r.board}
		clashes[at.name], taken[at] = clashes[at.name] || taken[at], true
	}
	row, namesakes := map[string]int{}, map[string]int{}
	for _, s := range order {
		name := foldCase(s.name)
		if i, ok := row[name]; ok && !clashes[name] {
			players[i].senders = append(players[i].senders, s)
			continue
		}
		if clashes[name] && name != "" {
			namesakes[name]++
		}
		row[name], players = len(players), append(players, contestant{[]*sender{s}, namesakes[name]})
	}
	return players
}

func foldCase(name string) string { return strings.ToLower(strings.ToUpper(name)) }

// Standings judges the results of a period. Costly boards can take long, so it stops when
// the context ends. It uses no [Cache], whose answers belong to the games that are being played.
func (g *Group) Standings(ctx context.Context, period Period) (*Standings, error) {
	results, boards := g.within(period), period.choose(g.boards, g.dates)
	players := playersOf(results)
	if len(players) > MaxStandingsPlayers {
		return nil, ErrTooManyPlayers
	}
	s, rows := &Standings{LeftOut: g.Len() - len(results)}, map[*sender]int{}
	for i, p := range players {
		row := Standing{Name: p.senders[0].name, Namesake: p.namesake, Scores: make([]*Score, len(boards))}
		for _, one := range p.senders {
			rows[one], row.Senders = i, append(row.Senders, one.tag)
		}
		s.Players = append(s.Players, row)
	}
	slices.SortStableFunc(boards, func(a, b game.BoardID) int {
		return cmp.Compare(cmp.Or(g.dates[a], math.MaxInt32), cmp.Or(g.dates[b], math.MaxInt32))
	})
	for column, id := range boards {
		board := NewBoard(id)
		s.Boards = append(s.Boards, board.Profile)
		for _, r := range results {
			if r.board != id {
				continue
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			s.Players[rows[r.sender]].add(column, board, r.Attempt)
		}
	}
	s.rank()
	return s, nil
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
