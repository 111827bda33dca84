package view

import (
	"slices"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/web/words"
)

// A Table is a group's results on one board, as one player may see them.
type Table struct {
	Board   judge.Profile
	Results judge.Table
	Rows    []TableRow // The best comes first.
	// Ended means that the viewer's own game has ended, so the routes may be shown.
	Ended bool
	// Missing is the viewer's own result, if the table does not have it yet.
	Missing   judge.Table
	Name      NameForm
	Additions judge.Additions
	// Error says why an addition was refused, and Paste is the text that came with it.
	Error words.Message
	Paste string
	// Offer is set after a paste that covered other boards too, and leads to their standings.
	Offer *Standings
}

// A TableRow is one ranked result.
type TableRow struct {
	judge.Row
	Own bool
}

// NewTable ranks some results for a player.
func NewTable(turn *player.Turn, results judge.Table) *Table {
	t := &Table{Board: turn.Board.Profile, Results: results, Ended: turn.Game.Over() || turn.Replay(), Name: NameForm{Value: turn.Player.Name}}
	for _, row := range turn.Board.Rank(results) {
		t.Rows = append(t.Rows, TableRow{row, turn.Player.Sent(t.Board.ID, row.Challenge)})
	}
	if own, ok := turn.Challenge(); ok && !slices.Contains(results, own) && !turn.HasOtherRow(results) {
		t.Missing = judge.Table{own}
	}
	return t
}

// HasOwn reports whether any row is the viewer's.
func (t *Table) HasOwn() bool {
	return slices.ContainsFunc(t.Rows, func(r TableRow) bool { return r.Own })
}

// RankingText is the ranking as lines for a chat. It leaves out replays, which have no rank.
func (t *Table) RankingText() words.Message {
	var lines []words.Message
	for _, row := range t.Rows {
		if !row.Replay {
			result := words.New("table.posted", "Stars", starText(row.Score), "Score", BareScore(row.Score))
			lines = append(lines, rankingLine(row.Rank, result, row.Challenge.Name))
		}
	}
	return rankingText(words.New("post.title", "Subject", BoardName(t.Board)), lines)
}

var shortScores = map[game.Status]string{
	game.Won: "table.won", game.HitMine: "table.hit_mine", game.OutOfMoves: "table.out_of_moves", game.Playing: "table.given_up",
}

// BareScore tells only how a game ended.
func BareScore(s judge.Score) words.Message {
	return words.New(shortScores[s.Status], "Moves", s.Moves)
}

// ShortScore tells a result in few words, without its stars.
func ShortScore(s judge.Score) words.Message { return withAids(BareScore(s), s) }

// News tells of the additions, if there is anything to tell.
func (t *Table) News() (all words.Message) {
	a := t.Additions
	if a == (judge.Additions{Pasted: true}) {
		return words.New("table.nothing_new")
	}
	for _, n := range []struct {
		count int
		id    string
	}{{a.Added, "table.added"}, {a.Damaged, "table.damaged"}, {a.OtherBoards, "table.elsewhere"}} {
		if n.count > 0 {
			all = words.Join(all, words.New(n.id, "Count", n.count))
		}
	}
	return all
}
