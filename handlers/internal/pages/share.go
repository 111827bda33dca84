package pages

import (
	"minefield/handlers/internal/boards"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/snapshot"
	"minefield/handlers/internal/table"
	"minefield/web/templates"
	"minefield/web/words"
)

// Share is the page of ways to pass a board on. A name that was refused comes back.
func (p Pages) Share(s *snapshot.Share, mistake words.Message) *templates.ShareView {
	v := &templates.ShareView{Frame: p.frame(words.New("share.page", "Name", narrate.Name(s.Board))), Board: s.Board.ID, Name: s.Name, Error: p.say(mistake)}
	if s.Shared != nil {
		v.Result, v.Token = &templates.Ending{}, s.Shared.Token
		v.Result.Summary, v.Result.ChallengeLink = p.shared(s.Board, s.Shared)
	}
	return v
}

func (p Pages) shared(board boards.Profile, s *snapshot.Shared) (summary, link string) {
	return p.say(narrate.Shared(board, s)), p.URLs.Challenge(board.ID, s.Token)
}

// preview tells a chat app what to show for a link to a board.
func (p Pages) preview(f *templates.Frame, board boards.Profile, link, token string) {
	f.Link, f.Image = link, templates.With(p.URLs.Board(board.ID)+"/card.png", "vs", token)
}

// Table is a group's results. The link to play carries the table, if it is given.
func (p Pages) Table(t *snapshot.Table, tally table.Tally, carried string) *templates.TableView {
	v := &templates.TableView{
		Frame: p.frame(words.New("table.title", "Name", narrate.Name(t.Board))), Board: t.Board.ID,
		Packed: t.Packed, Own: t.Own, Name: t.Name, Ended: t.Ended, Carried: carried,
		Caption: p.say(words.New("table.caption", "Level", narrate.Level(t.Board.Level()), "Par", t.Board.Par())),
		News:    p.say(tallied(tally)),
	}
	p.preview(&v.Frame, t.Board, p.URLs.Table(t.Board.ID, t.Tokens), "")
	for _, row := range t.Rows {
		v.Rows = append(v.Rows, templates.TableRow{
			Rank: row.Rank, Name: row.Name, Own: row.Own, Route: row.Route, Result: p.say(narrate.Row(row.Score)),
		})
	}
	return v
}

func tallied(t table.Tally) (all words.Message) {
	if t == (table.Tally{Pasted: true}) {
		return words.New("table.nothing_new")
	}
	for _, n := range []struct {
		count int
		id    string
	}{{t.Added, "table.added"}, {t.Damaged, "table.damaged"}, {t.Elsewhere, "table.elsewhere"}} {
		if n.count > 0 {
			all = words.Join(all, words.New(n.id, "Count", n.count))
		}
	}
	return all
}
