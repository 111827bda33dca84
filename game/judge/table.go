package judge

import (
	"cmp"
	"slices"
)

// A Challenge is an ended attempt, and who sent it. The zero Challenge is none.
type Challenge struct {
	Attempt
	Sender int // It is a player's tag, or 0 if that is not known.
	Name   string
}

// Same reports whether two challenges are one game, under whatever names.
func (c Challenge) Same(other Challenge) bool {
	return c.Attempt == other.Attempt && c.Sender == other.Sender
}

// MaxTableRows is the most results that a table may hold, since its link holds them all.
const MaxTableRows = 40

// A Table is some challenges on one board, each once, in the order they were added.
// A challenge on its own is a table of one.
type Table []Challenge

// With returns the table with more challenges. One that is already there takes
// its latest name. The table stops growing once it is too long, which is enough
// to refuse it.
func (t Table) With(challenges ...Challenge) Table {
	t = slices.Clone(t)
	for _, c := range challenges {
		if i := slices.IndexFunc(t, c.Same); i >= 0 {
			t[i].Name = cmp.Or(c.Name, t[i].Name)
		} else if len(t) <= MaxTableRows {
			t = append(t, c)
		}
	}
	return t
}

// Additions says what became of the links that were offered to a table.
type Additions struct {
	Added, Damaged, OtherBoards int
	Pasted                      bool
}

// A Row is one ranked result.
type Row struct {
	Challenge Challenge
	Score
	Rank int // Equal scores share a rank, and a replay has 0.
}

// Rank judges a table's results, and returns them with the best first.
func (b *Board) Rank(t Table) []Row {
	rows := make([]Row, len(t))
	for i, c := range t {
		rows[i] = Row{Challenge: c, Score: b.Judge(c.Attempt).Score}
	}
	compare := func(a, b Row) int {
		order, _ := Compare(a.Score, b.Score)
		return order
	}
	slices.SortStableFunc(rows, compare)
	for i := range rows {
		switch {
		case rows[i].Replay:
		case i > 0 && compare(rows[i-1], rows[i]) == 0:
			rows[i].Rank = rows[i-1].Rank
		default:
			rows[i].Rank = i + 1
		}
	}
	return rows
}
