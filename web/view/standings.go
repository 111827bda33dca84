package view

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"minefield/game/judge"
	"minefield/game/player"
	"minefield/web/words"
)

// Standings is the page that ranks the players in a chat.
type Standings struct {
	// Period is the one on show, and Choices are the others that need no second paste.
	Period  judge.Period
	Choices []judge.Period
	// Found has the results of those periods, which the page sends back in place of the chat.
	// Omitted counts the rest of the chat's results.
	Found   []judge.Entry
	Omitted int
	Damaged int
	// Grid is nil until a chat has been ranked.
	Grid  *judge.Standings
	Error words.Message
	// MaxUpload is the server's limit, in bytes.
	MaxUpload int

	leftOut int
	viewer  *player.Player
}

// Keep copies the results that the page needs to show one period and to offer the others.
func (s *Standings) Keep(group *judge.Group, period judge.Period) {
	s.Period, s.Choices = period, group.Periods()
	kept := s.Choices
	if group.CanRank(period) {
		kept = append(slices.Clone(kept), period)
	}
	s.Found, s.leftOut = group.Entries(kept...), s.Omitted
	s.Omitted += group.Len() - len(s.Found)
	s.Choices = slices.DeleteFunc(s.Choices, func(p judge.Period) bool {
		return p == period || p.Span == judge.OtherBoards && period.Span == p.Span && p.Boards < period.Boards // That is the same boards.
	})
}

// Show adds the ranked players, as one of them may see them.
func (s *Standings) Show(grid *judge.Standings, viewer *player.Player) {
	s.Grid, s.viewer, s.leftOut = grid, viewer, s.leftOut+grid.LeftOut
}

// LeftOut is the number of the chat's results that are outside the period.
func (s *Standings) LeftOut() int { return s.leftOut }

// Fields ask for this page again.
func (s *Standings) Fields() url.Values {
	fields := PeriodFields(s.Period)
	fields.Set("paste", EntryLinks(s.Found))
	fields.Set("omitted", strconv.Itoa(s.Omitted))
	return fields
}

// PeriodFields ask for a period.
func PeriodFields(p judge.Period) url.Values {
	fields := url.Values{"period": {p.String()}}
	if p.Boards > 0 {
		fields.Set("last", strconv.Itoa(p.Boards))
	}
	return fields
}

// WeekBefore is the latest week on offer that is earlier than the week on show, if there is one.
func (s *Standings) WeekBefore() (judge.Period, bool) {
	for _, p := range s.Choices {
		if p.Span == judge.Week && s.Period.Span == judge.Week && p.First < s.Period.First {
			return p, true
		}
	}
	return judge.Period{}, false
}

// HasPlayers reports whether there is a grid to draw.
func (s *Standings) HasPlayers() bool { return s.Grid != nil && len(s.Grid.Players) > 0 }

// IsOwn reports whether a row is the viewer's.
func (s *Standings) IsOwn(row judge.Standing) bool {
	return slices.ContainsFunc(row.Senders, func(tag int) bool { return tag != 0 && s.viewer.HasTag(tag) })
}

// News tells of what was left out, joined or kept apart, if anything.
func (s *Standings) News() (news words.Message) {
	if s.Grid == nil {
		return news
	}
	if !s.HasPlayers() {
		news = words.New("standings.none", "Others", s.leftOut > 0)
	} else if s.leftOut > 0 {
		news = words.New("standings.left_out", "Count", s.leftOut)
	}
	var joined []words.Message
	for _, p := range s.Grid.Players {
		if len(p.Senders) > 1 {
			joined = append(joined, words.New("table.player", "Name", p.Name, "Own", false))
		}
	}
	if joined != nil {
		news = words.Join(news, words.New("standings.joined", "Names", words.List(joined...)))
	}
	if slices.ContainsFunc(s.Grid.Players, func(p judge.Standing) bool { return p.Namesake > 0 }) {
		news = words.Join(news, words.New("standings.numbered"))
	}
	if s.Damaged > 0 {
		news = words.Join(news, words.New("table.damaged", "Count", s.Damaged))
	}
	return news
}

// Title names the period on show.
func (s *Standings) Title() words.Message {
	period := s.Period
	if period.Boards > 0 && len(s.Grid.Boards) == 1 {
		return BoardName(s.Grid.Boards[0])
	}
	period.Boards = len(s.Grid.Boards)
	return PeriodName(period)
}

// PeriodName is what the page calls a period.
func PeriodName(p judge.Period) words.Message {
	switch p.Span {
	case judge.Week:
		return words.New("standings.week", "Monday", p.First.Time())
	case judge.Month:
		return words.Month(p.First.Time())
	case judge.OtherBoards:
		return words.New("standings.other_boards", "Count", p.Boards)
	}
	return words.New("standings.boards", "Count", p.Boards)
}

// StandingName is a player's name, with a number if another player has it too.
func StandingName(p judge.Standing) string {
	if p.Namesake == 0 {
		return p.Name
	}
	return fmt.Sprintf("%s (%d)", p.Name, p.Namesake)
}

// RankingText is the standings as lines for a chat.
func (s *Standings) RankingText() words.Message {
	var lines []words.Message
	for _, p := range s.Grid.Players {
		lines = append(lines, rankingLine(p.Rank, words.New("standings.posted", "Stars", p.Stars, "Crossed", p.Crossed, "Of", len(s.Grid.Boards)), StandingName(p)))
	}
	return rankingText(words.New("post.title", "Subject", s.Title()), lines)
}

// EntryLinks writes results as links that hold nothing else, for a form to send back.
func EntryLinks(entries []judge.Entry) string {
	var links strings.Builder
	for _, e := range entries {
		links.WriteString(URLs{}.Play(e.Board, e.Challenge) + " ")
	}
	return links.String()
}
